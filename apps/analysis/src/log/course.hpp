#pragma once

// What a log has of one battle.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "log/reading.hpp"

namespace skirmish::logs {

/// A field, and the readings of it that went furthest.
struct Strand {
  std::vector<Reading> rivals;  ///< The best first.
  /// It has rows or columns, and the ties hold those further: it is a list that keeps the dead.
  bool is_left_to_ties = false;

  [[nodiscard]] const Reading& first() const { return rivals.front(); }
  /// Whether the log has every batch, though its last state may be from the middle of a round.
  [[nodiscard]] bool is_dense() const;
};

struct Course {
  std::int64_t advantage = 0;
  std::vector<Strand> strands = {};              ///< By falling evidence.
  std::int64_t first_round = 0;                  ///< Those fought before the log begins.
  std::optional<std::int64_t> final_round = {};  ///< If the battle was followed so far.
  /// Readings of the same fields that also hold each value to its unit.
  std::vector<Reading> ties = {};
  bool is_advantage_in_doubt = false;
  std::size_t from_line = 1;  ///< Where the search for it began.
  bool is_learnt = false;     ///< By all meanings and advantages, and not by the battle before.

  /// Of the strands that weigh much, the one that goes furthest. There must be one.
  [[nodiscard]] const Reading& leader() const;
  /// The weightiest unmistakable strand that stops short, if any does.
  [[nodiscard]] std::optional<std::size_t> witness() const;
  [[nodiscard]] std::int64_t evidence() const;
  [[nodiscard]] std::size_t first_line() const;
  /// The first that is left for the next battle.
  [[nodiscard]] std::size_t line_after() const;
  [[nodiscard]] std::vector<Lead> leads() const;

  [[nodiscard]] bool reaches_the_end(const Reading& reading) const;
  /// Whether it reaches the end of the log, or the last round: there the next battle may begin.
  [[nodiscard]] bool is_settled(const Reading& reading) const;
  /// Whether nothing is left to explain, and more than the start was verified.
  [[nodiscard]] bool is_settled() const;
  /// Whether that holds, and there is no witness.
  [[nodiscard]] bool is_whole() const { return is_settled() && !witness(); }
  /// Whether some reading that was trusted stops well before the leader.
  [[nodiscard]] bool has_straggler() const;
  /// Whether over a quarter of the numbers up to its end have no meaning.
  [[nodiscard]] bool leaves_much_unread() const;
  /// An earlier battle goes before a later one, and then one with more evidence.
  [[nodiscard]] bool is_better_than(const Course& other) const;
};

/// The evidence that it takes to trust a reading, for which so many fields were tried.
[[nodiscard]] std::int64_t trust_among(std::size_t fields);

/// Whether a battle gives it one number or so: too little to trust until other battles add theirs.
[[nodiscard]] bool is_summary(const Reading& reading);

/// The best readings of each field that has one with this much evidence, or a summary.
[[nodiscard]] std::vector<Strand> strands_of(std::vector<Reading> readings, std::int64_t trust);

}  // namespace skirmish::logs
