#include "cave/arena.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "cave/plain_round.hpp"
#include "kernels/kernels.hpp"

namespace skirmish::cave {
namespace {

class PlainArena final : public Arena {
 public:
  PlainArena(const Map& map, const Rules& rules, std::unique_ptr<Guide> guide)
      : round_(map, rules, std::move(guide)) {}

  void load(const State& state) override { state_ = state; }
  [[nodiscard]] State state() const override { return state_; }

  void play(std::int64_t rounds, Budget& budget) override {
    for (; rounds > 0 && !state_.ending; --rounds) {
      round_.play(state_, {.budget = &budget});
    }
  }

  bool play_without_loss(Budget& budget) override {
    const std::ptrdiff_t elves = count_elves();
    while (!state_.ending && count_elves() == elves) {
      play(1, budget);
    }
    return count_elves() == elves;
  }

 private:
  [[nodiscard]] std::ptrdiff_t count_elves() const {
    return std::ranges::count(state_.units, Side::elves, &Unit::side);
  }

  PlainRound round_;
  State state_;
};

}  // namespace

std::unique_ptr<Arena> make_arena(const Map& map, const Rules& battle_rules, Kernel kernel) {
  if (kernel == Kernel::plain) {
    return std::make_unique<PlainArena>(map, battle_rules, nullptr);
  }
  const Kernels& kernels = kernels_for(kernel);
  return battle_rules == Rules{}
             ? kernels.make_cave_arena(map)
             : std::make_unique<PlainArena>(map, battle_rules, kernels.make_guide(map));
}

}  // namespace skirmish::cave
