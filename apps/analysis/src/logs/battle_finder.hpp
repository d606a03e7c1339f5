#pragma once

// Finds the battles in a log, each with its attack power or boost.

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "logs/battle_match.hpp"

namespace skirmish::logs {

/// In the log's order. Only the last can have been lost track of.
using Battles = std::vector<BattleMatch>;

/// A match that an earlier battle or a known cause has proved needs only so many bits.
inline constexpr std::int64_t bits_to_recognise = 4;

class BattleFinder {
 public:
  BattleFinder(const grammar::Log& log, AnyGame& game, bool is_advantage_fixed);

  /// All of the log, as far as it is true.
  [[nodiscard]] Battles true_battles();
  /// A few battles that follow `previous`, if any, as a solver with these bugs would fight them.
  [[nodiscard]] Battles battles_with(const Hypothesis& bugs, const BattleMatch* previous);
  /// One battle as such a solver would fight it, at its own advantage or the usual one.
  [[nodiscard]] Battles battle_with(const Hypothesis& bugs, const BattleMatch& battle);
  /// The first map after `previous`, as a battle in which nothing need agree.
  [[nodiscard]] BattleMatch first_map_after(const BattleMatch* previous);
  /// The same lines as a flawless battle at another advantage than the fixed one, if they are one.
  [[nodiscard]] BattleMatch at_other_advantage(BattleMatch battle);
  /// Every match that a battle has from a line on, by any meaning at all.
  [[nodiscard]] std::vector<Match> all_matches(const Setup& setup, std::size_t line);

  [[nodiscard]] AnyGame& game() const { return *game_; }
  [[nodiscard]] bool is_advantage_fixed() const { return is_advantage_fixed_; }
  [[nodiscard]] std::span<const Slice> slices() const { return slices_; }
  /// What it takes to trust a match, given how many slices are tried.
  [[nodiscard]] std::int64_t trusted_bits() const { return trusted_bits_; }

 private:
  /// Whether every advantage may be tried, or only the likely ones.
  enum class Effort : std::uint8_t { guess, search };

  /// What is kept about a line from which battles are looked for.
  struct SearchStart {
    StartIndex index;
    std::map<std::int64_t, BattleMatch> true_battles = {};  ///< By advantage.
  };

  Battles read(const Hypothesis& bugs, const BattleMatch* previous, Effort effort);
  BattleMatch recognise_after(const Hypothesis& bugs, const BattleMatch& previous, Effort effort);
  BattleMatch learn_after(const Hypothesis& bugs, const BattleMatch* previous, Effort effort);
  BattleMatch learn_at(const Setup& setup, std::size_t line);
  BattleMatch learn_at_any(const Hypothesis& bugs, std::span<const std::int64_t> advantages,
                           std::size_t line);
  [[nodiscard]] std::vector<std::int64_t> advantages_to_try(const BattleMatch* previous,
                                                            std::size_t line) const;
  bool adopt_advantage(BattleMatch& battle, std::int64_t advantage);
  void search_with_known_slices(BattleMatch& battle);
  void search_for_amounts(BattleMatch& battle, bool is_sparse);
  SearchStart& search_start(std::size_t line);

  const grammar::Log* log_;
  AnyGame* game_;
  bool is_advantage_fixed_;
  std::vector<Slice> slices_;
  std::vector<StartSearch> searches_;
  std::int64_t trusted_bits_;
  std::map<std::size_t, SearchStart> search_starts_;
};

}  // namespace skirmish::logs
