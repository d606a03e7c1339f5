#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "answer_reader.hpp"
#include "skirmish/check.hpp"

namespace skirmish::app {

/// Somebody's solver: how it wants its input, where it prints its answers, and how long it may
/// take.
class Examinee {
 public:
  /// An input, and all of its lesson but the run.
  struct Exercise {
    std::string input;
    Lesson lesson;
  };

  Examinee(const Runner& runner, Presentation presentation,
           const std::optional<std::string>& pattern, Seconds run_limit, Seconds time_limit)
      : runner_(&runner),
        reader_(pattern),
        presentation_(presentation),
        run_limit_(run_limit),
        time_limit_(time_limit) {}

  /// Learns where the answers stand, and returns the exercises' attempts as they then read.
  std::vector<Attempt> get_to_know(const std::vector<Exercise>& all);

  /// An expected answer is dropped if the solver does not answer that part.
  [[nodiscard]] Attempt attempt(const std::string& input, const AnswerReader::Answers& expected,
                                bool is_real_input = false);

  /// Whether another run would end within this share of the time.
  [[nodiscard]] bool has_time(double share = 1) const;

  [[nodiscard]] const Presentation& presentation() const { return presentation_; }
  [[nodiscard]] const AnswerReader& reader() const { return reader_; }
  [[nodiscard]] std::size_t runs() const { return runs_; }

 private:
  [[nodiscard]] Run run(const std::string& input, Seconds limit);
  [[nodiscard]] Attempt read(const std::string& input, AnswerReader::Answers expected,
                             Run run) const;

  const Runner* runner_;
  AnswerReader reader_;
  Presentation presentation_;
  Seconds run_limit_;
  Seconds time_limit_;
  /// In the runs and between them. A run tells its own time, which leaves out any suspension.
  Seconds spent_ = {};
  std::chrono::steady_clock::time_point last_run_ = std::chrono::steady_clock::now();
  Seconds slowest_ = {};  ///< Of the runs that ended by themselves.
  std::size_t runs_ = 0;
};

}  // namespace skirmish::app
