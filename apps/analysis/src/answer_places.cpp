#include "answer_places.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "lesson_transcript.hpp"
#include "printed_line.hpp"

namespace skirmish::app {
namespace {

/// How far from the first or the last of its kind an answer may stand.
constexpr std::size_t farthest_place = 4;

std::string ordinal_of(bool is_from_last, std::size_t distance) {
  if (is_from_last && distance == 0) {
    return "last";
  }
  constexpr std::array<const char*, 4> endings = {"th", "st", "nd", "rd"};
  const std::size_t count = distance + 1;
  const std::size_t ending = count % 10 > 3 || count % 100 / 10 == 1 ? 0 : count % 10;
  return (distance == 0 ? "first" : std::to_string(count) + endings.at(ending)) +
         (is_from_last ? " last" : "");
}

/// What speaks for a place, the weightiest first.
struct PlaceMerit {
  std::size_t answers = 0;
  bool is_labelled = false;
  bool is_called_answer = false;
  std::size_t right_answers = 0;
  const PrintedNumber* number = nullptr;  ///< In the first lesson. Results follow their workings.
  bool has_lens = false;
  int nearness = 0;

  auto operator<=>(const PlaceMerit&) const = default;
};

/// Studies one stream of all the lessons.
class PlaceFinder {
 public:
  PlaceFinder(std::span<const Lesson> lessons, const NumberScanner& scanner, Run::End usual_end,
              bool is_in_errors)
      : is_in_errors_(is_in_errors),
        has_pattern_(scanner.has_pattern()),
        transcripts_(transcribe(lessons, scanner, usual_end, is_in_errors)) {}

  /// Where the expected numbers stand, unless the solver labels others as its answers.
  void learn(AnswerPlaces& places) {
    if (has_pattern_ && has_a_match_for_each_part()) {
      take_matches_in_order(places);
      return;
    }
    for (LessonTranscript& each : transcripts_) {
      each.stated = {each.labelled_answer(0, &PrintedNumber::label),
                     each.labelled_answer(1, &PrintedNumber::label)};
    }
    fill(places);
  }

  /// For the parts of a solver that is wrong in ways that we did not foresee.
  void learn_unforeseen(AnswerPlaces& places) {
    if (has_pattern_) {
      take_matches_in_order(places);
      return;
    }
    for (LessonTranscript& each : transcripts_) {
      const AnswerReader::Answers closing =
          each.closing_answers({!places[0] && is_asked(0), !places[1]});
      for (const std::size_t part : {0U, 1U}) {
        const auto headed = each.labelled_answer(part, &PrintedNumber::heading);
        if (!places.at(part) && !each.stated.at(part)) {
          each.stated.at(part) = headed ? headed : closing.at(part);
        }
      }
    }
    fill(places);
  }

 private:
  [[nodiscard]] bool is_asked(std::size_t part) const {
    return std::ranges::any_of(transcripts_, [&](const LessonTranscript& each) {
      return each.lesson->parts.at(part).has_value();
    });
  }

  /// Nothing unless the lessons confirm the place.
  [[nodiscard]] std::optional<PlaceMerit> merit_of(const AnswerPlace& place,
                                                   std::size_t part) const {
    PlaceMerit merit = {.number = transcripts_.front().at(place),
                        .has_lens = place.lens != Lens::none};
    std::size_t asked = 0;
    std::size_t credible = 0;
    for (const LessonTranscript& each : transcripts_) {
      const PrintedNumber* const number = each.at(place);
      asked += each.lesson->parts.at(part) ? 1U : 0U;
      if (number != nullptr && each.is_answer(part, number->value) &&
          !each.is_in_preamble(*number)) {
        ++merit.answers;
        merit.is_labelled = number->label == part;
        merit.is_called_answer = number->is_called_answer;
        merit.right_answers += each.is_right(part, number->value) ? 1U : 0U;
      } else if (number != nullptr && each.is_credible(part, *number)) {
        ++credible;
      }
    }
    const bool is_wrong_elsewhere =
        merit.right_answers == 1 && credible + 1 == asked && place.distance == 0;
    return merit.answers >= std::clamp<std::size_t>(asked, 1, 2) || is_wrong_elsewhere
               ? std::optional(merit)
               : std::nullopt;
  }

  [[nodiscard]] std::optional<std::pair<PlaceMerit, AnswerPlace>> best_place(
      std::size_t part) const {
    std::optional<std::pair<PlaceMerit, AnswerPlace>> best;
    const auto consider = [&](const AnswerPlace& place, std::size_t remoteness) {
      if (std::optional<PlaceMerit> merit = merit_of(place, part)) {
        merit->nearness = -static_cast<int>(remoteness);
        best = !best || *merit > best->first ? std::pair(*merit, place) : best;
      }
    };
    for (const auto& [kind, examples] : kinds_with_answers(part)) {
      // Counting from the first also serves a run that breaks off, but far from it the count may be
      // the same in all lessons by chance.
      for (std::size_t distance = 0; distance <= farthest_place; ++distance) {
        consider({is_in_errors_, kind.first, kind.second, false, examples + distance},
                 2 * distance);
        consider({is_in_errors_, kind.first, kind.second, true, distance}, (4 * distance) + 3);
      }
    }
    return best;
  }

  /// Each with how many of its numbers are in the preamble.
  [[nodiscard]] std::map<LensAndLook, std::size_t> kinds_with_answers(std::size_t part) const {
    std::map<LensAndLook, std::size_t> found;
    for (const LessonTranscript& each : transcripts_) {
      for (const auto& [kind, numbers] : each.kinds) {
        if (std::ranges::any_of(numbers, [&](const PrintedNumber* number) {
              return each.is_answer(part, number->value);
            })) {
          found[kind] = static_cast<std::size_t>(std::ranges::count_if(
              numbers, [&](const PrintedNumber* number) { return each.is_in_preamble(*number); }));
        }
      }
    }
    return found;
  }

  void fill(AnswerPlaces& places) const {
    std::array found = {best_place(0), best_place(1)};
    if (found[0] && found[1] && found[0]->first.number != nullptr &&
        found[0]->first.number == found[1]->first.number) {
      found.at(found[0]->first.right_answers >= found[1]->first.right_answers ? 1 : 0).reset();
    }
    for (const std::size_t part : {0U, 1U}) {
      if (!places.at(part) && found.at(part)) {
        places.at(part) = worded(found.at(part)->second);
      }
    }
  }

  [[nodiscard]] std::size_t most_numbers() const {
    std::size_t most = 0;
    for (const LessonTranscript& each : transcripts_) {
      most = std::max(most, each.numbers.size());
    }
    return most;
  }

  [[nodiscard]] bool has_a_match_for_each_part() const {
    return most_numbers() == (is_asked(0) && is_asked(1) ? 2 : 1);
  }

  /// Two matches are the two parts. Of more, the last are meant.
  void take_matches_in_order(AnswerPlaces& places) const {
    const std::size_t matches = most_numbers();
    const bool wants_both = is_asked(0) && is_asked(1);
    // Beside an answer that was recognised, a varying number of other matches are trials or rounds.
    if ((places[0] || places[1]) && matches > 2 &&
        std::ranges::any_of(transcripts_, [&](const LessonTranscript& each) {
          return each.numbers.size() != matches;
        })) {
      return;
    }
    for (const std::size_t part : {0U, 1U}) {
      AnswerPlace place = {is_in_errors_, Lens::none, any_look, matches > 2};
      if (wants_both || matches == 2) {
        place.distance = place.is_from_last ? 1 - part : part;
      }
      const bool is_free = std::ranges::any_of(transcripts_, [&](const LessonTranscript& each) {
        const auto& other = places.at(1 - part);
        return each.at(place) != nullptr && (!other || each.at(*other) != each.at(place));
      });
      if (!places.at(part) && is_asked(part) && is_free) {
        places.at(part) = worded(place);
      }
    }
  }

  [[nodiscard]] AnswerPlace worded(AnswerPlace place) const {
    const LessonTranscript& each = *std::ranges::find_if(
        transcripts_, [&](const LessonTranscript& one) { return one.at(place) != nullptr; });
    const PrintedNumber& number = *each.at(place);
    const std::string nth = "the " + ordinal_of(place.is_from_last, place.distance);
    const std::string shape = printed_shape(number.line);
    if (place.lens == Lens::none) {
      place.wording = nth + (has_pattern_ ? " match of the pattern" : " number");
    } else if (shape == "#") {
      place.wording = nth + " number with a line to itself";
    } else {
      place.wording = "the " + ordinal_of(true, number.numbers_after) + " number in " + nth +
                      " line like '" + shape + "'";
    }
    if (place.lens == Lens::two_lines) {
      place.wording += " after a line like '" + printed_shape(number.line_before) + "'";
    }
    place.wording += is_in_errors_ ? ", on standard error" : "";
    return place;
  }

  bool is_in_errors_;
  bool has_pattern_;
  std::vector<LessonTranscript> transcripts_;
};

}  // namespace

AnswerPlaces find_answer_places(std::span<const Lesson> lessons, const NumberScanner& scanner,
                                Run::End usual_end) {
  AnswerPlaces places;
  PlaceFinder output(lessons, scanner, usual_end, false);
  PlaceFinder errors(lessons, scanner, usual_end, true);
  output.learn(places);
  errors.learn(places);
  output.learn_unforeseen(places);
  return places;
}

}  // namespace skirmish::app
