#include "cave/simulator.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "cave/variant_round.hpp"
#include "kernels/kernels.hpp"

namespace skirmish::cave {
namespace {

class VariantSimulator final : public Simulator {
 public:
  VariantSimulator(const Map& map, const Rules& rules, std::unique_ptr<FastRouter> fast_router)
      : round_(map, rules, std::move(fast_router)) {}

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

  VariantRound round_;
  State state_;
};

}  // namespace

std::unique_ptr<Simulator> make_simulator(const Map& map, const Rules& battle_rules,
                                          Kernel kernel) {
  if (kernel == Kernel::plain) {
    return std::make_unique<VariantSimulator>(map, battle_rules, nullptr);
  }
  const Kernels& kernels = kernels_for(kernel);
  return battle_rules == Rules{}
             ? kernels.make_cave_simulator(map)
             : std::make_unique<VariantSimulator>(map, battle_rules, kernels.make_router(map));
}

}  // namespace skirmish::cave
