#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "armies/roster.hpp"
#include "armies/round_end.hpp"
#include "skirmish/budget.hpp"

namespace skirmish::armies::tuned {

/// The puzzle's round for armies of any size and strength, in time near linear in the groups. It
/// keeps each army sorted from round to round, and a choice of target is a search for the first set
/// bit.
class SortedRound {
 public:
  /// Each damage type costs time in every round.
  static constexpr std::size_t max_types = Traits::types_in_mask;

  /// Must be called before a battle's first round.
  void begin(const State& state);
  void play(State& state, Budget& budget);

 private:
  /// All that a round reads of a group. They are numbered by seniority.
  struct GroupData {
    std::int64_t damage = 0;
    std::int64_t hit_points = 1;
    std::array<std::uint64_t, 2> types = {};  ///< Those that it is weak to; all that hurt it.
    std::uint32_t slot = 0;
    std::uint32_t type = 0;
    std::uint32_t target = 0;
    std::uint32_t multiplier = 0;  ///< 0 for no target.
  };

  /// An effective power, with the complement of the group's number below it. The greatest
  /// chooses first.
  using Key = Power;

  /// Defenders by rank, a bit each.
  struct Defenders {
    std::uint64_t* word = nullptr;  ///< None before it holds a defender that is still free.
    std::size_t index = 0;          ///< Of that word.
  };

  std::int64_t restore_order(std::vector<Key>& army, const State& state);
  void index_defenders(std::span<const Key> defenders, std::size_t words);
  void choose_targets(std::span<const Key> attackers, std::span<const Key> defenders);
  void list_attackers();
  RoundResult attack(State& state);

  std::vector<GroupData> groups_;
  std::array<std::vector<Key>, 2> armies_;
  std::vector<std::uint32_t> attackers_;  ///< Those with a target, by seniority.
  std::size_t attacks_ = 0;               ///< How many of them there are.
  bool has_targets_ = false;              ///< Whether they were chosen for the order as it is.

  // Scratch space of `choose_targets`.
  std::vector<std::array<Defenders, 2>> by_type_;  ///< As `GroupData::types`.
  std::vector<std::uint64_t> sets_;
  std::vector<std::uint64_t> free_;
};

}  // namespace skirmish::armies::tuned
