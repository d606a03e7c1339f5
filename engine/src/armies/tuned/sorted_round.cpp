#include "armies/tuned/sorted_round.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <iterator>
#include <utility>

namespace skirmish::armies::tuned {
namespace {

constexpr std::size_t word_bits = 64;
constexpr std::int64_t steps_per_round = 100;
constexpr std::int64_t steps_per_group = 10;

}  // namespace

void SortedRound::begin(const State& state) {
  const Roster& roster = *state.roster;
  assert(roster.type_count <= max_types);
  armies_ = {};
  for (Slot slot = 0; slot < roster.size(); ++slot) {
    const Traits& group = roster.traits[slot];
    armies_[static_cast<std::size_t>(group.side)].push_back(
        {effective_power(state, slot), static_cast<std::uint32_t>(group.seniority),
         static_cast<std::uint32_t>(slot)});
  }
  for (auto& army : armies_) {
    std::ranges::sort(army, &Ranked::chooses_before);
  }
  by_type_.resize(roster.type_count);
  targets_.assign(roster.size(), {});
}

void SortedRound::play(State& state, Budget& budget) {
  const Roster& roster = *state.roster;
  assert(!state.ending && targets_.size() == roster.size());
  const std::int64_t shifts = restore_order(armies_[0], state) + restore_order(armies_[1], state);
  const std::int64_t living = std::ssize(armies_[0]) + std::ssize(armies_[1]);
  budget.spend(steps_per_round + shifts + std::ssize(targets_) +
               (living * (steps_per_group + std::ssize(by_type_))));
  choose_targets(armies_[0], armies_[1], roster);
  choose_targets(armies_[1], armies_[0], roster);
  RoundResult round = attack(state);
  round.side_gone = std::ranges::any_of(armies_, [&](const std::vector<Ranked>& army) {
    return std::ranges::all_of(army,
                               [&](const Ranked& group) { return state.units[group.slot] == 0; });
  });
  conclude_round(state, round);
}

/// An insertion sort, since a round changes the order little. It also drops the groups that are
/// gone.
std::int64_t SortedRound::restore_order(std::vector<Ranked>& army, const State& state) {
  std::size_t sorted = 0;
  std::size_t shifts = 0;
  for (Ranked group : army) {
    if (state.units[group.slot] == 0) {
      continue;
    }
    group.power = effective_power(state, group.slot);
    std::size_t hole = sorted;
    for (; hole > 0 && group.chooses_before(army[hole - 1]); --hole) {
      army[hole] = army[hole - 1];
    }
    army[hole] = group;
    shifts += sorted++ - hole;
  }
  army.resize(sorted);
  return static_cast<std::int64_t>(shifts);
}

void SortedRound::index_defenders(const std::vector<Ranked>& defenders, const Roster& roster) {
  const std::size_t words = (defenders.size() + word_bits - 1) / word_bits;
  taken_.assign(words, 0);
  for (std::size_t type = 0; type < by_type_.size(); ++type) {
    auto& [weak, hurt] = by_type_[type];
    weak.first_word = hurt.first_word = 0;
    weak.words.resize(words);
    hurt.words.resize(words);
    for (std::size_t word = 0; word < words; ++word) {
      std::uint64_t weak_bits = 0;
      std::uint64_t hurt_bits = 0;
      for (std::size_t rank = std::min(defenders.size(), (word + 1) * word_bits);
           rank-- > word * word_bits;) {
        const Traits& defender = roster.traits[defenders[rank].slot];
        weak_bits = (2 * weak_bits) + ((defender.weak_mask >> type) & 1U);
        hurt_bits = (2 * hurt_bits) + ((~defender.immune_mask >> type) & 1U);
      }
      weak.words[word] = weak_bits;
      hurt.words[word] = hurt_bits;
    }
  }
}

void SortedRound::choose_targets(const std::vector<Ranked>& attackers,
                                 const std::vector<Ranked>& defenders, const Roster& roster) {
  index_defenders(defenders, roster);
  const auto take_first = [&](Defenders& set, int multiplier) {
    for (std::size_t& word = set.first_word; word < taken_.size(); ++word) {
      if (const std::uint64_t free = set.words[word] & ~taken_[word]) {
        const auto bit = static_cast<std::size_t>(std::countr_zero(free));
        taken_[word] |= std::uint64_t{1} << bit;
        return Target{defenders[(word * word_bits) + bit].slot, multiplier};
      }
    }
    return Target{};
  };
  for (const Ranked& attacker : attackers) {
    if (attacker.power > 0) {
      auto& [weak, hurt] = by_type_[roster.traits[attacker.slot].type];
      const Target doubled = take_first(weak, 2);
      targets_[attacker.slot] = doubled.multiplier > 0 ? doubled : take_first(hurt, 1);
    }
  }
}

RoundResult SortedRound::attack(State& state) {
  const Roster& roster = *state.roster;
  RoundResult round;
  for (const Slot attacker : roster.by_seniority) {
    const Target target = std::exchange(targets_[attacker], {});
    if (target.multiplier > 0) {
      const Power damage = effective_power(state, attacker) * target.multiplier;
      const std::int64_t kills =
          whole_units(damage, roster.traits[target.slot].hit_points, state.units[target.slot]);
      state.units[target.slot] -= kills;
      round.anyone_hurt |= damage > 0;
      round.anyone_killed |= kills > 0;
    }
  }
  return round;
}

}  // namespace skirmish::armies::tuned
