#include "check/run_history.hpp"

#include <algorithm>
#include <concepts>
#include <utility>

#include "inputs/resizing.hpp"
#include "skirmish/internal/feed_proof.hpp"

namespace skirmish::app {
namespace {

// Wall changes no battle, so a cave is padded only as it is written. More groups do change one.

std::optional<cave::Model> as_fought(const cave::Model& model, const Presentation& presentation) {
  const bool is_too_empty = presentation.crowded && !is_crowded(model);
  return is_too_empty ? std::nullopt : std::optional(model);
}

std::optional<armies::Model> as_fought(const armies::Model& model,
                                       const Presentation& presentation) {
  return presentation.real_size ? at_real_size(model) : model;
}

bool is_users_own(InputSize size) { return size == InputSize::real || size == InputSize::endless; }

void keep_end(std::string& output) {
  constexpr std::size_t most_kept = 2000;
  output = output.substr(output.size() - std::min(output.size(), most_kept));
}

}  // namespace

template <class Model>
std::optional<std::size_t> part_beyond(const Bound& bound, const Model& model) {
  const auto part_if = [](bool is_beyond, std::size_t part) {
    return is_beyond ? std::optional(part) : std::nullopt;
  };
  Solver solver(model);
  if (bound.setting == Setting::fixed_advantage) {
    const bool has_answer =
        bound.reports_losses
            ? solver.part1(with_advantage(RulesOf<Model>{}, bound.number)).answer.has_value()
            : !solver.wins(bound.number, bound.number).empty();
    return part_if(!has_answer, bound.part);
  }
  if (bound.setting == Setting::round_limit && solver.part1().rounds > bound.number) {
    return 0;
  }
  const auto least = solver.part2();
  if (!least) {
    return 1;
  }
  const bool bounds_search = bound.setting == Setting::search_end;
  return part_if((bounds_search ? least->advantage : least->outcome.rounds) > bound.number, 1);
}

template <Battle Game>
std::optional<std::size_t> RunHistory<Game>::part_beyond_bounds(const Model& model) const {
  std::optional<std::size_t> first;
  for (const Bound& bound : bounds_) {
    const auto part = part_beyond(bound, model);
    if (part && (!first || part < first)) {
      first = part;
    }
  }
  return first;
}

template <Battle Game>
std::optional<std::size_t> RunHistory<Game>::part_beyond_bounds(std::size_t probe) const {
  return part_beyond_bounds(predictions_->model(probe));
}

template <Battle Game>
bool RunHistory<Game>::is_asked(std::size_t part) const {
  return !options_->part || std::cmp_equal(*options_->part, part + 1);
}

template <Battle Game>
std::optional<std::size_t> RunHistory<Game>::admit(const Model& model, Suitability needed) {
  const std::optional<Model> fought = as_fought(model, presentation());
  const bool is_fit =
      fought && (needed == Suitability::unsuitable || suitability_of(*fought) >= needed);
  return is_fit && !part_beyond_bounds(*fought) ? std::optional(predictions_->add(*fought))
                                                : std::nullopt;
}

template <Battle Game>
bool RunHistory<Game>::can_shrink() const {
  return std::same_as<Game, cave::Game> ? !presentation().crowded : !presentation().real_size;
}

template <Battle Game>
std::string RunHistory<Game>::text_of(std::size_t probe, InputSize size) const {
  const Model& model = predictions_->model(probe);
  const bool pads = presentation().real_size && !is_users_own(size);
  return with_end(text_of_probe(pads ? at_real_size(model) : model), presentation().end);
}

template <Battle Game>
void RunHistory<Game>::expect(std::size_t probe, InputSize size) {
  if (!has_attempted(probe)) {
    solver_.expect(text_of(probe, size), size);
  }
}

template <Battle Game>
Run RunHistory<Game>::run(std::size_t probe, std::string_view purpose, InputSize size) {
  return solver_.run(text_of(probe, size), size, purpose);
}

template <Battle Game>
Attempt RunHistory<Game>::attempt_from(Run run, std::size_t probe, InputSize size) {
  Attempt attempt = {.input = text_of(probe, size),
                     .is_real_input = is_users_own(size),
                     .is_large = size != InputSize::small};
  for (const std::size_t part : {0U, 1U}) {
    const bool is_left_out = !is_asked(part) || (!answers(part) && answers(1 - part));
    if (!is_left_out) {
      attempt.expected.at(part) = predictions_->answer(probe, {}, part);
    }
  }
  attempt.found = reader_.read(run, attempt.expected);
  for (const std::size_t part : {0U, 1U}) {
    if (!attempt.expected.at(part)) {
      attempt.found.at(part).reset();
    }
    // A solver that knows its owner's answer may print that one in other words, as "test passed".
    const bool may_be_reworded = is_users_own(size) && run.end == Run::End::finished &&
                                 attempt.expected.at(part) && !attempt.found.at(part);
    if (may_be_reworded && reader_.says_anew(run, attempt.expected.at(part).value())) {
      attempt.found.at(part) = attempt.expected.at(part);
    }
  }
  keep_end(run.output);
  keep_end(run.errors);
  attempt.run = std::move(run);
  return attempt;
}

template <Battle Game>
const Attempt& RunHistory<Game>::keep(std::size_t probe, Run run, InputSize size) {
  return attempts_[probe] = attempt_from(std::move(run), probe, size);
}

/// A hang has been repeated already.
template <Battle Game>
void RunHistory<Game>::repeat_alone(std::size_t probe) {
  const Attempt& first = attempts_.at(probe);
  if (have_runs_interfered_ || !first.run.has_ended() || queue_->was_alone(first.input)) {
    return;
  }
  const Attempt second = attempt_from(solver_.repeat_alone(first), probe, InputSize::small);
  have_runs_interfered_ = second.found != first.found || second.run.end != first.run.end;
}

template <Battle Game>
const Attempt& RunHistory<Game>::attempt(std::size_t probe, std::string_view purpose,
                                         InputSize size) {
  return has_attempted(probe) ? attempts_.at(probe) : keep(probe, run(probe, purpose, size), size);
}

template <Battle Game>
Observation RunHistory<Game>::observation(std::size_t probe) const {
  const Attempt& attempt = attempts_.at(probe);
  const bool has_hung = !attempt.run.has_ended() && !attempt.is_large;
  const std::size_t parts = part_beyond_bounds(probe).value_or(2);
  Observation seen = {probe, {}};
  for (std::size_t part = 0; part < parts; ++part) {
    if (attempt.found.at(part) || (attempt.expected.at(part) && has_hung && parts == 2)) {
      seen.replies.at(part) = Reply(attempt.found.at(part));
    }
  }
  return seen;
}

template <Battle Game>
std::optional<std::size_t> RunHistory<Game>::unexplained_part(std::size_t probe,
                                                              const MistakeSet& mistakes) const {
  const Attempt& attempt = attempts_.at(probe);
  if (attempt.passed()) {
    return std::nullopt;
  }
  const Observation seen = observation(probe);
  if (const auto part = first_unexplained_part(*predictions_, seen, mistakes)) {
    return part;
  }
  // Where a known fault leaves it with no answer, a solver may hang, crash or print nothing.
  const auto has_no_answer = [&](std::size_t part) {
    return attempt.expected.at(part) && !predictions_->answer(probe, mistakes, part);
  };
  if (attempt.is_unfinished() || part_beyond_bounds(probe) || has_no_answer(0) ||
      has_no_answer(1)) {
    return std::nullopt;
  }
  for (const std::size_t part : {0U, 1U}) {
    if (attempt.expected.at(part) && !attempt.found.at(part)) {
      return part;
    }
  }
  return attempt.run.end == Run::End::finished ? std::nullopt : std::optional<std::size_t>(1);
}

template std::optional<std::size_t> part_beyond(const Bound&, const cave::Model&);
template std::optional<std::size_t> part_beyond(const Bound&, const armies::Model&);
template class RunHistory<cave::Game>;
template class RunHistory<armies::Game>;

}  // namespace skirmish::app
