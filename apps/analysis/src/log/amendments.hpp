#pragma once

// The ways in which the rules may be changed so as to give what a log shows.

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <vector>

#include "skirmish/solve.hpp"

namespace skirmish::logs {

/// A habit, or a slip: one decision that is taken otherwise.
template <Battle Game>
struct Amendment {
  Rule rule = Rule::reading;
  const Mistake<typename Game::Rules>* habit = nullptr;
  std::vector<typename Game::Overrule> slips = {};
  bool is_tie_break = false;  ///< The slip's choice is level with the rule's in some respect.

  [[nodiscard]] bool is_named() const { return habit != nullptr && !habit->name.empty(); }

  [[nodiscard]] typename Game::Rules applied_to(typename Game::Rules rules) const {
    if (habit != nullptr) {
      habit->commit(rules);
    }
    rules.overrules.insert(rules.overrules.end(), slips.begin(), slips.end());
    return rules;
  }
};

/// The known mistakes, the commonest first; the habits without a name; and each slip in reading.
template <Battle Game>
[[nodiscard]] std::vector<Amendment<Game>> standing_amendments(const typename Game::Model& model);

/// Each slip that could be made in the next round.
template <Battle Game>
[[nodiscard]] std::vector<Amendment<Game>> slips_from(const typename Game::State& state,
                                                      const typename Game::Rules& rules);

/// The result of `work`, or none if it is under rules whose choices cannot be carried out together.
template <class Work>
[[nodiscard]] auto if_possible(const Work& work) -> std::optional<decltype(work())> {
  try {
    return work();
  } catch (const std::invalid_argument&) {
    return std::nullopt;
  }
}

}  // namespace skirmish::logs
