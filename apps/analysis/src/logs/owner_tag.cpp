#include "logs/owner_tag.hpp"

#include <array>

namespace skirmish::logs {

int OwnerTag::in_battle(const BattleNumber& number, std::size_t position) const {
  const auto [first, second] = number.labels;
  const std::array<int, 6> by_kind = {0,      first + origin, second + origin,
                                      second, number.side,    static_cast<int>(position)};
  return by_kind.at(static_cast<std::size_t>(kind));
}

std::optional<int> OwnerTag::in_log(const Cursor& cursor, std::size_t position) const {
  const auto& numbers = cursor.slice().log->numbers;
  const std::ptrdiff_t index = static_cast<std::ptrdiff_t>(cursor.index()) + distance;
  if (index >= std::ssize(numbers)) {
    return std::nullopt;
  }
  if (index < 0) {
    return INT32_MIN;
  }
  const grammar::LogNumber& number = numbers[static_cast<std::size_t>(index)];
  const std::array<int, 6> by_kind = {
      0, number.value, number.value, number.map_row, number.side, static_cast<int>(position)};
  return by_kind.at(static_cast<std::size_t>(kind));
}

std::vector<OwnerTag> possible_tags() {
  using enum OwnerTag::Kind;
  constexpr std::int8_t furthest_label = 8;
  // A side that is named after a number is named before the next.
  std::vector<OwnerTag> tags = {{map_row}, {side}, {side, 1}, {order}};
  for (std::int8_t distance = 1; distance <= furthest_label; ++distance) {
    for (const OwnerTag::Kind label : {first_label, second_label}) {
      for (std::int8_t origin = -1; origin <= 1; ++origin) {
        tags.push_back({label, static_cast<std::int8_t>(-distance), origin});
        tags.push_back({label, distance, origin});
      }
    }
  }
  return tags;
}

}  // namespace skirmish::logs
