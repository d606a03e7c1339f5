#include "cave/simulator.hpp"

#include <utility>

#include "cave/state_edits.hpp"
#include "kernels/kernels.hpp"
#include "skirmish/fold.hpp"

namespace skirmish::cave {
namespace {

class PlainSimulator final : public StateSimulator {
  void advance(State& state, std::int64_t rounds, Budget& budget) override {
    state = Timeline(std::move(state), PuzzleRules{}, &budget).after(rounds);
  }
};

}  // namespace

bool StateSimulator::play_without_loss(Budget& budget) {
  const std::int64_t elves = count_units(state_, Side::elves);
  while (!state_.ending && count_units(state_, Side::elves) == elves) {
    play(1, budget);
  }
  return count_units(state_, Side::elves) == elves;
}

std::unique_ptr<Simulator> make_simulator(const Map& map, Kernel kernel) {
  if (kernel == Kernel::plain) {
    return std::make_unique<PlainSimulator>();
  }
  return kernels_for(kernel).make_cave_simulator(map);
}

}  // namespace skirmish::cave
