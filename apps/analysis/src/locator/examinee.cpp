#include "locator/examinee.hpp"

#include <algorithm>
#include <utility>

#include "skirmish/internal/feed_proof.hpp"

namespace skirmish::app {
namespace {

void keep_end(std::string& output) {
  constexpr std::size_t most_kept = 2000;
  output = output.substr(output.size() - std::min(output.size(), most_kept));
}

}  // namespace

bool Examinee::has_time(double share) const { return spent_ + slowest_ < share * time_limit_; }

Run Examinee::run(const std::string& input, Seconds limit) {
  ++runs_;
  spent_ += std::chrono::steady_clock::now() - last_run_;
  Run result = (*runner_)(with_end(input, presentation_.end), limit);
  spent_ += result.time;
  last_run_ = std::chrono::steady_clock::now();
  return result;
}

std::vector<Attempt> Examinee::get_to_know(const std::vector<Exercise>& all) {
  std::vector<Lesson> lessons;
  const auto has_hung = [&] { return lessons.front().run.end > Run::End::crashed; };
  while (lessons.empty() || (lessons.size() < all.size() && !has_hung() && has_time())) {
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
  return {with_end(input, presentation_.end), expected, found, std::move(run)};
}

}  // namespace skirmish::app
