#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "armies/roster.hpp"
#include "armies/round_end.hpp"
#include "skirmish/armies/events.hpp"
#include "skirmish/battle.hpp"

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
  struct Ranked {
    Power power = 0;
    std::uint32_t seniority = 0;
    std::uint32_t slot = 0;

    [[nodiscard]] bool chooses_before(const Ranked& other) const {
      return power != other.power ? power > other.power : seniority < other.seniority;
    }
  };
  struct Target {
    std::uint32_t slot = 0;
    int multiplier = 0;  ///< 0 for no target.
  };
  /// Defenders by rank, a bit each.
  struct Defenders {
    std::vector<std::uint64_t> words;
    std::size_t first_word = 0;  ///< None before it holds a defender that is still free.
  };

  static std::int64_t restore_order(std::vector<Ranked>& army, const State& state);
  void index_defenders(const std::vector<Ranked>& defenders, const Roster& roster);
  void choose_targets(const std::vector<Ranked>& attackers, const std::vector<Ranked>& defenders,
                      const Roster& roster);
  RoundResult attack(State& state);

  std::array<std::vector<Ranked>, 2> armies_;
  std::vector<std::array<Defenders, 2>>
      by_type_;  ///< Those that are weak to it; all that it hurts.
  std::vector<std::uint64_t> taken_;
  std::vector<Target> targets_;  ///< By attacker.
};

}  // namespace skirmish::armies::tuned
