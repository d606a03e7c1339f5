#include "answer_reader.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "answer_places.hpp"

namespace skirmish::app {

AnswerReader::AnswerReader(const std::optional<std::string>& pattern) : scanner_(pattern) {}

void AnswerReader::learn(std::span<const Lesson> lessons) {
  const bool always_crashes = std::ranges::all_of(
      lessons, [](const Lesson& lesson) { return lesson.run.end == Run::End::crashed; });
  usual_end_ = always_crashes ? Run::End::crashed : Run::End::finished;
  places_ = find_answer_places(lessons, scanner_, usual_end_);
}

bool AnswerReader::has_answer_near_end(std::size_t part) const {
  return std::ranges::any_of(places_.at(part), [](const AnswerPlace& place) {
    return place.is_from_last && place.lens != Lens::two_lines;
  });
}

std::string AnswerReader::describe(std::size_t part) const {
  return answers(part) ? "is " + places_.at(part).front().wording : "was not found in its output";
}

/// In one pass, and without holding the numbers, since a real input's output may be very long.
std::vector<std::optional<std::int64_t>> AnswerReader::numbers_at(
    std::span<const AnswerPlace> places, const Run& run, std::optional<std::int64_t> truth) const {
  std::vector<std::deque<std::int64_t>> nearest(places.size());
  scanner_.scan(run, places.front().source, [&](const PrintedNumber& number) {
    for (std::size_t index = 0; index < places.size(); ++index) {
      const AnswerPlace& place = places[index];
      std::deque<std::int64_t>& kept = nearest[index];
      if (number.look(place.lens) == place.look && (!place.is_in_list || number.value == truth)) {
        kept.insert(place.is_from_last ? kept.begin() : kept.end(), number.value);
        kept.resize(std::min(kept.size(), place.distance + 1));
      }
    }
  });
  std::vector<std::optional<std::int64_t>> numbers(places.size());
  for (std::size_t index = 0; index < places.size(); ++index) {
    const AnswerPlace& place = places[index];
    if (nearest[index].size() > place.distance &&
        (!place.is_from_last || is_complete(run, usual_end_))) {
      numbers[index] = nearest[index].back();
    }
  }
  return numbers;
}

AnswerReader::Answers AnswerReader::read(const Run& run, const Answers& truth) {
  Answers found;
  for (std::size_t part = 0; part < found.size(); ++part) {
    std::vector<AnswerPlace>& places = places_.at(part);
    if (places.empty()) {
      continue;
    }
    const auto numbers = numbers_at(places, run, truth.at(part));
    std::vector<AnswerPlace> true_places;
    for (std::size_t index = 0; index < places.size(); ++index) {
      if (numbers[index] && numbers[index] == truth.at(part)) {
        true_places.push_back(places[index]);
      }
    }
    found.at(part) = true_places.empty() ? numbers.front() : truth.at(part);
    // A run that broke off has no last number, which does not count against such places.
    if (!true_places.empty() && is_complete(run, usual_end_)) {
      places = std::move(true_places);
    }
  }
  return found;
}

std::vector<std::int64_t> AnswerReader::numbers_in(const Run& run) const {
  std::vector<std::int64_t> numbers;
  for (const Source source : {Source::output, Source::errors, Source::products}) {
    scanner_.scan(run, source,
                  [&](const PrintedNumber& number) { numbers.push_back(number.value); });
  }
  std::ranges::sort(numbers);
  return numbers;
}

}  // namespace skirmish::app
