#include "skirmish/internal/kernel_step.hpp"

#include <utility>

#include "cave/variant_round.hpp"
#include "kernels/kernels.hpp"

namespace skirmish::cave {

State step_with_kernel(const State& state, const Rules& rules, Kernel kernel,
                       const Observer<Event>& observer) {
  if (kernel == Kernel::plain || state.ending) {
    return step(state, rules, observer);
  }
  observer.charge(2 * std::ssize(state.map->squares));
  State next = state;
  History history = history_of(state);
  VariantRound(*state.map, rules, kernels_for(kernel).make_router(*state.map))
      .play(next, history, observer);
  return with_history(std::move(next), std::move(history));
}

}  // namespace skirmish::cave
