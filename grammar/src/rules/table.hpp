#pragma once

// Every named rule, to be run by its name. The table is made by walking the grammars, so it misses
// none.

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "rules/recorder.hpp"

namespace skirmish::grammar {

struct NamedRule {
  const RuleInfo* info = nullptr;
  /// The end of the match, or null.
  const char* (*run)(Span text, Recorder& recorder) = nullptr;
};

/// Each rule after those that it is made of.
[[nodiscard]] const std::vector<NamedRule>& rule_table();

/// Throws std::invalid_argument if there is none.
[[nodiscard]] const NamedRule& rule_named(std::string_view name);

/// What the rule matches at the start of `text`.
[[nodiscard]] std::optional<Span> matched_by(std::string_view rule, Span text);

/// Where and why a rule stops in `text`.
[[nodiscard]] std::pair<Span, Diagnostic> why_not(std::string_view rule, Span text);

}  // namespace skirmish::grammar
