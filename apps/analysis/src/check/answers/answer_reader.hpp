#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "check/answers/printed_numbers.hpp"
#include "skirmish/run.hpp"

namespace skirmish::app {

/// A solver's run on an input whose answers are unmistakable: large, and unlike any other number of
/// this run or the next. Such runs show most if they differ in all else too: in the winner, the
/// rounds, the survivors and the number of trials that part 2 takes.
struct CalibrationRun {
  struct Answer {
    std::int64_t right = 0;
    std::vector<std::int64_t> plausible = {};  ///< What likely bugs would give instead.
  };

  Run run;
  std::array<std::optional<Answer>, 2> parts;    ///< Nothing for a part that is not asked for.
  std::vector<std::int64_t> other_figures = {};  ///< No answers: the rounds, the hit points left.
  std::optional<std::int64_t> advantage = {};    ///< The attack power or boost of part 2.
};

/// Where an answer stands: among the numbers that look alike in one context, at a fixed
/// distance from the first or the last.
struct AnswerPosition {
  NumberSource source = NumberSource::output;
  Context context = Context::none;
  std::size_t hash = 0;
  bool is_from_last = false;
  std::size_t distance = 0;
  /// It may be any of its kind: the solver lists its trials, and leaves the choice to its reader.
  bool is_in_list = false;
  std::string wording = {};  ///< "the last number in the last line like 'Outcome: # * # = #'"
};

/// By part, the likeliest first. All the positions of a part held the very same number in the runs.
using AnswerPositions = std::array<std::vector<AnswerPosition>, 2>;

/// Whether the last thing that a run printed is the last that it meant to print.
[[nodiscard]] inline bool is_complete(const Run& run, Run::End usual_end) {
  return run.end == Run::End::finished || run.end == usual_end;
}

/// Learns where a solver prints its answers, and from then on reads them there and nowhere else.
/// Parts are numbered from 0.
class AnswerReader {
 public:
  using Answers = std::array<std::optional<std::int64_t>, 2>;

  /// With a pattern, only its groups or matches can be answers. Throws std::invalid_argument if it
  /// is no regular expression.
  explicit AnswerReader(const std::optional<std::string>& pattern = std::nullopt);

  /// Forgets what it knew. A position must hold an answer in two runs, or in the only one.
  void learn(std::span<const CalibrationRun> runs);

  [[nodiscard]] bool answers(std::size_t part) const { return !positions_.at(part).empty(); }

  /// Whether the answer is among the last of its kind, however many come before.
  [[nodiscard]] bool has_answer_near_end(std::size_t part) const;

  /// To follow the answer's name in a sentence, as "was not found in its output" does.
  [[nodiscard]] std::string describe(std::size_t part) const;

  /// A run that crashed or hung still gives what it had answered by then. Where a part's positions
  /// differ and some hold the true answer, those are the ones that a person would read, and the
  /// others are forgotten.
  [[nodiscard]] Answers read(const Run& run, const Answers& truth = {});

  /// Whether the run prints the number after other words than it did while the reader learnt. A
  /// solver that says "expected 123" whatever its input has not answered 123.
  [[nodiscard]] bool says_anew(const Run& run, std::int64_t number) const;

  /// Every number that could be read as an answer in the run, in rising order.
  [[nodiscard]] std::vector<std::int64_t> numbers_in(const Run& run) const;

 private:
  [[nodiscard]] std::vector<std::optional<std::int64_t>> numbers_at(
      std::span<const AnswerPosition> positions, const Run& run,
      std::optional<std::int64_t> truth) const;

  NumberScanner scanner_;
  AnswerPositions positions_;
  std::set<std::pair<std::size_t, std::int64_t>> said_before_;  ///< A lead-in, and its number.
  Run::End usual_end_ = Run::End::finished;
};

}  // namespace skirmish::app
