#pragma once

// What the tuned simulator needs of a kernel.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "armies/lineup.hpp"

namespace skirmish::armies::tuned {

/// The code for armies of up to so many groups each. A battle moves to a narrower one as they die.
struct Formation {
  BySide<std::size_t> groups = {};
  /// A round is one long chain of dependent instructions. So several boosts are fought side by
  /// side, and each stage of a round is done for all of them before the next.
  std::size_t fights = 0;
  std::int64_t steps_per_round = 0;  ///< Of all of them.

  [[nodiscard]] constexpr bool holds(const Fight& fight) const {
    return fight.sizes[0] <= groups[0] && fight.sizes[1] <= groups[1];
  }
};

/// In most battles of a search it is the immune system that loses groups first.
inline constexpr std::array<Formation, 5> formations = {{{{8, 8}, 5, 70},
                                                         {{8, 10}, 4, 80},
                                                         {{10, 10}, 3, 80},
                                                         {{12, 12}, 3, 120},
                                                         {{empty_lane, empty_lane}, 2, 150}}};

/// Rounds that are fought with no look at whether the battles have ended.
struct Burst {
  static constexpr int usual_rounds = 20;

  int rounds = usual_rounds;
  std::int64_t last_round = 0;  ///< No leap takes a fight past this.
  bool may_give_up = false;
};

/// Fights in one formation, for one lineup.
class Squad {
 public:
  Squad() = default;
  Squad(const Squad&) = delete;
  Squad(Squad&&) = delete;
  Squad& operator=(const Squad&) = delete;
  Squad& operator=(Squad&&) = delete;
  virtual ~Squad() = default;

  /// Takes each fight to the end of the burst or of its battle, or further if it can leap.
  virtual void advance(std::span<Fight> fights, Burst burst) = 0;
};

}  // namespace skirmish::armies::tuned
