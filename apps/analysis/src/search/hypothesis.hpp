#pragma once

// What may be wrong with a solver.

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "skirmish/decision.hpp"

namespace skirmish::app {

/// A place in a Catalogue. The rows of `Game::deviations()` have their own.
using MistakeId = std::size_t;
/// In rising order.
using MistakeSet = std::vector<MistakeId>;

/// A kind of decision, and on how many criteria an alternative ties with the rule's choice.
struct Situation {
  Rule rule = Rule::reading;
  std::string_view decision = {};
  int ties = 0;

  bool operator==(const Situation&) const = default;
};

/// One decision of a battle that goes otherwise.
struct OneOff {
  Situation situation;
  Moment moment;
  std::size_t alternative = 0;
  double share = 1;  ///< Of the probability of all those that it was listed with.
};

/// A bug that no catalogue has, known only by where it strikes.
struct Somewhere {
  Situation situation;  ///< With no decision, anywhere in its rule.
  double share = 1;     ///< Of the probability of the rule's situations.

  [[nodiscard]] bool is_whole_rule() const { return situation.decision.empty(); }
  [[nodiscard]] bool covers(const Situation& other) const {
    return is_whole_rule() ? situation.rule == other.rule : situation == other;
  }
};

/// Bugs that are at work together.
struct Hypothesis {
  MistakeSet mistakes = {};  ///< Each is committed every time.
  std::vector<OneOff> one_offs = {};
  std::optional<Somewhere> somewhere = {};
};

[[nodiscard]] inline MistakeSet without(MistakeSet mistakes, MistakeId mistake) {
  std::erase(mistakes, mistake);
  return mistakes;
}

}  // namespace skirmish::app
