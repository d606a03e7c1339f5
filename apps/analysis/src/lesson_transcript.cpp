#include "lesson_transcript.hpp"

#include <algorithm>

namespace skirmish::app {
namespace {

/// A smaller number may be the same in all lessons by chance, as a count of rounds is.
constexpr std::int64_t least_unmistakable = 1000;
/// A number this many times smaller than the right answer is something else, such as hit points.
constexpr std::int64_t widest_miss = 10;

std::size_t common_preamble(std::span<const LessonTranscript> transcripts) {
  if (transcripts.size() < 2) {
    return 0;
  }
  std::span<const PrintedNumber> common = transcripts.front().numbers;
  for (const LessonTranscript& each : transcripts) {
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

const PrintedNumber* LessonTranscript::at(const AnswerPlace& place) const {
  const auto kind = kinds.find({place.lens, place.look});
  if (kind == kinds.end() || place.distance >= kind->second.size() ||
      (place.is_from_last && !is_complete)) {
    return nullptr;
  }
  return kind
      ->second[place.is_from_last ? kind->second.size() - 1 - place.distance : place.distance];
}

bool LessonTranscript::is_in_preamble(const PrintedNumber& number) const {
  return std::cmp_less(&number - numbers.data(), preamble);
}

bool LessonTranscript::is_right(std::size_t part, std::int64_t value) const {
  const auto& answer = lesson->parts.at(part);
  return answer && answer->right == value;
}

bool LessonTranscript::is_expected(std::size_t part, std::int64_t value) const {
  const auto& answer = lesson->parts.at(part);
  return is_right(part, value) ||
         (answer && !is_right(1 - part, value) && std::ranges::count(answer->plausible, value) > 0);
}

bool LessonTranscript::is_answer(std::size_t part, std::int64_t value) const {
  return stated.at(part) ? stated.at(part) == value : is_expected(part, value);
}

bool LessonTranscript::is_credible(std::size_t part, const PrintedNumber& number) const {
  const auto& answer = lesson->parts.at(part);
  return answer && number.value >= answer->right / widest_miss && !number.is_called_otherwise &&
         !is_in_preamble(number) && !is_answer(1 - part, number.value) &&
         std::ranges::count(lesson->decoys, number.value) == 0 && number.value != lesson->advantage;
}

std::optional<std::int64_t> LessonTranscript::labelled_answer(
    std::size_t part, std::optional<std::size_t> PrintedNumber::* label) const {
  std::optional<std::int64_t> answer;
  for (const PrintedNumber& number : numbers) {
    if (number.*label == part && is_expected(part, number.value)) {
      return std::nullopt;
    }
    // Trials of part 2 come after the battle of part 1, and may bear its label.
    const bool is_declared = number.is_all_after_label && number.label == part &&
                             lesson->parts.at(part) && !is_in_preamble(number) &&
                             !is_answer(1 - part, number.value);
    if (number.*label == part && (part == 1 || !answer) &&
        (is_declared || is_credible(part, number))) {
      answer = number.value;
    }
  }
  return answer;
}

std::optional<std::int64_t> LessonTranscript::declared_answer(std::size_t part) const {
  const auto last = std::ranges::find_if(numbers.rbegin(), numbers.rend(), [&](const auto& number) {
    return (number.label ? number.label : number.heading) == part && number.stands_out &&
           !number.is_called_otherwise && !is_in_preamble(number) &&
           !is_answer(1 - part, number.value) &&
           std::ranges::count(lesson->decoys, number.value) == 0;
  });
  return last == numbers.rend() || !lesson->parts.at(part) ? std::nullopt
                                                           : std::optional(last->value);
}

std::optional<std::int64_t> LessonTranscript::advantage_as_answer() const {
  const auto is_given_out = [&](const PrintedNumber& number) {
    const bool closes_output =
        &number == &numbers.back() && number.stands_out && !number.is_called_otherwise;
    return number.value == lesson->advantage && (number.label == 1 || closes_output);
  };
  return lesson->parts[1] && std::ranges::any_of(numbers, is_given_out) ? lesson->advantage
                                                                        : std::nullopt;
}

AnswerReader::Answers LessonTranscript::closing_answers(std::array<bool, 2> is_sought) const {
  const auto lone = [&](std::size_t part, std::size_t distance) -> std::optional<std::int64_t> {
    const PrintedNumber* const number =
        at({.look = any_look, .is_from_last = true, .distance = distance});
    const auto could_be = [&](const PrintedNumber* other) { return is_credible(part, *other); };
    const bool is_lone =
        number != nullptr && (number->stands_out || number->is_called_answer) &&
        number->label.value_or(part) == part && could_be(number) &&
        std::ranges::count_if(kinds.at({Lens::line, number->look(Lens::line)}), could_be) <= 2;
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

std::vector<LessonTranscript> transcribe(std::span<const Lesson> lessons,
                                         const NumberScanner& scanner, Run::End usual_end,
                                         Source source) {
  std::vector<LessonTranscript> transcripts;
  for (const Lesson& lesson : lessons) {
    transcripts.push_back({&lesson, is_complete(lesson.run, usual_end)});
    scanner.scan(lesson.run, source, [&](const PrintedNumber& number) {
      transcripts.back().numbers.push_back(number);
    });
  }
  const std::size_t preamble = common_preamble(transcripts);
  for (LessonTranscript& each : transcripts) {
    each.preamble = preamble;
    for (const PrintedNumber& number : each.numbers) {
      for (std::size_t lens = 0; lens < lens_count; ++lens) {
        if (const std::size_t look = number.looks.at(lens); look != 0) {
          each.kinds[{static_cast<Lens>(lens), look}].push_back(&number);
        }
      }
    }
  }
  return transcripts;
}

}  // namespace skirmish::app
