#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "check/answers/answer_reader.hpp"

namespace skirmish::app {

using NumberKind = std::pair<Context, std::size_t>;

/// The numbers in one stream of one run, and what each of them could be.
struct CalibrationOutput {
  using Alike = std::vector<const PrintedNumber*>;

  const CalibrationRun* calibration = nullptr;
  bool is_complete = false;
  std::vector<PrintedNumber> numbers = {};
  std::map<NumberKind, Alike> kinds = {};  ///< Points into `numbers`.
  /// How many numbers come before any that depends on the input: a solver's own examples, say.
  std::size_t preamble = 0;
  /// By part: what the solver gives out as its answer, though we expected no such number.
  AnswerReader::Answers stated = {};

  [[nodiscard]] const PrintedNumber* at(const AnswerPosition& position) const;
  [[nodiscard]] bool is_in_preamble(const PrintedNumber& number) const;

  [[nodiscard]] bool is_right(std::size_t part, std::int64_t value) const;
  /// Right, or plausible.
  [[nodiscard]] bool is_expected(std::size_t part, std::int64_t value) const;
  /// Stated, or else expected.
  [[nodiscard]] bool is_answer(std::size_t part, std::int64_t value) const;
  /// The part is asked for, and the number is neither in the preamble nor the other part's answer.
  [[nodiscard]] bool is_unclaimed(std::size_t part, const PrintedNumber& number) const;
  /// Such as the rounds, by its value or by the word beside it.
  [[nodiscard]] bool is_other_figure(const PrintedNumber& number) const;
  /// Whether it could be a wrong answer, for all that we know.
  [[nodiscard]] bool is_credible(std::size_t part, const PrintedNumber& number) const;

  /// A number under the part's name, if no expected one is. It must be credible, or be all that
  /// follows the name.
  [[nodiscard]] std::optional<std::int64_t> labelled_answer(std::size_t part) const;
  /// The number that has a line under the part's name to itself, however unlikely an answer it is.
  [[nodiscard]] std::optional<std::int64_t> declared_answer(std::size_t part) const;
  /// The attack power or boost, if that is given out as the answer to part 2.
  [[nodiscard]] std::optional<std::int64_t> advantage_as_answer() const;
  /// The one or two lone numbers with which the output ends, as the sought parts in order.
  [[nodiscard]] AnswerReader::Answers closing_answers(std::array<bool, 2> is_sought) const;
};

[[nodiscard]] std::vector<CalibrationOutput> read_outputs(std::span<const CalibrationRun> runs,
                                                          const NumberScanner& scanner,
                                                          Run::End usual_end, NumberSource source);

}  // namespace skirmish::app
