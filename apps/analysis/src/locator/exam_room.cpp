#include "locator/exam_room.hpp"

#include <concepts>
#include <string>
#include <utility>

#include "locator/resizing.hpp"

namespace skirmish::app {
namespace {

// Wall changes no battle, so a cave is padded only as it is written. More groups do change one.

cave::Model as_fought(const cave::Model& model, bool /*real_size*/) { return model; }
armies::Model as_fought(const armies::Model& model, bool real_size) {
  return real_size ? at_real_size(model) : model;
}

template <class Model>
std::string as_written(const Model& model, bool real_size) {
  return text_of_probe(real_size ? at_real_size(model) : model);
}

}  // namespace

template <Battle Game>
bool ExamRoom<Game>::is_asked(std::size_t part) const {
  return !options_->part || std::cmp_equal(*options_->part, part + 1);
}

template <Battle Game>
Examinee::Exercise ExamRoom<Game>::exercise_for(std::size_t probe, bool real_size) {
  const Model& model = laboratory_->model(probe);
  Solver solver(model);
  const Trial<Game> least = solver.part2().value();
  Lesson lesson = {{}, {}, {least.advantage, least.outcome.rounds, solver.part1().rounds}};
  for (std::size_t part = 0; part < lesson.parts.size(); ++part) {
    if (!is_asked(part)) {
      continue;
    }
    Lesson::Answer& answer = lesson.parts.at(part).emplace();
    answer.right = laboratory_->answer(probe, {}, part).value();
    for (std::size_t habit = 0; habit < Game::mistakes().size(); ++habit) {
      // A line that is lost for want of a line break must not pass for a plausible bug.
      const Number other = Game::mistakes()[habit].breaks == Rule::reading
                               ? std::nullopt
                               : laboratory_->answer(probe, {habit}, part);
      if (other && other != answer.right && other != least.advantage) {
        answer.plausible.push_back(*other);
      }
    }
  }
  return {as_written(model, real_size), std::move(lesson)};
}

template <Battle Game>
std::vector<std::size_t> ExamRoom<Game>::get_to_know(const std::vector<Model>& lessons) {
  std::vector<std::size_t> probes;
  std::vector<Examinee::Exercise> exercises;
  const bool real_size = examinee_.presentation().real_size;
  for (const Model& lesson : lessons) {
    probes.push_back(laboratory_->add(as_fought(lesson, real_size)));
    exercises.push_back(exercise_for(probes.back(), real_size));
  }
  std::vector<Attempt> attempts = examinee_.get_to_know(exercises);
  probes.resize(attempts.size());
  for (std::size_t index = 0; index < probes.size(); ++index) {
    attempts_.emplace(probes[index], std::move(attempts[index]));
  }
  return probes;
}

template <Battle Game>
std::optional<std::size_t> ExamRoom<Game>::admit(const Model& model, Fitness needed) {
  const Model fought = as_fought(model, examinee_.presentation().real_size);
  return fitness_of(fought) >= needed ? std::optional(laboratory_->add(fought)) : std::nullopt;
}

template <Battle Game>
bool ExamRoom<Game>::can_shrink() const {
  return std::same_as<Game, cave::Game> || !examinee_.presentation().real_size;
}

template <Battle Game>
const Attempt& ExamRoom<Game>::attempt(std::size_t probe, std::string_view purpose,
                                       bool is_real_input) {
  if (!has_attempted(probe)) {
    if (options_->on_progress) {
      options_->on_progress(std::string(purpose) + ": run " + std::to_string(examinee_.runs() + 1));
    }
    const auto truth = [&](std::size_t part) {
      return is_asked(part) ? laboratory_->answer(probe, {}, part) : std::nullopt;
    };
    const bool pads = examinee_.presentation().real_size && !is_real_input;
    attempts_.emplace(probe, examinee_.attempt(as_written(laboratory_->model(probe), pads),
                                               {truth(0), truth(1)}, is_real_input));
  }
  return attempts_.at(probe);
}

template <Battle Game>
Observation ExamRoom<Game>::observation(std::size_t probe) const {
  const Attempt& attempt = attempts_.at(probe);
  const bool has_hung = attempt.run.end > Run::End::crashed && !attempt.is_real_input;
  Observation seen = {probe, {}};
  for (std::size_t part = 0; part < seen.replies.size(); ++part) {
    if (attempt.found.at(part) || (attempt.expected.at(part) && has_hung)) {
      seen.replies.at(part) = Reply(attempt.found.at(part));
    }
  }
  return seen;
}

template class ExamRoom<cave::Game>;
template class ExamRoom<armies::Game>;

}  // namespace skirmish::app
