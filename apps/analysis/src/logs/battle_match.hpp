#pragma once

// What a log has of one battle.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "logs/log_replay.hpp"

namespace skirmish::logs {

/// The matches of one slice that went furthest.
struct SliceMatches {
  std::vector<Match> rivals;  ///< The best first.
  /// It has rows or columns, and tagged matches hold those further: it is a list that keeps the
  /// dead.
  bool is_left_to_tags = false;

  [[nodiscard]] const Match& best() const { return rivals.front(); }
  /// Whether the log has every batch, though its last state may be from the middle of a round.
  [[nodiscard]] bool is_dense() const;
};

struct BattleMatch {
  std::int64_t advantage = 0;
  std::vector<SliceMatches> slices = {};         ///< By falling bits. None if no battle was found.
  std::int64_t first_round = 0;                  ///< Those fought before the log begins.
  std::optional<std::int64_t> final_round = {};  ///< If the battle was followed so far.
  /// Matches of the same slices that also hold each value to its unit.
  std::vector<Match> tagged = {};
  bool is_advantage_in_doubt = false;
  std::size_t from_line = 1;  ///< Where the search for it began.

  [[nodiscard]] bool is_found() const { return !slices.empty(); }
  [[nodiscard]] const Match& strongest() const { return slices.front().best(); }
  /// Of the best matches that have many bits, the one that goes furthest.
  [[nodiscard]] const Match& furthest() const;
  /// The strongest match of an unmistakable quantity that stops short, or null.
  [[nodiscard]] const Match* first_failure() const;
  [[nodiscard]] const Match* best_of(const Slice& slice) const;
  [[nodiscard]] std::int64_t bits() const;
  [[nodiscard]] std::size_t first_line() const;
  /// The first that is left for the next battle.
  [[nodiscard]] std::size_t line_after() const;
  [[nodiscard]] std::vector<Guess> guesses() const;

  [[nodiscard]] bool reaches_last_round(const Match& match) const;
  /// Whether it reaches the end of the log, or the last round: there the next battle may begin.
  [[nodiscard]] bool is_finished(const Match& match) const;
  /// Whether the furthest match is, and has more than the start.
  [[nodiscard]] bool is_finished() const;
  [[nodiscard]] bool is_flawless() const { return is_finished() && first_failure() == nullptr; }
  /// Whether over a quarter of the numbers up to its end have no meaning.
  [[nodiscard]] bool leaves_much_unread() const;
  /// An earlier battle goes before a later one, and then one with more bits.
  [[nodiscard]] bool is_better_than(const BattleMatch& other) const;
};

/// Takes every match on trust.
inline constexpr std::int64_t any_bits = INT32_MIN;

/// Finishes the replay, and keeps the best matches of each slice that has one with so many bits.
[[nodiscard]] BattleMatch battle_match_of(LogReplay replay, std::int64_t advantage,
                                          std::int64_t least_bits);

/// The true battle at the place and advantage of `battle`, read as these guesses say.
[[nodiscard]] BattleMatch rematched(AnyGame& game, const BattleMatch& battle,
                                    std::span<const Guess> guesses);

}  // namespace skirmish::logs
