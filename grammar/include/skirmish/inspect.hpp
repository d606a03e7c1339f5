#pragma once

// Shows how the grammar reads a text.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "skirmish/diagnostic.hpp"

namespace skirmish::grammar {

/// A named rule that matched. White space has no nodes.
struct Node {
  std::string_view rule;
  std::size_t depth = 0;
  bool is_token = false;
  std::size_t line = 1;
  std::size_t column = 1;
  std::string text;  ///< Of a node that has no children.
};

struct Syntax {
  bool matched = false;  ///< The rule matched, if perhaps only the start of the text.
  std::string matched_text;
  std::vector<Node> tree;  ///< Each node, then its children.
  /// Why and where the rule stopped, unless it matched all but a final line break.
  std::optional<Diagnostic> stop;
};

struct RuleSummary {
  std::string_view name;
  std::string matches;       ///< In a few words.
  std::string_view example;  ///< A text that it matches.
};

struct RuleSubject {
  std::string_view title;
  std::vector<RuleSummary> rules;
};

/// Every named rule. The puzzles' own come first.
[[nodiscard]] std::vector<RuleSubject> rule_subjects();
[[nodiscard]] std::vector<std::string_view> rule_names();

/// What a rule matches, in a few words. Throws std::invalid_argument if there is no such rule.
[[nodiscard]] std::string describe_rule(std::string_view name);

/// Runs one rule on a fragment. Throws std::invalid_argument if there is no such rule.
[[nodiscard]] Syntax match_rule(std::string_view name, std::string_view bytes);

/// Runs the rule for a whole input of the kind that this is.
[[nodiscard]] Syntax match_document(std::string_view bytes);

}  // namespace skirmish::grammar
