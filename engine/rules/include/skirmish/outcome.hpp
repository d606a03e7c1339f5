#pragma once

#include <cstdint>
#include <optional>

namespace skirmish {

/// Why a battle is over.
enum class Ending : std::uint8_t {
  victory,      ///< One side is left.
  no_contact,   ///< A stalemate: a round passed in which nobody could move or attack.
  no_losses,    ///< A stalemate: a round passed in which blows fell, but none killed a unit.
  round_limit,  ///< Only under other rules: it was broken off, and all who are left are scored.
};

[[nodiscard]] constexpr bool is_stalemate(Ending ending) {
  return ending == Ending::no_contact || ending == Ending::no_losses;
}

/// The score of a battle.
template <class Side>
struct BasicOutcome {
  Ending ending = Ending::victory;
  std::optional<Side> winner;
  std::int64_t rounds = 0;             ///< The rounds that count.
  std::int64_t remaining = 0;          ///< Hit points in a cave, units in armies; both sides.
  std::optional<std::int64_t> answer;  ///< What the puzzle asks for; none in a stalemate.

  bool operator==(const BasicOutcome&) const = default;
};

}  // namespace skirmish
