#include "cave/forks.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>

#include "cave/round_end.hpp"

namespace skirmish::cave {
namespace {

/// Bounds the memory of the forks. Without one, a trial merely resumes from an earlier state.
constexpr std::size_t max_units_kept = 1'000'000;

std::ptrdiff_t count_goblins(const State& state) {
  return std::ranges::count(state.units, Side::goblins, &Unit::side);
}

}  // namespace

Forks::Forks(const State& first) : forks_{{0, first}} {
  std::optional<int> elf_power;
  for (const Unit& unit : first.units) {
    if (unit.side == Side::elves) {
      equal_elves_ &= unit.attack_power == elf_power.value_or(unit.attack_power);
      elf_power = unit.attack_power;
    } else {
      equal_goblins_ &= goblin_hit_points_ == 0 || goblin_hit_points_ == unit.hit_points;
      goblin_hit_points_ = std::max(goblin_hit_points_, unit.hit_points);
    }
  }
  scout_power_ = elf_power.value_or(1);
  goblin_hit_points_ = std::max(1, goblin_hit_points_);
}

void Forks::scout(Arena& arena, Budget& budget) {
  scouted_ = true;
  const std::size_t units = forks_.front().state.units.size();
  arena.load(forks_.front().state);
  while (equal_goblins_ && equal_elves_) {
    arena.play(1, budget);
    State state = arena.state();
    if (state.ending || state.units.size() < units) {
      if (state.units.size() < units &&
          count_goblins(state) == count_goblins(forks_.front().state)) {
        blows_at_loss_ = most_blows_taken(state);
      }
      return;
    }
    keep(std::move(state));
  }
}

int Forks::most_blows_taken(const State& state) const {
  int weakest = goblin_hit_points_;
  for (const Unit& unit : state.units) {
    weakest = std::min(weakest, unit.side == Side::goblins ? unit.hit_points : weakest);
  }
  return (goblin_hit_points_ - weakest) / scout_power_;
}

void Forks::keep(State state) {
  const int blows = most_blows_taken(state);
  // The fork before stays only if it is the last that some power can use. The first always stays.
  const bool last_for_some_power =
      blows > 0 && blows_to_kill(((goblin_hit_points_ - 1) / blows) + 1) > forks_.back().blows;
  if (forks_.size() > 1 && !last_for_some_power) {
    forks_.pop_back();
  }
  if (forks_.size() * state.units.size() <= max_units_kept) {
    forks_.push_back({blows, std::move(state)});
  }
}

State Forks::resume(int elf_power) const {
  const auto too_late =
      std::ranges::lower_bound(forks_, blows_to_kill(elf_power), {}, &Fork::blows);
  const Fork& fork = *std::prev(too_late);
  return fork.blows > 0 ? rescaled(fork.state, scout_power_, elf_power)
                        : armed(fork.state, elf_power, {});
}

State Forks::rescaled(const State& state, int its_power, int elf_power) const {
  State alike = armed(state, elf_power, {});
  for (Unit& unit : alike.units) {
    if (unit.side == Side::goblins) {
      const int blows = (goblin_hit_points_ - unit.hit_points) / its_power;
      unit.hit_points = goblin_hit_points_ - (blows * elf_power);
    }
  }
  const std::int64_t dead = count_goblins(forks_.front().state) - count_goblins(state);
  alike.dead_hit_points += dead * blows_to_kill(elf_power) * (its_power - elf_power);
  return alike;
}

bool Forks::costs_an_elf(int elf_power) const {
  return blows_at_loss_ && blows_to_kill(elf_power) > *blows_at_loss_;
}

bool Forks::are_alike(int one_power, int other_power) const {
  return equal_goblins_ && blows_to_kill(one_power) == blows_to_kill(other_power);
}

int Forks::last_alike(int elf_power) const {
  const int blows = blows_to_kill(elf_power);
  if (blows == 1) {
    return max_attack_power;  // No goblin is ever wounded, so more power changes nothing.
  }
  return equal_goblins_ ? (goblin_hit_points_ - 1) / (blows - 1) : elf_power;
}

}  // namespace skirmish::cave
