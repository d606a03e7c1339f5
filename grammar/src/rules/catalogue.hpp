#pragma once

// Every named rule, to be run by its name, with what it is called in errors and shown as in trees.

#include <span>
#include <string>
#include <string_view>

#include "skirmish/rules/recording.hpp"

namespace skirmish::grammar {

using detail::named;
using detail::NamedRule;
using detail::Role;
using detail::rule_named;

struct CatalogueSubject {
  std::string_view title;
  std::span<const NamedRule> rules;
};

/// The puzzles' own rules come first.
[[nodiscard]] std::span<const CatalogueSubject> catalogue();

[[nodiscard]] std::string what_it_matches(const NamedRule& rule);

[[nodiscard]] inline bool is_layout(const NamedRule& rule) {
  return rule.role == Role::layout || rule.role == Role::boundary;
}
[[nodiscard]] inline bool is_token(const NamedRule& rule) {
  return rule.role == Role::token || rule.role == Role::tolerated || rule.role == Role::boundary;
}

}  // namespace skirmish::grammar
