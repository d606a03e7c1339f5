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
  [[nodiscard]] std::int32_t lasts_above(std::int32_t least) const {
    assert(now >= least);
    return fall > 0 ? (now - least) / fall : lane_damage_limit;
  }
};

}  // namespace

void leap(Fight& fight, const Fight::Powers& before, const Selection& selection,
          const Lineup& lineup, std::int64_t last_round) {
  const auto for_each_engagement = [&](const auto& visit) {
    for (const std::size_t side : {0U, 1U}) {
      std::for_each_n(selection[side].begin(), fight.sizes[side], visit);
    }
  };
  BySide<ByLane<Trend>> powers = {};  // As the last round began.
  BySide<ByLane<bool>> struck_first = {};
  for_each_engagement([&](const Engagement& attack) {
    const float power = before[attack.side][attack.attacker];
    powers[attack.side][attack.attacker] = {
        static_cast<std::int32_t>(power),
        static_cast<std::int32_t>(power - fight.powers[attack.side][attack.attacker])};
    struck_first[attack.side ^ 1U][attack.defender] = attack.terms.timing != 0;
  });

  auto repeats = static_cast<std::int32_t>(
      std::min<std::int64_t>(last_round - fight.rounds, lane_damage_limit));
  for_each_engagement([&](const Engagement& attack) {
    const auto& [side, rank, lane, defender, terms] = attack;
    const Trend power = powers[side][lane];
    repeats = std::min(repeats, power.lasts_above(power.fall + 1));
    if (rank > 0) {
      const std::size_t ahead = selection[side][rank - 1].attacker;
      const Trend lead = {powers[side][ahead].now - power.now,
                          powers[side][ahead].fall - power.fall};
      repeats = std::min(repeats, lead.lasts_above(ahead < lane ? 0 : 1));
    }
    if (terms.multiplier > 0) {
      const std::int32_t hit_points =
          lineup.hit_points[side ^ 1U][fight.groups[side ^ 1U][defender]];
      const Trend damage = {
          terms.multiplier * (power.now - (struck_first[side][lane] ? power.fall : 0)),
          terms.multiplier * power.fall};
      repeats = std::min(repeats, damage.lasts_above(damage.now - (damage.now % hit_points)));
    }
  });

  for (const std::size_t side : {0U, 1U}) {
    for (std::size_t lane = 0; lane < fight.sizes[side]; ++lane) {
      fight.powers[side][lane] -= static_cast<float>(repeats * powers[side][lane].fall);
    }
  }
  fight.rounds += repeats;
}

}  // namespace skirmish::armies::tuned
