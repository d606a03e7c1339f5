#include "check/answers/answer_reader.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "check/answers/answer_positions.hpp"

namespace skirmish::app {

AnswerReader::AnswerReader(const std::optional<std::string>& pattern) : scanner_(pattern) {}

void AnswerReader::learn(std::span<const CalibrationRun> runs) {
  const bool always_crashes = std::ranges::all_of(runs, [](const CalibrationRun& calibration) {
    return calibration.run.end == Run::End::crashed;
  });
  usual_end_ = always_crashes ? Run::End::crashed : Run::End::finished;
  positions_ = find_answer_positions(runs, scanner_, usual_end_);
  said_before_.clear();
  for (const CalibrationRun& calibration : runs) {
    for (const NumberSource source : {NumberSource::output, NumberSource::errors}) {
      scanner_.scan(calibration.run, source, [&](const PrintedNumber& printed) {
        said_before_.emplace(printed.hash(Context::lead_in), printed.value);
      });
    }
  }
}

bool AnswerReader::says_anew(const Run& run, std::int64_t number) const {
  bool is_said = false;
  for (const NumberSource source : {NumberSource::output, NumberSource::errors}) {
    scanner_.scan(run, source, [&](const PrintedNumber& printed) {
      is_said = is_said || (printed.value == number &&
                            !said_before_.contains({printed.hash(Context::lead_in), number}));
    });
  }
  return is_said;
}

bool AnswerReader::has_answer_near_end(std::size_t part) const {
  return std::ranges::any_of(positions_.at(part), [](const AnswerPosition& position) {
    return position.is_from_last && position.context != Context::two_lines;
  });
}

std::string AnswerReader::describe(std::size_t part) const {
  return answers(part) ? "is " + positions_.at(part).front().wording
                       : "was not found in its output";
}

/// In one pass, and without holding the numbers, since a real input's output may be very long.
std::vector<std::optional<std::int64_t>> AnswerReader::numbers_at(
    std::span<const AnswerPosition> positions, const Run& run,
    std::optional<std::int64_t> truth) const {
  std::vector<std::deque<std::int64_t>> nearest(positions.size());
  scanner_.scan(run, positions.front().source, [&](const PrintedNumber& number) {
    for (std::size_t index = 0; index < positions.size(); ++index) {
      const AnswerPosition& position = positions[index];
      std::deque<std::int64_t>& kept = nearest[index];
      if (number.hash(position.context) == position.hash &&
          (!position.is_in_list || number.value == truth)) {
        kept.insert(position.is_from_last ? kept.begin() : kept.end(), number.value);
        kept.resize(std::min(kept.size(), position.distance + 1));
      }
    }
  });
  std::vector<std::optional<std::int64_t>> numbers(positions.size());
  for (std::size_t index = 0; index < positions.size(); ++index) {
    const AnswerPosition& position = positions[index];
    if (nearest[index].size() > position.distance &&
        (!position.is_from_last || is_complete(run, usual_end_))) {
      numbers[index] = nearest[index].back();
    }
  }
  return numbers;
}

AnswerReader::Answers AnswerReader::read(const Run& run, const Answers& truth) {
  Answers found;
  for (std::size_t part = 0; part < found.size(); ++part) {
    std::vector<AnswerPosition>& positions = positions_.at(part);
    if (positions.empty()) {
      continue;
    }
    const auto numbers = numbers_at(positions, run, truth.at(part));
    std::vector<AnswerPosition> true_positions;
    for (std::size_t index = 0; index < positions.size(); ++index) {
      if (numbers[index] && numbers[index] == truth.at(part)) {
        true_positions.push_back(positions[index]);
      }
    }
    found.at(part) = true_positions.empty() ? numbers.front() : truth.at(part);
    // A run that broke off has no last number, which does not count against such positions.
    if (!true_positions.empty() && is_complete(run, usual_end_)) {
      positions = std::move(true_positions);
    }
  }
  return found;
}

std::vector<std::int64_t> AnswerReader::numbers_in(const Run& run) const {
  std::vector<std::int64_t> numbers;
  for (const NumberSource source :
       {NumberSource::output, NumberSource::errors, NumberSource::products}) {
    scanner_.scan(run, source,
                  [&](const PrintedNumber& number) { numbers.push_back(number.value); });
  }
  std::ranges::sort(numbers);
  return numbers;
}

}  // namespace skirmish::app
