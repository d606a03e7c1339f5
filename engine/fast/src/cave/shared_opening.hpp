#pragma once

// Lets part 2's trials skip the rounds that they have in common with part 1.
//
// Suppose that all goblins start with the same hit points and all elves have the same power. Then
// the weakest goblin is the one that has taken the most blows, whatever that power is. So until
// somebody dies, every move and every choice of victim is the same at every power; and power
// decides a death only through the number of blows that kill a goblin.

#include <cstdint>
#include <optional>
#include <vector>

#include "cave/simulator.hpp"
#include "skirmish/cave/state.hpp"

namespace skirmish::cave {

class SharedOpening {
 public:
  explicit SharedOpening(const State& first);

  /// Plays the first state's battle in `simulator` until the first death, and keeps states on the
  /// way. If there is nothing to share, it only loads the state.
  void play_opening(Simulator& simulator, Budget& budget);
  [[nodiscard]] bool is_played() const { return is_played_; }

  /// A state of the battle at this power, as late as is known.
  [[nodiscard]] State resume(int elf_power) const;

  /// Whether it is already known that an elf dies at this power.
  [[nodiscard]] bool costs_an_elf(int elf_power) const;

  /// The greatest power at which the battle is the same, but for the goblins' hit points.
  [[nodiscard]] int last_alike(int elf_power) const;

  [[nodiscard]] bool are_alike(int one_power, int other_power) const;
  /// The state at the same moment of an alike battle, under the true rules.
  [[nodiscard]] State rescaled(const State& state, int its_power, int elf_power) const;

 private:
  /// A state in which nobody has died, and no goblin has taken more than `blows`.
  struct Checkpoint {
    int blows = 0;
    State state;
  };

  [[nodiscard]] int blows_to_kill(int elf_power) const {
    return ((goblin_hit_points_ - 1) / elf_power) + 1;
  }
  [[nodiscard]] int least_power_to_kill_in(int blows) const {
    return ((goblin_hit_points_ - 1) / blows) + 1;
  }
  [[nodiscard]] int most_blows_taken(const State& state) const;
  void keep(State state);

  int goblin_hit_points_ = 0;  ///< Of the strongest.
  int played_power_ = 1;
  bool equal_goblins_ = true;
  bool equal_elves_ = true;
  bool is_played_ = false;
  std::vector<Checkpoint> checkpoints_;  ///< By rising blows, from the first state on.
  /// If an elf was the first to die: no goblin had taken more blows than this by then.
  std::optional<int> blows_at_loss_;
};

}  // namespace skirmish::cave
