#pragma once

// What a Mistake is made of, whether it comes from a table or from a setting.

#include <algorithm>
#include <functional>
#include <string_view>
#include <utility>

#include "skirmish/decision.hpp"

namespace skirmish {

/// A Mistake::commit that adds this overrule, unless the rules have it already.
template <class Rules>
[[nodiscard]] std::function<void(Rules&)> committing(typename Rules::Game::Overrule overrule) {
  return [added = std::move(overrule)](Rules& rules) {
    if (std::ranges::count(rules.overrules, added) == 0) {
      rules.overrules.push_back(added);
    }
  };
}

template <class Game>
[[nodiscard]] std::string_view statement_of(Rule rule) {
  return std::ranges::find(Game::statements(), rule, &RuleStatement::rule)->text;
}

}  // namespace skirmish
