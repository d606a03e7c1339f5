#pragma once

#include "skirmish/rules/source_code.hpp"

namespace skirmish::test {

/// The rules that readers start from. All others are parts of these.
using Roots = tao::pegtl::type_list<
    grammar::rules::armies, grammar::rules::cave, grammar::rules::html_page,
    grammar::rules::json_sign, grammar::rules::json_object_sign, grammar::rules::rich_text,
    grammar::rules::round_title, grammar::rules::armies_sign, grammar::rules::cave_sign,
    grammar::rules::outside_text, grammar::rules::site_refusal, grammar::rules::remark,
    grammar::rules::json, grammar::rules::source_code, grammar::rules::quoted_puzzle,
    grammar::rules::one_army, grammar::rules::unescaped, grammar::rules::listed_row,
    grammar::rules::listed_group>;

}  // namespace skirmish::test
