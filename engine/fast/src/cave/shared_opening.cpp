#include "cave/shared_opening.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>

#include "cave/state_edits.hpp"

namespace skirmish::cave {
namespace {

/// Bounds the memory of the checkpoints. Without one, a trial merely resumes from an earlier state.
constexpr std::size_t max_units_kept = 1'000'000;

std::int64_t count_goblins(const State& state) { return count_units(state, Side::goblins); }

}  // namespace

SharedOpening::SharedOpening(const State& first) : checkpoints_{{0, first}} {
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
  played_power_ = elf_power.value_or(1);
  goblin_hit_points_ = std::max(1, goblin_hit_points_);
}

void SharedOpening::play_opening(Simulator& simulator, Budget& budget) {
  is_played_ = true;
  const std::size_t units = checkpoints_.front().state.units.size();
  simulator.load(checkpoints_.front().state);
  while (equal_goblins_ && equal_elves_) {
    simulator.play(1, budget);
    State state = simulator.state();
    const bool has_anyone_died = state.units.size() < units;
    if (has_anyone_died && count_goblins(state) == count_goblins(checkpoints_.front().state)) {
      blows_at_loss_ = most_blows_taken(state);
    }
    if (has_anyone_died || state.ending) {
      return;
    }
    keep(std::move(state));
  }
}

int SharedOpening::most_blows_taken(const State& state) const {
  int weakest = goblin_hit_points_;
  for (const Unit& unit : state.units) {
    if (unit.side == Side::goblins) {
      weakest = std::min(weakest, unit.hit_points);
    }
  }
  return (goblin_hit_points_ - weakest) / played_power_;
}

void SharedOpening::keep(State state) {
  const int blows = most_blows_taken(state);
  // The checkpoint before stays only if it is the last that some power can use. The first always
  // stays.
  const bool last_for_some_power =
      blows > 0 && blows_to_kill(least_power_to_kill_in(blows)) > checkpoints_.back().blows;
  if (checkpoints_.size() > 1 && !last_for_some_power) {
    checkpoints_.pop_back();
  }
  if (checkpoints_.size() * state.units.size() <= max_units_kept) {
    checkpoints_.push_back({blows, std::move(state)});
  }
}

State SharedOpening::resume(int elf_power) const {
  const auto too_late =
      std::ranges::lower_bound(checkpoints_, blows_to_kill(elf_power), {}, &Checkpoint::blows);
  const Checkpoint& checkpoint = *std::prev(too_late);
  return checkpoint.blows > 0 ? rescaled(checkpoint.state, played_power_, elf_power)
                              : with_attack_power(checkpoint.state, Side::elves, elf_power);
}

State SharedOpening::rescaled(const State& state, int its_power, int elf_power) const {
  State alike = with_attack_power(state, Side::elves, elf_power);
  for (Unit& unit : alike.units) {
    if (unit.side == Side::goblins) {
      const int blows = (goblin_hit_points_ - unit.hit_points) / its_power;
      unit.hit_points = goblin_hit_points_ - (blows * elf_power);
    }
  }
  const std::int64_t dead = count_goblins(checkpoints_.front().state) - count_goblins(state);
  alike.dead_hit_points += dead * blows_to_kill(elf_power) * (its_power - elf_power);
  return alike;
}

bool SharedOpening::costs_an_elf(int elf_power) const {
  return blows_at_loss_ && blows_to_kill(elf_power) > *blows_at_loss_;
}

bool SharedOpening::are_alike(int one_power, int other_power) const {
  return equal_goblins_ && blows_to_kill(one_power) == blows_to_kill(other_power);
}

int SharedOpening::last_alike(int elf_power) const {
  const int blows = blows_to_kill(elf_power);
  if (blows == 1) {
    return max_attack_power;  // No goblin is ever wounded, so more power changes nothing.
  }
  return equal_goblins_ ? least_power_to_kill_in(blows - 1) - 1 : elf_power;
}

}  // namespace skirmish::cave
