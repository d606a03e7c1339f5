#include "skirmish/trace.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "skirmish/internal/scenario.hpp"

namespace skirmish {

template <Battle Game>
Trace<Game>::Trace(const typename Game::Model& model, const TraceOptions<Game>& options)
    : options_(options) {
  if (options.to && *options.to < model.rounds) {
    throw std::invalid_argument("this battle resumes after round " + std::to_string(model.rounds));
  }
  const std::int64_t from = std::max(options.from.value_or(0), model.rounds);
  const auto state =
      from > model.rounds + 1
          ? Solver<Game>(model, options.solver).state_after(from - model.rounds - 1, options.rules)
          : start(model, options.rules);
  opening_ = {state, {}, state};
  if (!state.ending) {
    return;
  }
  if (from > model.rounds) {
    throw std::invalid_argument("there is no round " + std::to_string(from) +
                                ": the battle ends after " + std::to_string(state.rounds) +
                                (state.rounds == 1 ? " full round" : " full rounds"));
  }
  opening_.outcome = outcome(state, options.rules);
}

template <Battle Game>
Trace<Game>::Iterator::Iterator(const Round<Game>& opening, const TraceOptions<Game>& options)
    : now_(Timeline(opening.after, options.rules).begin()),
      round_(opening),
      options_(options),
      budget_(options.solver.budget, options.solver.heartbeat) {
  ++*this;
}

template <Battle Game>
typename Trace<Game>::Iterator& Trace<Game>::Iterator::operator++() {
  past_end_ = round_.outcome || (options_.to && round_.after.rounds >= *options_.to);
  if (!past_end_) {
    round_ = app::next_round(now_, options_.rules, options_.detail, budget_, app::every_event);
  }
  return *this;
}

template class Trace<cave::Game>;
template class Trace<armies::Game>;

Trace<cave::Game> trace(const cave::Model& model, const TraceOptions<cave::Game>& options) {
  return {model, options};
}

Trace<armies::Game> trace(const armies::Model& model, const TraceOptions<armies::Game>& options) {
  return {model, options};
}

}  // namespace skirmish
