#pragma once

// How a log says whose number it prints: by a square, a side or a group's number beside it.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "log/fields.hpp"
#include "log/quantities.hpp"

namespace skirmish::logs {

struct Tie {
  enum class Kind : std::uint8_t {
    none,
    first_label,  ///< Another number is the first of `Fact::labels`.
    second_label,
    map_row,  ///< The number stands beside its unit's row of a map.
    side,     ///< The name of its side is next to it.
    order,    ///< The log lists a state in the order of the facts.
  };

  Kind kind = Kind::none;
  std::int8_t offset = 0;  ///< To the number that has the tag, in the order of the text.
  std::int8_t origin = 0;  ///< What the log adds to a label.

  [[nodiscard]] bool binds() const { return kind != Kind::none; }
  [[nodiscard]] bool is_to_a_number() const {
    return kind == Kind::first_label || kind == Kind::second_label;
  }

  /// The tag that goes with a fact, which has this position in its batch.
  [[nodiscard]] int true_tag(const Fact& fact, std::size_t position) const;
  /// The one that the log has with a value, or none if the log ends before it.
  [[nodiscard]] std::optional<int> logged_tag(const Cursor& cursor, std::size_t position) const;
};

/// Every tie that a log might have, the nearest first.
[[nodiscard]] std::span<const Tie> possible_ties();

}  // namespace skirmish::logs
