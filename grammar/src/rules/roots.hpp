#pragma once

#include "rules/document.hpp"
#include "rules/log.hpp"

namespace skirmish::grammar {

/// The rules that readers start from. All others are parts of these.
using Roots =
    tao::pegtl::type_list<rules::armies, rules::cave, rules::html_page, rules::json_sign,
                          rules::armies_sign, rules::cave_sign, rules::stray_puzzle,
                          rules::site_refusal, rules::json, rules::cave_log, rules::armies_log>;

}  // namespace skirmish::grammar
