#include "check/answers/calibration_output.hpp"

#include <algorithm>

namespace skirmish::app {
namespace {

/// A smaller number may be the same in all runs by chance, as a count of rounds is.
constexpr std::int64_t least_unmistakable = 1000;
/// A number this many times smaller than the right answer is something else, such as hit points.
constexpr std::int64_t widest_miss = 10;

std::size_t common_preamble(std::span<const CalibrationOutput> outputs) {
  if (outputs.size() < 2) {
    return 0;
  }
  std::span<const PrintedNumber> common = outputs.front().numbers;
  for (const CalibrationOutput& each : outputs) {
    common = {common.begin(), std::ranges::mismatch(common, each.numbers, {}, &PrintedNumber::value,
                                                    &PrintedNumber::value)
                                  .in1};
  }
  while (!common.empty() && common.back().value < least_unmistakable) {
    common = common.first(common.size() - 1);
  }
  return common.size();
}

}  // namespace

const PrintedNumber* CalibrationOutput::at(const AnswerPosition& position) const {
  const auto kind = kinds.find({position.context, position.hash});
  if (kind == kinds.end() || position.distance >= kind->second.size() ||
      (position.is_from_last && !is_complete)) {
    return nullptr;
  }
  return kind->second[position.is_from_last ? kind->second.size() - 1 - position.distance
                                            : position.distance];
}

bool CalibrationOutput::is_in_preamble(const PrintedNumber& number) const {
  return std::cmp_less(&number - numbers.data(), preamble);
}

bool CalibrationOutput::is_right(std::size_t part, std::int64_t value) const {
  const auto& answer = calibration->parts.at(part);
  return answer && answer->right == value;
}

bool CalibrationOutput::is_expected(std::size_t part, std::int64_t value) const {
  const auto& answer = calibration->parts.at(part);
  return is_right(part, value) ||
         (answer && !is_right(1 - part, value) && std::ranges::count(answer->plausible, value) > 0);
}

bool CalibrationOutput::is_answer(std::size_t part, std::int64_t value) const {
  return stated.at(part) ? stated.at(part) == value : is_expected(part, value);
}

bool CalibrationOutput::is_unclaimed(std::size_t part, const PrintedNumber& number) const {
  return calibration->parts.at(part) && !is_in_preamble(number) &&
         !is_answer(1 - part, number.value);
}

bool CalibrationOutput::is_other_figure(const PrintedNumber& number) const {
  return number.is_called_otherwise ||
         std::ranges::count(calibration->other_figures, number.value) > 0;
}

bool CalibrationOutput::is_credible(std::size_t part, const PrintedNumber& number) const {
  return is_unclaimed(part, number) && !is_other_figure(number) &&
         number.value != calibration->advantage &&
         number.value >= calibration->parts.at(part)->right / widest_miss;
}

std::optional<std::int64_t> CalibrationOutput::labelled_answer(std::size_t part) const {
  std::optional<std::int64_t> answer;
  for (const PrintedNumber& number : numbers) {
    if (number.label != part) {
      continue;
    }
    if (is_expected(part, number.value)) {
      return std::nullopt;
    }
    if ((number.is_all_after_label && is_unclaimed(part, number)) || is_credible(part, number)) {
      answer = number.value;
    }
  }
  return answer;
}

std::optional<std::int64_t> CalibrationOutput::declared_answer(std::size_t part) const {
  const auto last = std::ranges::find_if(numbers.rbegin(), numbers.rend(), [&](const auto& number) {
    const bool is_under_its_name = (number.label ? number.label : number.heading) == part;
    return is_under_its_name && number.stands_out && is_unclaimed(part, number) &&
           !is_other_figure(number);
  });
  return last == numbers.rend() ? std::nullopt : std::optional(last->value);
}

std::optional<std::int64_t> CalibrationOutput::advantage_as_answer() const {
  const auto is_given_out = [&](const PrintedNumber& number) {
    const bool closes_output =
        &number == &numbers.back() && number.stands_out && !number.is_called_otherwise;
    return number.value == calibration->advantage && (number.label == 1 || closes_output);
  };
  return calibration->parts[1] && std::ranges::any_of(numbers, is_given_out)
             ? calibration->advantage
             : std::nullopt;
}

AnswerReader::Answers CalibrationOutput::closing_answers(std::array<bool, 2> is_sought) const {
  const auto lone = [&](std::size_t part, std::size_t distance) -> std::optional<std::int64_t> {
    const PrintedNumber* const number =
        at({.hash = no_context_hash, .is_from_last = true, .distance = distance});
    const auto could_be = [&](const PrintedNumber* other) { return is_credible(part, *other); };
    const bool is_lone = number != nullptr && number->stands_out &&
                         number->label.value_or(part) == part && could_be(number) &&
                         std::ranges::count_if(
                             kinds.at({Context::line, number->hash(Context::line)}), could_be) <= 2;
    return is_lone ? std::optional(number->value) : std::nullopt;
  };
  if (!is_sought[0]) {
    return {std::nullopt, lone(1, 0)};
  }
  if (!is_sought[1]) {
    return {lone(0, 0) ? lone(0, 0) : lone(0, 1), std::nullopt};
  }
  if (lone(0, 1) && (lone(0, 0) || lone(1, 0)) && lone(0, 1) != lone(0, 0)) {
    return {lone(0, 1), lone(1, 0)};
  }
  return {lone(0, 0), std::nullopt};
}

std::vector<CalibrationOutput> read_outputs(std::span<const CalibrationRun> runs,
                                            const NumberScanner& scanner, Run::End usual_end,
                                            NumberSource source) {
  std::vector<CalibrationOutput> outputs;
  for (const CalibrationRun& calibration : runs) {
    outputs.push_back({&calibration, is_complete(calibration.run, usual_end)});
    scanner.scan(calibration.run, source,
                 [&](const PrintedNumber& number) { outputs.back().numbers.push_back(number); });
  }
  const std::size_t preamble = common_preamble(outputs);
  for (CalibrationOutput& each : outputs) {
    each.preamble = preamble;
    for (const PrintedNumber& number : each.numbers) {
      for (std::size_t context = 0; context < context_count; ++context) {
        if (const std::size_t hash = number.hashes.at(context); hash != 0) {
          each.kinds[{static_cast<Context>(context), hash}].push_back(&number);
        }
      }
    }
  }
  return outputs;
}

}  // namespace skirmish::app
