#include "armies/sorted_round.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <functional>
#include <iterator>

namespace skirmish::armies::tuned {
namespace {

constexpr std::size_t word_bits = 64;
constexpr unsigned number_bits = 16;
static_assert(2 * max_groups <= 1 << number_bits);

constexpr std::int64_t steps_per_round = 30;
constexpr std::int64_t steps_per_group = 12;
/// Past this many, the groups no longer fit in the processor's nearer caches.
constexpr std::int64_t groups_in_cache = 4000;

Power key_of(Power power, std::uint32_t number) {
  return (power << number_bits) | static_cast<std::uint16_t>(~number);
}
std::uint32_t number_in(Power key) { return static_cast<std::uint16_t>(~key); }

/// Bit `bit` of each of eight bytes, gathered into one.
std::uint64_t column_of(std::uint64_t bytes, std::size_t bit) {
  return (((bytes >> bit) & 0x0101'0101'0101'0101U) * 0x0102'0408'1020'4080U) >> 56U;
}

}  // namespace

void SortedRound::begin(const State& state) {
  const Roster& roster = *state.roster;
  assert(roster.type_count <= max_types);
  groups_.clear();
  for (auto& army : armies_) {
    army.clear();
  }
  for (const Slot slot : roster.by_seniority) {
    const Traits& group = roster.traits[slot];
    const auto number = static_cast<std::uint32_t>(groups_.size());
    groups_.push_back({.damage = roster.unit_damage(slot, state.boost),
                       .hit_points = group.hit_points,
                       .types = {group.weak_mask, ~group.immune_mask},
                       .slot = static_cast<std::uint32_t>(slot),
                       .type = static_cast<std::uint32_t>(group.type)});
    armies_[static_cast<std::size_t>(group.side)].push_back(
        key_of(effective_power(state, slot), number));
  }
  for (auto& army : armies_) {
    std::ranges::sort(army, std::greater{});
  }
  by_type_.resize(roster.type_count);
  attackers_.resize(groups_.size());
  has_targets_ = false;
}

void SortedRound::play(State& state, Budget& budget) {
  assert(!state.ending && groups_.size() == state.units.size());
  const std::int64_t shifts = restore_order(armies_[0], state) + restore_order(armies_[1], state);
  const std::int64_t living = std::ssize(armies_[0]) + std::ssize(armies_[1]);
  const std::int64_t steps_for_each =
      (steps_per_group + (std::ssize(by_type_) / 2)) * (living > groups_in_cache ? 4 : 1);
  budget.spend(steps_per_round + (2 * shifts) + std::ssize(groups_) + (living * steps_for_each));
  if (!has_targets_) {
    choose_targets(armies_[0], armies_[1]);
    choose_targets(armies_[1], armies_[0]);
    list_attackers();
  }
  RoundResult round = attack(state);
  round.side_gone = std::ranges::any_of(armies_, [&](const std::vector<Key>& army) {
    return std::ranges::all_of(
        army, [&](Key key) { return state.units[groups_[number_in(key)].slot] == 0; });
  });
  conclude_round(state, round);
}

/// An insertion sort, since a round changes the order little. It also drops the groups that are
/// gone, and returns its work.
std::int64_t SortedRound::restore_order(std::vector<Key>& army, const State& state) {
  std::size_t sorted = 0;
  std::size_t shifts = 0;
  for (const Key old : army) {
    GroupData& group = groups_[number_in(old)];
    const std::int64_t units = state.units[group.slot];
    if (units == 0) {
      group.multiplier = 0;
      continue;
    }
    const Key key = key_of(Power{units} * group.damage, number_in(old));
    std::size_t hole = sorted;
    for (; hole > 0 && key > army[hole - 1]; --hole) {
      army[hole] = army[hole - 1];
    }
    army[hole] = key;
    shifts += sorted++ - hole;
  }
  const bool is_order_unchanged = shifts == 0 && sorted == army.size();
  has_targets_ &= is_order_unchanged;
  army.resize(sorted);
  return static_cast<std::int64_t>(shifts);
}

/// Turns the defenders' sets of types into the types' sets of defenders, eight by eight.
void SortedRound::index_defenders(std::span<const Key> defenders, std::size_t words) {
  const std::size_t types = by_type_.size();
  sets_.assign(2 * types * words, 0);
  for (std::size_t type = 0; type < types; ++type) {
    by_type_[type] = {{{&sets_[2 * type * words], 0}, {&sets_[((2 * type) + 1) * words], 0}}};
  }
  for (std::size_t first_type = 0; first_type < types; first_type += 8) {
    for (std::size_t first = 0; first < defenders.size(); first += 8) {
      std::array<std::uint64_t, 2> bytes = {};
      for (std::size_t rank = std::min(first + 8, defenders.size()); rank-- > first;) {
        const auto& [weak, hurt] = groups_[number_in(defenders[rank])].types;
        bytes = {(bytes[0] << 8U) | ((weak >> first_type) & 0xFFU),
                 (bytes[1] << 8U) | ((hurt >> first_type) & 0xFFU)};
      }
      for (std::size_t type = first_type; type < std::min(first_type + 8, types); ++type) {
        const auto& [weak, hurt] = by_type_[type];
        weak.word[first / word_bits] |= column_of(bytes[0], type % 8) << (first % word_bits);
        hurt.word[first / word_bits] |= column_of(bytes[1], type % 8) << (first % word_bits);
      }
    }
  }
}

/// Which way a choice goes is hard to predict, so it is made without a branch.
void SortedRound::choose_targets(std::span<const Key> attackers, std::span<const Key> defenders) {
  const std::size_t words = (defenders.size() + word_bits - 1) / word_bits;
  index_defenders(defenders, words);
  free_.assign(words, ~std::uint64_t{0});
  const auto first_free = [&](Defenders& set) {
    for (; set.index + 1 < words && (*set.word & free_[set.index]) == 0; ++set.index) {
      ++set.word;
    }
    return *set.word & free_[set.index];
  };
  for (const Key key : attackers) {
    GroupData& attacker = groups_[number_in(key)];
    auto& sets = by_type_[attacker.type];
    const std::array candidates = {first_free(sets[0]), first_free(sets[1])};
    const auto kind = static_cast<std::size_t>(candidates[0] == 0);
    const std::uint64_t free = attacker.damage > 0 ? candidates[kind] : 0;
    const std::uint64_t chosen = free & (~free + 1);
    const std::size_t word = sets[kind].index;
    free_[word] ^= chosen;
    // With no target, this is the word's first defender, and the multiplier is 0.
    const auto bit = static_cast<std::size_t>(
        std::countr_zero(chosen | static_cast<std::uint64_t>(chosen == 0)));
    attacker.target = number_in(defenders[(word * word_bits) + bit]);
    attacker.multiplier = static_cast<std::uint32_t>(chosen != 0) << (1 - kind);
  }
}

void SortedRound::list_attackers() {
  std::size_t count = 0;
  for (std::uint32_t number = 0; const GroupData& group : groups_) {
    attackers_[count] = number++;
    count += static_cast<std::size_t>(group.multiplier != 0);
  }
  attacks_ = count;
  has_targets_ = true;
}

RoundResult SortedRound::attack(State& state) {
  // The first attacker is still alive, and it chose a target that it can hurt.
  RoundResult round = {.anyone_hurt = attacks_ > 0};
  for (const std::uint32_t number : std::span(attackers_).first(attacks_)) {
    const GroupData& attacker = groups_[number];
    const GroupData& defender = groups_[attacker.target];
    const std::int64_t blows = state.units[attacker.slot] * attacker.multiplier;
    const Power damage = Power{blows} * attacker.damage;
    const std::int64_t kills = whole_units(damage, defender.hit_points, state.units[defender.slot]);
    state.units[defender.slot] -= kills;
    round.anyone_killed |= kills > 0;
  }
  return round;
}

}  // namespace skirmish::armies::tuned
