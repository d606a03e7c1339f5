#include "cave/variant_simulator.hpp"

#include <utility>

#include "cave/variant_round.hpp"
#include "kernels/kernels.hpp"

namespace skirmish::cave {
namespace {

class VariantSimulator final : public StateSimulator {
 public:
  VariantSimulator(const Map& map, const Rules& rules, std::unique_ptr<FastRouter> fast_router)
      : round_(map, rules, std::move(fast_router)) {}

  void load(const State& state) override {
    StateSimulator::load(state);
    history_ = history_of(state);
  }

  [[nodiscard]] State state() const override {
    return with_history(StateSimulator::state(), history_);
  }

 private:
  void advance(State& state, std::int64_t rounds, Budget& budget) override {
    for (; rounds > 0 && !state.ending; --rounds) {
      round_.play(state, history_, {.budget = &budget});
    }
  }

  VariantRound round_;
  History history_;
};

}  // namespace

std::unique_ptr<Simulator> make_simulator(const Map& map, const Rules& battle_rules,
                                          Kernel kernel) {
  if (battle_rules.overrules.empty()) {
    return make_simulator(map, kernel);
  }
  auto fast_router = kernel == Kernel::plain ? nullptr : kernels_for(kernel).make_router(map);
  return std::make_unique<VariantSimulator>(map, battle_rules, std::move(fast_router));
}

}  // namespace skirmish::cave
