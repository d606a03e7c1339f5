#pragma once

// How a log says whose number it prints: by a square, a side or a group's number beside it.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "logs/quantities.hpp"
#include "logs/slices.hpp"

namespace skirmish::logs {

struct OwnerTag {
  enum class Kind : std::uint8_t {
    none,
    first_label,  ///< Another number is the first of `BattleNumber::labels`.
    second_label,
    map_row,  ///< The number stands beside its unit's row of a map.
    side,     ///< The name of its side is next to it.
    order,    ///< The log lists a batch in the battle's own order.
  };

  Kind kind = Kind::none;
  std::int8_t distance = 0;  ///< To the number that has the tag, in the order of the text.
  std::int8_t origin = 0;    ///< What the log adds to a label.

  [[nodiscard]] bool is_a_number() const {
    return kind == Kind::first_label || kind == Kind::second_label;
  }

  /// The tag of a number that has this position in its batch.
  [[nodiscard]] int in_battle(const BattleNumber& number, std::size_t position) const;
  /// The one that the log has with a value, or none if the log ends before it.
  [[nodiscard]] std::optional<int> in_log(const Cursor& cursor, std::size_t position) const;
};

/// Every tag that a log might have, the nearest first.
[[nodiscard]] std::vector<OwnerTag> possible_tags();

}  // namespace skirmish::logs
