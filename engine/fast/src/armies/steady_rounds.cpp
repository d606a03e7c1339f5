#include "armies/steady_rounds.hpp"

#include <algorithm>
#include <cassert>
#include <cstddef>

namespace skirmish::armies::tuned {
namespace {

/// A number that falls by the same amount in each round.
struct Trend {
  std::int32_t now = 0;
  std::int32_t fall = 0;

  /// The most rounds after which it is still at least `least`.
  [[nodiscard]] std::int32_t rounds_at_least(std::int32_t least) const {
    assert(now >= least);
    return fall > 0 ? (now - least) / fall : lane_damage_limit;
  }
};

}  // namespace

void skip_steady_rounds(LaneBattle& battle, const LaneBattle::Powers& before,
                        const Selection& selection, const GroupTables& tables,
                        std::int64_t last_round) {
  const auto for_each_choice = [&](const auto& visit) {
    for (const std::size_t side : {0U, 1U}) {
      std::for_each_n(selection[side].begin(), battle.sizes[side], visit);
    }
  };
  BySide<ByLane<Trend>> powers = {};  // As the last round began.
  BySide<ByLane<bool>> struck_first = {};
  for_each_choice([&](const TargetChoice& attack) {
    const float power = before[attack.side][attack.attacker];
    powers[attack.side][attack.attacker] = {
        static_cast<std::int32_t>(power),
        static_cast<std::int32_t>(power - battle.powers[attack.side][attack.attacker])};
    struck_first[attack.side ^ 1U][attack.defender] = attack.terms.timing != 0;
  });

  auto repeats = static_cast<std::int32_t>(
      std::min<std::int64_t>(last_round - battle.rounds, lane_damage_limit));
  for_each_choice([&](const TargetChoice& attack) {
    const auto& [side, rank, lane, defender, terms] = attack;
    const Trend power = powers[side][lane];
    const std::int32_t least_to_survive = power.fall + 1;
    repeats = std::min(repeats, power.rounds_at_least(least_to_survive));
    if (rank > 0) {
      const std::size_t ahead = selection[side][rank - 1].attacker;
      const Trend lead = {powers[side][ahead].now - power.now,
                          powers[side][ahead].fall - power.fall};
      const bool wins_a_tie = ahead < lane;
      repeats = std::min(repeats, lead.rounds_at_least(wins_a_tie ? 0 : 1));
    }
    if (terms.multiplier > 0) {
      const std::int32_t hit_points =
          tables.hit_points[side ^ 1U][battle.groups[side ^ 1U][defender]];
      const Trend damage = {
          terms.multiplier * (power.now - (struck_first[side][lane] ? power.fall : 0)),
          terms.multiplier * power.fall};
      const std::int32_t least_for_same_kills = damage.now - (damage.now % hit_points);
      repeats = std::min(repeats, damage.rounds_at_least(least_for_same_kills));
    }
  });

  for (const std::size_t side : {0U, 1U}) {
    for (std::size_t lane = 0; lane < battle.sizes[side]; ++lane) {
      battle.powers[side][lane] -= static_cast<float>(repeats * powers[side][lane].fall);
    }
  }
  battle.rounds += repeats;
}

}  // namespace skirmish::armies::tuned
