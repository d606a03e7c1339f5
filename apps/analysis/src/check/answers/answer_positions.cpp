#include "check/answers/answer_positions.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>
#include <vector>

#include "check/answers/calibration_output.hpp"
#include "check/answers/printed_line.hpp"

namespace skirmish::app {
namespace {

/// How far from the first or the last of its kind an answer may stand.
constexpr std::size_t farthest_position = 4;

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

/// What speaks for a position, the weightiest first.
struct PositionScore {
  std::size_t answers = 0;
  std::size_t right_answers = 0;
  /// In the first run. The later the better, since a result follows its workings.
  const PrintedNumber* number = nullptr;
  bool has_context = false;
  int nearness = 0;

  auto operator<=>(const PositionScore&) const = default;
};

using RatedPosition = std::pair<PositionScore, AnswerPosition>;

/// Studies one source in all the runs. Each way to learn fills in only the parts that have no
/// position yet.
class PositionFinder {
 public:
  PositionFinder(std::span<const CalibrationRun> runs, const NumberScanner& scanner,
                 Run::End usual_end, NumberSource source)
      : source_(source),
        has_pattern_(scanner.has_pattern()),
        outputs_(read_outputs(runs, scanner, usual_end, source)) {}

  /// Where the expected numbers stand, unless the solver labels others as its answers.
  void learn(AnswerPositions& positions) {
    if (has_pattern_ && has_a_match_for_each_part()) {
      take_matches_in_order(positions);
      return;
    }
    for (CalibrationOutput& each : outputs_) {
      each.stated = {each.labelled_answer(0), each.labelled_answer(1)};
    }
    fill(positions);
  }

  /// For the parts of a solver that is wrong in ways that we did not foresee.
  void learn_unforeseen(AnswerPositions& positions) {
    if (has_pattern_) {
      take_matches_in_order(positions);
      return;
    }
    learn_stated(positions, &CalibrationOutput::declared_answer);
    const std::array is_sought = {positions[0].empty() && is_asked(0), positions[1].empty()};
    learn_stated(positions, [&](const CalibrationOutput& each, std::size_t part) {
      return each.closing_answers(is_sought).at(part);
    });
  }

  /// For a solver that leaves the multiplying to its owner. If it goes on to print a number that
  /// could be its own product, that one is its answer, so its factors prove nothing.
  void learn_products(AnswerPositions& positions, const PositionFinder& output) const {
    AnswerPositions products = positions;
    fill(products);
    for (const std::size_t part : {0U, 1U}) {
      const auto& found = products.at(part);
      if (!found.empty() && !output.has_credible_number_from(*this, found.front(), part)) {
        positions.at(part) = found;
      }
    }
  }

  /// For a solver that prints every trial of a range, whatever comes of them.
  void learn_list(AnswerPositions& positions) const {
    for (const PrintedNumber& number : outputs_.front().numbers) {
      if (!positions[1].empty() || !outputs_.front().is_right(1, number.value)) {
        continue;
      }
      const NumberKind kind = {Context::line, number.hash(Context::line)};
      const auto lists_answer = [&](const CalibrationOutput& each) {
        return each.kinds.contains(kind) &&
               std::ranges::any_of(each.kinds.at(kind), [&](const PrintedNumber* other) {
                 return each.is_right(1, other->value);
               });
      };
      if (outputs_.size() > 1 && std::ranges::all_of(outputs_, lists_answer)) {
        positions[1] = {{source_, kind.first, kind.second, false, 0, true,
                         "looked for among the lines like '" + printed_shape(number.line) + "'"}};
      }
    }
  }

  void learn_advantage_as_answer(AnswerPositions& positions) {
    learn_stated(positions, [](const CalibrationOutput& each, std::size_t part) {
      return part == 1 ? each.advantage_as_answer() : std::nullopt;
    });
  }

 private:
  /// `stated(output, part)` is what the solver gives out as its answer.
  void learn_stated(AnswerPositions& positions, const auto& stated) {
    for (CalibrationOutput& each : outputs_) {
      const AnswerReader::Answers numbers = {std::invoke(stated, each, std::size_t{0}),
                                             std::invoke(stated, each, std::size_t{1})};
      for (const std::size_t part : {0U, 1U}) {
        if (positions.at(part).empty() && !each.stated.at(part)) {
          each.stated.at(part) = numbers.at(part);
        }
      }
    }
    fill(positions);
  }

  /// In the line of another finder's position, or after it.
  [[nodiscard]] bool has_credible_number_from(const PositionFinder& other,
                                              const AnswerPosition& position,
                                              std::size_t part) const {
    const CalibrationOutput& first = outputs_.front();
    const PrintedNumber* const start = other.outputs_.front().at(position);
    return start != nullptr && std::ranges::any_of(first.numbers, [&](const PrintedNumber& number) {
             return number.line.data() >= start->line.data() && first.is_credible(part, number);
           });
  }

  [[nodiscard]] bool is_asked(std::size_t part) const {
    return std::ranges::any_of(outputs_, [&](const CalibrationOutput& each) {
      return each.calibration->parts.at(part).has_value();
    });
  }

  /// Nothing unless the runs confirm the position.
  [[nodiscard]] std::optional<PositionScore> score_of(const AnswerPosition& position,
                                                      std::size_t part) const {
    PositionScore score = {.number = outputs_.front().at(position),
                           .has_context = position.context != Context::none};
    std::size_t asked = 0;
    std::size_t credible = 0;
    for (const CalibrationOutput& each : outputs_) {
      const PrintedNumber* const number = each.at(position);
      asked += each.calibration->parts.at(part) ? 1U : 0U;
      if (number != nullptr && each.is_answer(part, number->value) &&
          !each.is_in_preamble(*number)) {
        ++score.answers;
        score.right_answers += each.is_right(part, number->value) ? 1U : 0U;
      } else if (number != nullptr && each.is_credible(part, *number)) {
        ++credible;
      }
    }
    const bool is_wrong_elsewhere =
        score.right_answers == 1 && credible + 1 == asked && position.distance == 0;
    return score.answers >= std::clamp<std::size_t>(asked, 1, 2) || is_wrong_elsewhere
               ? std::optional(score)
               : std::nullopt;
  }

  /// Those that the runs confirm, the best first.
  [[nodiscard]] std::vector<RatedPosition> rated_positions(std::size_t part) const {
    std::vector<RatedPosition> rated;
    const auto consider = [&](const AnswerPosition& position, std::size_t remoteness) {
      if (std::optional<PositionScore> score = score_of(position, part)) {
        score->nearness = -static_cast<int>(remoteness);
        rated.emplace_back(*score, position);
      }
    };
    for (const auto& [kind, examples] : kinds_with_answers(part)) {
      // Counting from the first also serves a run that breaks off, but far from it the count may be
      // the same in all runs by chance.
      for (std::size_t distance = 0; distance <= farthest_position; ++distance) {
        consider({source_, kind.first, kind.second, false, examples + distance}, 2 * distance);
        consider({source_, kind.first, kind.second, true, distance}, (4 * distance) + 3);
      }
    }
    std::ranges::stable_sort(rated, std::greater{}, &RatedPosition::first);
    return rated;
  }

  /// Each with how many of its numbers are in the preamble.
  [[nodiscard]] std::map<NumberKind, std::size_t> kinds_with_answers(std::size_t part) const {
    std::map<NumberKind, std::size_t> found;
    for (const CalibrationOutput& each : outputs_) {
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

  [[nodiscard]] bool hold_the_same_numbers(const AnswerPosition& one,
                                           const AnswerPosition& other) const {
    return std::ranges::all_of(
        outputs_, [&](const CalibrationOutput& each) { return each.at(one) == each.at(other); });
  }

  void fill(AnswerPositions& positions) const {
    std::array found = {rated_positions(0), rated_positions(1)};
    if (!found[0].empty() && !found[1].empty()) {
      const PositionScore& first = found[0].front().first;
      const PositionScore& second = found[1].front().first;
      if (first.number != nullptr && first.number == second.number) {
        found.at(first.right_answers >= second.right_answers ? 1 : 0).clear();
      }
    }
    for (const std::size_t part : {0U, 1U}) {
      if (!positions.at(part).empty()) {
        continue;
      }
      for (const auto& [score, position] : found.at(part)) {
        if (hold_the_same_numbers(position, found.at(part).front().second)) {
          positions.at(part).push_back(worded(position));
        }
      }
    }
  }

  [[nodiscard]] std::size_t most_numbers() const {
    std::size_t most = 0;
    for (const CalibrationOutput& each : outputs_) {
      most = std::max(most, each.numbers.size());
    }
    return most;
  }

  [[nodiscard]] bool has_a_match_for_each_part() const {
    return most_numbers() == (is_asked(0) && is_asked(1) ? 2 : 1);
  }

  /// Two matches are the two parts. Of more, the last are meant.
  void take_matches_in_order(AnswerPositions& positions) const {
    const std::size_t matches = most_numbers();
    const bool wants_both = is_asked(0) && is_asked(1);
    // Beside an answer that was recognised, a varying number of other matches are trials or rounds.
    if ((!positions[0].empty() || !positions[1].empty()) && matches > 2 &&
        std::ranges::any_of(outputs_, [&](const CalibrationOutput& each) {
          return each.numbers.size() != matches;
        })) {
      return;
    }
    for (const std::size_t part : {0U, 1U}) {
      AnswerPosition position = {source_, Context::none, no_context_hash, matches > 2};
      if (wants_both || matches == 2) {
        position.distance = position.is_from_last ? 1 - part : part;
      }
      const bool is_free = std::ranges::any_of(outputs_, [&](const CalibrationOutput& each) {
        const auto& other = positions.at(1 - part);
        return each.at(position) != nullptr &&
               (other.empty() || each.at(other.front()) != each.at(position));
      });
      if (positions.at(part).empty() && is_asked(part) && is_free) {
        positions.at(part) = {worded(position)};
      }
    }
  }

  [[nodiscard]] AnswerPosition worded(AnswerPosition position) const {
    const CalibrationOutput& each = *std::ranges::find_if(
        outputs_, [&](const CalibrationOutput& one) { return one.at(position) != nullptr; });
    const PrintedNumber& number = *each.at(position);
    const std::string nth = "the " + ordinal_of(position.is_from_last, position.distance);
    const std::string shape = printed_shape(number.line);
    if (source_ == NumberSource::products) {
      position.wording =
          "the product of its rounds and hit points, from a line like '" + shape + "'";
      return position;
    }
    if (position.context == Context::none) {
      position.wording = nth + (has_pattern_ ? " match of the pattern" : " number");
    } else if (shape == "#") {
      position.wording = nth + " number with a line to itself";
    } else {
      position.wording = "the " + ordinal_of(true, number.numbers_after) + " number in " + nth +
                         " line like '" + shape + "'";
    }
    if (position.context == Context::two_lines) {
      position.wording += " after a line like '" + printed_shape(number.line_before) + "'";
    }
    position.wording += source_ == NumberSource::errors ? ", on standard error" : "";
    return position;
  }

  NumberSource source_;
  bool has_pattern_;
  std::vector<CalibrationOutput> outputs_;
};

}  // namespace

AnswerPositions find_answer_positions(std::span<const CalibrationRun> runs,
                                      const NumberScanner& scanner, Run::End usual_end) {
  AnswerPositions positions;
  PositionFinder output(runs, scanner, usual_end, NumberSource::output);
  PositionFinder errors(runs, scanner, usual_end, NumberSource::errors);
  output.learn(positions);
  errors.learn(positions);
  output.learn_unforeseen(positions);
  if (!scanner.has_pattern() && (positions[0].empty() || positions[1].empty())) {
    PositionFinder(runs, scanner, usual_end, NumberSource::products)
        .learn_products(positions, output);
    output.learn_list(positions);
    output.learn_advantage_as_answer(positions);
  }
  return positions;
}

}  // namespace skirmish::app
