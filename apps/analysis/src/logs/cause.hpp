#pragma once

// Looks for the bugs under which a logged battle is right, one after another.

#include <cstdint>
#include <vector>

#include "logs/battle_finder.hpp"

namespace skirmish::logs {

/// Hypotheses of one bug each that fit the log equally well, the likeliest first.
using Alternatives = std::vector<Hypothesis>;

struct Cause {
  std::vector<Alternatives> bugs = {};  ///< For each thing that went wrong.
  std::int64_t bits_gained = 0;         ///< Over the true rules.
  std::int64_t last_round = 0;          ///< That it reproduces.
  bool is_complete = false;
  std::int64_t advantage = 0;  ///< It may show only once the first bug is known.

  /// The likeliest of each bug's alternatives together, but for any that is `left_out`.
  [[nodiscard]] Hypothesis hypothesis(const Alternatives* left_out = nullptr) const;
  [[nodiscard]] bool is_one_mistake() const {
    return is_complete && bugs.size() == 1 && !bugs.front().front().mistakes.empty();
  }
};

/// The bugs that are at work from the start of a battle: the named mistakes, the likeliest first;
/// the other rows of the table; and each one-off in reading the input.
[[nodiscard]] std::vector<Hypothesis> bugs_from_the_start(const AnyGame& game);

[[nodiscard]] Cause find_cause(const BattleFinder& finder, const BattleMatch& battle);

}  // namespace skirmish::logs
