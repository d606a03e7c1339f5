#include "answer_reader.hpp"

#include <algorithm>
#include <deque>

#include "answer_places.hpp"

namespace skirmish::app {

AnswerReader::AnswerReader(const std::optional<std::string>& pattern) : scanner_(pattern) {}

void AnswerReader::learn(std::span<const Lesson> lessons) {
  const bool always_crashes = std::ranges::all_of(
      lessons, [](const Lesson& lesson) { return lesson.run.end == Run::End::crashed; });
  usual_end_ = always_crashes ? Run::End::crashed : Run::End::finished;
  places_ = find_answer_places(lessons, scanner_, usual_end_);
}

std::string AnswerReader::describe(std::size_t part) const {
  const std::optional<AnswerPlace>& place = places_.at(part);
  return "Part " + std::to_string(part + 1) +
         (place ? " is " + place->wording : " was not found in its output") + '.';
}

AnswerReader::Answers AnswerReader::read(const Run& run) const {
  const auto number_at = [&](const AnswerPlace& place) -> std::optional<std::int64_t> {
    std::deque<std::int64_t> nearest;
    scanner_.scan(place.is_in_errors ? run.errors : run.output, [&](const PrintedNumber& number) {
      if (number.look(place.lens) == place.look) {
        place.is_from_last ? nearest.push_front(number.value) : nearest.push_back(number.value);
        nearest.resize(std::min(nearest.size(), place.distance + 1));
      }
    });
    return nearest.size() > place.distance ? std::optional(nearest.back()) : std::nullopt;
  };
  Answers found;
  for (std::size_t part = 0; part < found.size(); ++part) {
    const std::optional<AnswerPlace>& place = places_.at(part);
    if (place && (!place->is_from_last || is_complete(run, usual_end_))) {
      found.at(part) = number_at(*place);
    }
  }
  return found;
}

}  // namespace skirmish::app
