#pragma once

// What each game calls things.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "report/json.hpp"
#include "report/text.hpp"
#include "skirmish/solve.hpp"

namespace skirmish::app {

struct Words {
  std::string_view battle;
  std::string_view title;
  std::string_view advantage;
  std::string_view advantage_key;
  std::string_view advantage_option;
  std::string_view strength;  ///< In the singular.
  std::string_view strength_key;
  std::array<std::string_view, 2> sides;
  std::array<std::string_view, 2> side_keys;
  std::string_view wins;
  std::string_view goal;  ///< What the least advantage does.
};

template <class Game>
inline constexpr Words words = {};
template <>
inline constexpr Words words<cave::Game> = {.battle = "cave",
                                            .title = "the cave (day 15)",
                                            .advantage = "attack power",
                                            .advantage_key = "attack_power",
                                            .advantage_option = "--elf-power",
                                            .strength = "hit point",
                                            .strength_key = "hit_points",
                                            .sides = {"Elves", "Goblins"},
                                            .side_keys = {"elves", "goblins"},
                                            .wins = "win",
                                            .goal = "saves every elf"};
template <>
inline constexpr Words words<armies::Game> = {.battle = "armies",
                                              .title = "the armies (day 24)",
                                              .advantage = "boost",
                                              .advantage_key = "boost",
                                              .advantage_option = "--boost",
                                              .strength = "unit",
                                              .strength_key = "units",
                                              .sides = {"Immune System", "Infection"},
                                              .side_keys = {"immune_system", "infection"},
                                              .wins = "wins",
                                              .goal = "lets the immune system win"};

[[nodiscard]] constexpr const Words& words_of(cave::Side /*side*/) { return words<cave::Game>; }
[[nodiscard]] constexpr const Words& words_of(armies::Side /*side*/) { return words<armies::Game>; }

template <class Side>
[[nodiscard]] std::string_view name_of(Side side) {
  return words_of(side).sides.at(static_cast<std::size_t>(side));
}
template <class Side>
[[nodiscard]] std::string_view key_of(Side side) {
  return words_of(side).side_keys.at(static_cast<std::size_t>(side));
}
template <class Side>
[[nodiscard]] Ink ink_of(Side side) {
  return side == Side{} ? Ink::ally : Ink::foe;
}

[[nodiscard]] inline std::string_view letter_of(cave::Side side) {
  return side == cave::Side::elves ? "E" : "G";
}
/// "3,4".
[[nodiscard]] std::string text_of(cave::Position at);
/// "elf at 3,4".
[[nodiscard]] std::string text_of(const cave::Unit& unit);
/// "Infection group 2".
[[nodiscard]] std::string text_of(armies::GroupId group);
/// The number, or "none".
[[nodiscard]] std::string text_of(std::optional<std::int64_t> answer);

/// "no boost lets the immune system win".
template <Battle Game>
[[nodiscard]] std::string no_advantage_wins() {
  return formatted("no {} {}", words<Game>.advantage, words<Game>.goal);
}

/// "least boost that lets the immune system win".
template <Battle Game>
[[nodiscard]] std::string least_that_wins() {
  return formatted("least {} that {}", words<Game>.advantage, words<Game>.goal);
}

/// "boost 12".
template <Battle Game>
[[nodiscard]] std::string text_of_advantage(std::int64_t advantage) {
  return formatted("{} {}", words<Game>.advantage, advantage);
}

/// A sentence, without its full stop.
template <class Side>
[[nodiscard]] std::string describe(const BasicOutcome<Side>& outcome);

/// Adds the keys of an outcome other than "answer".
template <class Side>
void add_outcome(Json& json, const BasicOutcome<Side>& outcome);

template <class Side>
[[nodiscard]] Json to_json(const BasicOutcome<Side>& outcome);

}  // namespace skirmish::app
