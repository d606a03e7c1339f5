#pragma once

// The rules by name, so that an event can say which of them it did not follow.

#include <cstdint>
#include <string>
#include <string_view>

namespace skirmish {

/// The rules of the two games.
enum class Rule : std::uint8_t {
  reading,
  turn_order,
  when_to_move,
  obstacles,
  destination,
  step,
  victim,
  choosing_order,
  eligible_targets,
  target,
  attack_order,
  damage,
  kills,
  death,
  ending,
  score,
  search,
};

/// Such as "turn-order".
[[nodiscard]] std::string_view name_of(Rule rule);

/// In an event of a battle under other rules: that an overrule changed a decision which led to it.
struct Overruled {
  Rule rule = Rule::reading;
  std::string_view decision;  ///< Its name.
  std::string does;           ///< The overrule's own account of itself.

  bool operator==(const Overruled&) const = default;
};

}  // namespace skirmish
