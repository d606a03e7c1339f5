#include "answer_places.hpp"

#include <algorithm>
#include <functional>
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

using RatedPlace = std::pair<PlaceMerit, AnswerPlace>;

/// Studies one source in all the lessons. Each way to learn fills in only the parts that have no
/// place yet.
class PlaceFinder {
 public:
  PlaceFinder(std::span<const Lesson> lessons, const NumberScanner& scanner, Run::End usual_end,
              Source source)
      : source_(source),
        has_pattern_(scanner.has_pattern()),
        transcripts_(transcribe(lessons, scanner, usual_end, source)) {}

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
    const std::array is_sought = {places[0].empty() && is_asked(0), places[1].empty()};
    learn_stated(places, [&](const LessonTranscript& each, std::size_t part) {
      const auto headed = each.labelled_answer(part, &PrintedNumber::heading);
      return headed ? headed : each.closing_answers(is_sought).at(part);
    });
    learn_stated(places, &LessonTranscript::declared_answer);
  }

  /// For a solver that leaves the multiplying to its owner. If it goes on to print a number that
  /// could be its own product, that one is its answer, so its factors prove nothing.
  void learn_products(AnswerPlaces& places, const PlaceFinder& output) const {
    AnswerPlaces products = places;
    fill(products);
    for (const std::size_t part : {0U, 1U}) {
      const auto& found = products.at(part);
      if (!found.empty() && !output.has_credible_number_from(*this, found.front(), part)) {
        places.at(part) = found;
      }
    }
  }

  /// For a solver that prints every trial of a range, whatever comes of them.
  void learn_list(AnswerPlaces& places) const {
    for (const PrintedNumber& number : transcripts_.front().numbers) {
      if (!places[1].empty() || !transcripts_.front().is_right(1, number.value)) {
        continue;
      }
      const LensAndLook kind = {Lens::line, number.look(Lens::line)};
      const auto lists_answer = [&](const LessonTranscript& each) {
        return each.kinds.contains(kind) &&
               std::ranges::any_of(each.kinds.at(kind), [&](const PrintedNumber* other) {
                 return each.is_right(1, other->value);
               });
      };
      if (transcripts_.size() > 1 && std::ranges::all_of(transcripts_, lists_answer)) {
        places[1] = {{source_, kind.first, kind.second, false, 0, true,
                      "looked for among the lines like '" + printed_shape(number.line) + "'"}};
      }
    }
  }

  void learn_advantage_as_answer(AnswerPlaces& places) {
    learn_stated(places, [](const LessonTranscript& each, std::size_t part) {
      return part == 1 ? each.advantage_as_answer() : std::nullopt;
    });
  }

 private:
  /// `stated(transcript, part)` is what the solver gives out as its answer.
  void learn_stated(AnswerPlaces& places, const auto& stated) {
    for (LessonTranscript& each : transcripts_) {
      const AnswerReader::Answers numbers = {std::invoke(stated, each, std::size_t{0}),
                                             std::invoke(stated, each, std::size_t{1})};
      for (const std::size_t part : {0U, 1U}) {
        if (places.at(part).empty() && !each.stated.at(part)) {
          each.stated.at(part) = numbers.at(part);
        }
      }
    }
    fill(places);
  }

  /// In the line of another finder's place, or after it.
  [[nodiscard]] bool has_credible_number_from(const PlaceFinder& other, const AnswerPlace& place,
                                              std::size_t part) const {
    const LessonTranscript& first = transcripts_.front();
    const PrintedNumber* const start = other.transcripts_.front().at(place);
    return start != nullptr && std::ranges::any_of(first.numbers, [&](const PrintedNumber& number) {
             return number.line.data() >= start->line.data() && first.is_credible(part, number);
           });
  }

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

  /// Those that the lessons confirm, the best first.
  [[nodiscard]] std::vector<RatedPlace> rated_places(std::size_t part) const {
    std::vector<RatedPlace> rated;
    const auto consider = [&](const AnswerPlace& place, std::size_t remoteness) {
      if (std::optional<PlaceMerit> merit = merit_of(place, part)) {
        merit->nearness = -static_cast<int>(remoteness);
        rated.emplace_back(*merit, place);
      }
    };
    for (const auto& [kind, examples] : kinds_with_answers(part)) {
      // Counting from the first also serves a run that breaks off, but far from it the count may be
      // the same in all lessons by chance.
      for (std::size_t distance = 0; distance <= farthest_place; ++distance) {
        consider({source_, kind.first, kind.second, false, examples + distance}, 2 * distance);
        consider({source_, kind.first, kind.second, true, distance}, (4 * distance) + 3);
      }
    }
    std::ranges::stable_sort(rated, std::greater{}, &RatedPlace::first);
    return rated;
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

  [[nodiscard]] bool hold_the_same_numbers(const AnswerPlace& one, const AnswerPlace& other) const {
    return std::ranges::all_of(
        transcripts_, [&](const LessonTranscript& each) { return each.at(one) == each.at(other); });
  }

  void fill(AnswerPlaces& places) const {
    std::array found = {rated_places(0), rated_places(1)};
    if (!found[0].empty() && !found[1].empty()) {
      const PlaceMerit& first = found[0].front().first;
      const PlaceMerit& second = found[1].front().first;
      if (first.number != nullptr && first.number == second.number) {
        found.at(first.right_answers >= second.right_answers ? 1 : 0).clear();
      }
    }
    for (const std::size_t part : {0U, 1U}) {
      if (!places.at(part).empty()) {
        continue;
      }
      for (const auto& [merit, place] : found.at(part)) {
        if (hold_the_same_numbers(place, found.at(part).front().second)) {
          places.at(part).push_back(worded(place));
        }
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
    if ((!places[0].empty() || !places[1].empty()) && matches > 2 &&
        std::ranges::any_of(transcripts_, [&](const LessonTranscript& each) {
          return each.numbers.size() != matches;
        })) {
      return;
    }
    for (const std::size_t part : {0U, 1U}) {
      AnswerPlace place = {source_, Lens::none, any_look, matches > 2};
      if (wants_both || matches == 2) {
        place.distance = place.is_from_last ? 1 - part : part;
      }
      const bool is_free = std::ranges::any_of(transcripts_, [&](const LessonTranscript& each) {
        const auto& other = places.at(1 - part);
        return each.at(place) != nullptr &&
               (other.empty() || each.at(other.front()) != each.at(place));
      });
      if (places.at(part).empty() && is_asked(part) && is_free) {
        places.at(part) = {worded(place)};
      }
    }
  }

  [[nodiscard]] AnswerPlace worded(AnswerPlace place) const {
    const LessonTranscript& each = *std::ranges::find_if(
        transcripts_, [&](const LessonTranscript& one) { return one.at(place) != nullptr; });
    const PrintedNumber& number = *each.at(place);
    const std::string nth = "the " + ordinal_of(place.is_from_last, place.distance);
    const std::string shape = printed_shape(number.line);
    if (source_ == Source::products) {
      place.wording = "the product of its rounds and hit points, from a line like '" + shape + "'";
      return place;
    }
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
    place.wording += source_ == Source::errors ? ", on standard error" : "";
    return place;
  }

  Source source_;
  bool has_pattern_;
  std::vector<LessonTranscript> transcripts_;
};

}  // namespace

AnswerPlaces find_answer_places(std::span<const Lesson> lessons, const NumberScanner& scanner,
                                Run::End usual_end) {
  AnswerPlaces places;
  PlaceFinder output(lessons, scanner, usual_end, Source::output);
  PlaceFinder errors(lessons, scanner, usual_end, Source::errors);
  output.learn(places);
  errors.learn(places);
  output.learn_unforeseen(places);
  if (!scanner.has_pattern() && (places[0].empty() || places[1].empty())) {
    PlaceFinder(lessons, scanner, usual_end, Source::products).learn_products(places, output);
    output.learn_list(places);
    output.learn_advantage_as_answer(places);
  }
  return places;
}

}  // namespace skirmish::app
