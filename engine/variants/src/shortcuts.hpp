#pragma once

#include "skirmish/decision.hpp"

namespace skirmish {

using detail::Shortcuts;

/// What must be true of an overrule for the search to take each shortcut under it.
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

}  // namespace skirmish
