#include "armies/simulator.hpp"

#include <utility>

#include "armies/tuned/sorted_round.hpp"
#include "armies/tuned/tuned_simulator.hpp"
#include "armies/variant_round.hpp"
#include "armies/verdict.hpp"
#include "kernels/kernels.hpp"

namespace skirmish::armies {
namespace {

class VariantSimulator final : public Simulator {
 public:
  VariantSimulator(State first, const Rules& rules)
      : first_(std::move(first)), round_(rules), rules_(rules) {}

  State play(std::int64_t boost, std::int64_t rounds, Budget& budget) override {
    State state = strengthened(first_, boost, rules_);
    round_.play(state, rounds, {.budget = &budget});
    return state;
  }

  std::optional<State> first_win(std::int64_t first, std::int64_t last, const Rules& rules,
                                 Budget& budget) override {
    constexpr std::int64_t rounds_between_checks = 64;
    for (std::int64_t boost = first; boost <= last; ++boost) {
      State state = strengthened(first_, boost, rules_);
      while (!state.ending && !(may_give_up(rules) && is_hopeless(state))) {
        round_.play(state, rounds_between_checks, {.budget = &budget});
      }
      if (state.ending && is_success(state, rules)) {
        return state;
      }
    }
    return std::nullopt;
  }

 private:
  State first_;
  VariantRound round_;
  Rules rules_;
};

}  // namespace

std::unique_ptr<Simulator> make_simulator(const State& first, const Rules& battle_rules,
                                          Kernel kernel) {
  if (kernel != Kernel::plain && battle_rules == Rules{} && !first.ending &&
      first.roster->type_count <= tuned::SortedRound::max_types) {
    return tuned::make_tuned_simulator(first, kernels_for(kernel));
  }
  return std::make_unique<VariantSimulator>(first, battle_rules);
}

}  // namespace skirmish::armies
