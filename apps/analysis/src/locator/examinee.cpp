#include "locator/examinee.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace skirmish::app {
namespace {

using End = Presentation::End;

constexpr auto presentations = std::to_array<Presentation>({{false, End::line_break},
                                                            {true, End::line_break},
                                                            {false, End::blank_line},
                                                            {false, End::no_line_break},
                                                            {true, End::blank_line},
                                                            {true, End::no_line_break}});

/// How well a solver took to its input.
enum class Reception : std::uint8_t { none, some_answer, sensible_answer, sensible_and_ended };

Reception reception_of(const Lesson& lesson, AnswerReader& reader) {
  reader.learn(std::span(&lesson, 1));
  const AnswerReader::Answers found = reader.read(lesson.run);
  Reception best = Reception::none;
  for (std::size_t part = 0; part < found.size(); ++part) {
    const auto& answer = lesson.parts.at(part);
    if (answer && found.at(part)) {
      const bool is_sensible = found.at(part) == answer->right ||
                               std::ranges::count(answer->plausible, found.at(part)) > 0;
      // A solver that has begun to answer and then hangs has understood its input.
      const Reception sensible = lesson.run.end == Run::End::crashed
                                     ? Reception::sensible_answer
                                     : Reception::sensible_and_ended;
      best = std::max(best, is_sensible ? sensible : Reception::some_answer);
    }
  }
  return best;
}

void keep_end(std::string& output) {
  constexpr std::size_t most_kept = 2000;
  output = output.substr(output.size() - std::min(output.size(), most_kept));
}

}  // namespace

bool Examinee::has_time(double share) const { return spent_ + slowest_ < share * time_limit_; }

std::string Examinee::presented(std::string input) const {
  if (presentation_.end == End::no_line_break) {
    input.pop_back();
  }
  return presentation_.end == End::blank_line ? input + '\n' : input;
}

Run Examinee::run(const std::string& input, Seconds limit) {
  ++runs_;
  spent_ += std::chrono::steady_clock::now() - last_run_;
  Run result = (*runner_)(presented(input), limit);
  spent_ += result.time;
  last_run_ = std::chrono::steady_clock::now();
  return result;
}

Lesson Examinee::find_presentation(const Exercises& exercises, bool real_size) {
  // After two hangs the rest are tried briefly, since a solver that ends at all ends sooner.
  constexpr Seconds brief(2);
  std::optional<std::pair<Reception, Presentation>> best;
  Lesson taught;
  int hangs = 0;
  for (const Presentation& each : presentations) {
    if (best && (best->first == Reception::sensible_and_ended || !has_time(0.6))) {
      break;
    }
    if (real_size && !each.real_size) {
      continue;
    }
    presentation_ = each;
    auto [input, lesson] = exercises(each.real_size).front();
    lesson.run = run(input, hangs < 2 ? run_limit_ : std::min(run_limit_, brief));
    hangs += lesson.run.end == Run::End::timed_out ? 1 : 0;
    if (const Reception reception = reception_of(lesson, reader_);
        !best || reception > best->first) {
      best = {reception, each};
      taught = std::move(lesson);
    }
  }
  presentation_ = best.value().second;
  return taught;
}

std::vector<Attempt> Examinee::get_to_know(const Exercises& exercises, bool real_size) {
  std::vector<Lesson> lessons = {find_presentation(exercises, real_size)};
  const std::vector<Exercise> all = exercises(presentation_.real_size);
  const bool has_hung = lessons.front().run.end > Run::End::crashed;
  while (lessons.size() < all.size() && !has_hung && has_time()) {
    const Exercise& next = all[lessons.size()];
    lessons.push_back(next.lesson);
    lessons.back().run = run(next.input, run_limit_);
  }
  reader_.learn(lessons);
  std::vector<Attempt> attempts;
  for (Lesson& lesson : lessons) {
    slowest_ = std::max(slowest_, lesson.run.end > Run::End::crashed ? Seconds() : lesson.run.time);
    AnswerReader::Answers expected;
    for (std::size_t part = 0; part < expected.size(); ++part) {
      const auto& answer = lesson.parts.at(part);
      expected.at(part) = answer ? std::optional(answer->right) : std::nullopt;
    }
    attempts.push_back(read(all[attempts.size()].input, expected, std::move(lesson.run)));
  }
  return attempts;
}

Attempt Examinee::attempt(const std::string& input, const AnswerReader::Answers& expected,
                          bool is_real_input) {
  const Seconds left = time_limit_ - spent_;
  Run result = run(input, is_real_input ? std::max(left, Seconds(1)) : run_limit_);
  if (result.end <= Run::End::crashed) {
    slowest_ = std::max(slowest_, result.time);
  } else if (!is_real_input) {
    // Once it has hung, a run that takes far longer than any that ended is taken to hang too.
    run_limit_ = std::min(run_limit_, std::max(Seconds(1), 5 * slowest_));
  }
  Attempt attempt = read(input, expected, std::move(result));
  attempt.is_real_input = is_real_input;
  return attempt;
}

Attempt Examinee::read(const std::string& input, AnswerReader::Answers expected, Run run) const {
  AnswerReader::Answers found = reader_.read(run);
  for (std::size_t part = 0; part < expected.size(); ++part) {
    const bool is_left_out = !reader_.answers(part) && reader_.answers(1 - part);
    expected.at(part) = is_left_out ? std::nullopt : expected.at(part);
    found.at(part) = expected.at(part) ? found.at(part) : std::nullopt;
  }
  keep_end(run.output);
  keep_end(run.errors);
  return {presented(input), expected, found, std::move(run)};
}

}  // namespace skirmish::app
