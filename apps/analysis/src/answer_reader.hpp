#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "printed_numbers.hpp"
#include "skirmish/run.hpp"

namespace skirmish::app {

/// A solver's run on an input whose answers are unmistakable: large, and unlike any other number of
/// this lesson or the next. Lessons teach most if they differ in all else too: in the winner, the
/// rounds, the survivors and the number of trials that part 2 takes.
struct Lesson {
  struct Answer {
    std::int64_t right = 0;
    std::vector<std::int64_t> plausible = {};  ///< What likely bugs would give instead.
  };

  Run run;
  std::array<std::optional<Answer>, 2> parts;  ///< Nothing for a part that is not asked for.
  std::vector<std::int64_t> decoys = {};       ///< No answers: the power or boost, the rounds.
};

/// Where an answer stands: among the numbers that look alike through one lens, at a fixed distance
/// from the first or the last.
struct AnswerPlace {
  bool is_in_errors = false;
  Lens lens = Lens::none;
  std::size_t look = 0;
  bool is_from_last = false;
  std::size_t distance = 0;
  std::string wording = {};  ///< "the last number in the last line like 'Outcome: # * # = #'"
};

using AnswerPlaces = std::array<std::optional<AnswerPlace>, 2>;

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

  /// Forgets what it knew. A place must hold an answer in two lessons, or in the only one.
  void learn(std::span<const Lesson> lessons);

  [[nodiscard]] bool answers(std::size_t part) const { return places_.at(part).has_value(); }

  /// A sentence for the user, such as "Part 2 was not found in its output."
  [[nodiscard]] std::string describe(std::size_t part) const;

  /// A run that crashed or hung still gives what it had answered by then.
  [[nodiscard]] Answers read(const Run& run) const;

 private:
  NumberScanner scanner_;
  AnswerPlaces places_;
  Run::End usual_end_ = Run::End::finished;
};

}  // namespace skirmish::app
