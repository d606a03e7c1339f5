#include "armies/simulator.hpp"

#include <iterator>
#include <utility>

#include "armies/sorted_round.hpp"
#include "armies/state_edits.hpp"
#include "armies/tuned_simulator.hpp"
#include "kernels/kernels.hpp"
#include "skirmish/fold.hpp"

namespace skirmish::armies {
namespace {

class PlainSimulator final : public StateSimulator {
 public:
  explicit PlainSimulator(State first) : first_(std::move(first)) {}

 private:
  [[nodiscard]] State first_state(std::int64_t boost) const override {
    return with_boost(first_, boost);
  }

  void advance(State& state, std::int64_t rounds, Budget& budget) override {
    state = Timeline(std::move(state), PuzzleRules{}, &budget).after(rounds);
  }

  State first_;
};

}  // namespace

State StateSimulator::play(std::int64_t boost, std::int64_t rounds, Budget& budget) {
  State state = first_state(boost);
  advance(state, rounds, budget);
  return state;
}

std::optional<State> StateSimulator::first_win(std::int64_t first, std::int64_t last,
                                               const WinTest& test, Budget& budget) {
  constexpr std::int64_t rounds_between_checks = 64;
  const auto is_decided = [&](const State& state) {
    return state.ending || (test.may_give_up && is_hopeless(state));
  };
  for (std::int64_t boost = first; boost <= last; ++boost) {
    State state = first_state(boost);
    if (is_decided(state)) {
      budget.spend(1 + std::ssize(state.units));  // Or else a scan of such battles would never end.
    }
    while (!is_decided(state)) {
      advance(state, rounds_between_checks, budget);
    }
    if (state.ending && test.accepts(state)) {
      return state;
    }
  }
  return std::nullopt;
}

bool fits_tuned_kernels(const State& first) {
  return !first.ending && first.roster->type_count <= tuned::SortedRound::max_types;
}

std::unique_ptr<Simulator> make_simulator(const State& first, Kernel kernel) {
  if (kernel == Kernel::plain || !fits_tuned_kernels(first)) {
    return std::make_unique<PlainSimulator>(first);
  }
  return tuned::make_tuned_simulator(first, kernels_for(kernel));
}

}  // namespace skirmish::armies
