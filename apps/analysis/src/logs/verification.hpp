#pragma once

// Which numbers of a log the true battles account for, and which they should and do not.

#include <cstddef>
#include <optional>
#include <vector>

#include "logs/battle_finder.hpp"

namespace skirmish::logs {

/// What keeps a battle from being right beyond question.
struct Doubts {
  /// Matches that were trusted, and are not right to their end.
  std::vector<Match> failures = {};
  std::optional<std::size_t> first_line = {};  ///< That one of them leaves unverified.
  /// Every number is a true one, but only by a looser meaning than it had at first.
  bool is_loosened = false;

  [[nodiscard]] bool any() const { return first_line || is_loosened; }
};

struct Verification {
  std::vector<bool> is_verified;  ///< For each of `Log::numbers`.
  std::vector<Doubts> doubts;     ///< For each battle.
};

/// Holds a battle's hit points to their units, as far as the log says whose they are.
void add_tagged_matches(AnyGame& game, BattleMatch& battle);

[[nodiscard]] Verification verify(AnyGame& game, const grammar::Log& log, const Battles& battles);

}  // namespace skirmish::logs
