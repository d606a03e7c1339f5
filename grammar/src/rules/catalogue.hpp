#pragma once

// Every named rule, to be run by its name, with what it is called in errors and shown as in trees.

#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include "skirmish/rules/terminals.hpp"
#include "source/source.hpp"

namespace skirmish::grammar {

class Recorder;
using Matcher = bool (*)(Recorder& recorder);

enum class Role : std::uint8_t {
  part,       ///< Trees and errors look straight through it, to the rules that it is made of.
  phrase,     ///< A node of the tree.
  topic,      ///< A phrase that errors name as what was being read.
  token,      ///< A leaf of the tree, which errors expect as a whole.
  tolerated,  ///< A token that no error asks for.
  layout,     ///< It stays out of trees.
  boundary,   ///< Layout that errors ask for.
};

struct NamedRule {
  std::string_view name;
  Role role = Role::part;
  std::string_view matches;  ///< Of a keyword or a mark, the spelling.
  bool is_spelled = false;
  Matcher matcher = nullptr;

  [[nodiscard]] bool is_layout() const { return role == Role::layout || role == Role::boundary; }
  [[nodiscard]] bool is_token() const {
    return role == Role::token || role == Role::tolerated || role == Role::boundary;
  }
  [[nodiscard]] std::string description() const;
};

/// Each rule after those that it is made of.
[[nodiscard]] std::span<const NamedRule> catalogue();

/// Throws std::invalid_argument if there is none.
[[nodiscard]] const NamedRule& rule_named(std::string_view name);

template <class Rule>
[[nodiscard]] const NamedRule& named() {
  static const NamedRule& rule = rule_named(detail::name_of<Rule>());
  return rule;
}

/// Where and why a rule stops in `text`.
[[nodiscard]] std::pair<Span, Diagnostic> why_not(const NamedRule& rule, Span text);

}  // namespace skirmish::grammar
