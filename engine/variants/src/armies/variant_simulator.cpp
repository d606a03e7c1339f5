#include "armies/variant_simulator.hpp"

#include <utility>

#include "armies/variant_round.hpp"
#include "armies/variant_state.hpp"

namespace skirmish::armies {
namespace {

class VariantSimulator final : public StateSimulator {
 public:
  VariantSimulator(State first, const Rules& rules)
      : first_(std::move(first)), round_(rules), rules_(rules) {}

 private:
  [[nodiscard]] State first_state(std::int64_t boost) const override {
    return strengthened(first_, boost, rules_);
  }

  void advance(State& state, std::int64_t rounds, Budget& budget) override {
    round_.play(state, rounds, {.budget = &budget});
  }

  State first_;
  VariantRound round_;
  Rules rules_;
};

}  // namespace

std::unique_ptr<Simulator> make_simulator(const State& first, const Rules& battle_rules,
                                          Kernel kernel) {
  // Beyond the kernels' bounds the variant round is the fastest, since it keeps its targets.
  const bool has_kernel = kernel == Kernel::plain || fits_tuned_kernels(first);
  if (battle_rules.overrules.empty() && has_kernel) {
    return make_simulator(first, kernel);
  }
  return std::make_unique<VariantSimulator>(first, battle_rules);
}

}  // namespace skirmish::armies
