#pragma once

// A row of a game's table of deviations.

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <tuple>

#include "skirmish/armies/round.hpp"
#include "skirmish/cave/round.hpp"

namespace skirmish {

using detail::Shortcuts;

/// What must be true of a deviation for the search to take each shortcut under it.
namespace shortcut {

/// It cares for attack power only through the number of blows that kill. See
/// cave/shared_opening.hpp.
inline constexpr Shortcuts shared_opening{1};
/// Groups only shrink, and an attack kills no more than its damage pays for. See is_hopeless.
inline constexpr Shortcuts giving_up{2};
/// What it decides alike at two boosts, it decides so at all between. See armies/leap.hpp.
inline constexpr Shortcuts leaps{4};
inline constexpr Shortcuts giving_up_and_leaps{6};
/// Of the groups' units, its choosing sees only the order of their ranks, and it makes no target
/// eligible for a group that shrinks. See armies/plans.hpp.
inline constexpr Shortcuts kept_targets{8};
inline constexpr Shortcuts all_for_armies{14};
inline constexpr Shortcuts all{15};

}  // namespace shortcut

template <class Overrule>
struct Habit;

/// How a deviation decides: a function for each kind of decision that it changes.
template <class... Decisions>
struct Habit<BasicOverrule<Decisions...>> {
  template <class... Decide>
  constexpr Habit(Decide... decide) {  // NOLINT(*-explicit-*): a row's function is its habit.
    ((std::get<decltype(+decide)>(hooks) = decide), ...);
  }

  std::tuple<void (*)(Decisions&)...> hooks = {};
};

/// Whatever is left out is taken from the first decision that the habit changes.
template <class Game>
struct Deviation {
  std::string_view name = {};
  std::string_view decision = {};
  std::optional<Rule> breaks = {};
  /// Sets the field of Rules that is short for it, if there is one.
  void (*field)(typename Game::Rules&) = nullptr;
  Habit<typename Game::Overrule> habit = {};
  Shortcuts keeps = {};
  int solvers_seen = 0;
  bool loose = false;
  std::string_view does;
  std::string_view rule = {};
  std::string_view remedy = {};
  std::string_view example = {};
};

/// A game's table, in its two parts.
template <class Game>
[[nodiscard]] std::span<const Deviation<Game>> named_deviations();
template <class Game>
[[nodiscard]] std::span<const Deviation<Game>> unnamed_deviations();

template <>
std::span<const Deviation<cave::Game>> named_deviations();
template <>
std::span<const Deviation<cave::Game>> unnamed_deviations();
template <>
std::span<const Deviation<armies::Game>> named_deviations();
template <>
std::span<const Deviation<armies::Game>> unnamed_deviations();

}  // namespace skirmish
