#include "log/tie.hpp"

#include <vector>

namespace skirmish::logs {
namespace {

constexpr std::int8_t furthest_label = 8;

std::vector<Tie> list_ties() {
  using enum Tie::Kind;
  // A side that is named after a number is named before the next.
  std::vector<Tie> ties = {{map_row}, {side}, {side, 1}, {order}};
  for (std::int8_t distance = 1; distance <= furthest_label; ++distance) {
    for (const Tie::Kind label : {first_label, second_label}) {
      for (std::int8_t origin = -1; origin <= 1; ++origin) {
        ties.push_back({label, static_cast<std::int8_t>(-distance), origin});
        ties.push_back({label, distance, origin});
      }
    }
  }
  return ties;
}

}  // namespace

int Tie::true_tag(const Fact& fact, std::size_t position) const {
  switch (kind) {
    case Kind::none:
      return 0;
    case Kind::first_label:
      return fact.labels[0] + origin;
    case Kind::second_label:
    case Kind::map_row:
      return fact.labels[1] + origin;
    case Kind::side:
      return fact.side;
    case Kind::order:
      break;
  }
  return static_cast<int>(position);
}

std::optional<int> Tie::logged_tag(const Cursor& cursor, std::size_t position) const {
  const auto& numbers = cursor.field().log->numbers;
  const std::ptrdiff_t index = static_cast<std::ptrdiff_t>(cursor.index()) + offset;
  if (index >= std::ssize(numbers)) {
    return std::nullopt;
  }
  if (index < 0) {
    return INT32_MIN;
  }
  const grammar::LogNumber& number = numbers[static_cast<std::size_t>(index)];
  switch (kind) {
    case Kind::none:
      return 0;
    case Kind::first_label:
    case Kind::second_label:
      return number.value;
    case Kind::map_row:
      return number.map_row;
    case Kind::side:
      return number.side;
    case Kind::order:
      break;
  }
  return static_cast<int>(position);
}

std::span<const Tie> possible_ties() {
  static const std::vector<Tie> ties = list_ties();
  return ties;
}

}  // namespace skirmish::logs
