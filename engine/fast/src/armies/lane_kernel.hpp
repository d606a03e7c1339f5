#pragma once

// What the tuned simulator needs of a kernel.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "armies/lane_layout.hpp"

namespace skirmish::armies::tuned {

/// Armies of up to so many groups each, which have code of their own. A battle moves to a narrower
/// one as they die.
struct SizeClass {
  BySide<std::size_t> groups = {};
  /// A round is one long chain of dependent instructions. So several boosts are fought side by
  /// side, and each stage of a round is done for all of them before the next.
  std::size_t at_once = 0;
  std::int64_t steps_per_round = 0;  ///< Of all of them.

  [[nodiscard]] constexpr bool holds(const LaneBattle& battle) const {
    return battle.sizes[0] <= groups[0] && battle.sizes[1] <= groups[1];
  }
};

/// In most battles of a search it is the immune system that loses groups first.
inline constexpr std::array<SizeClass, 5> size_classes = {{{{8, 8}, 5, 70},
                                                           {{8, 10}, 4, 80},
                                                           {{10, 10}, 3, 80},
                                                           {{12, 12}, 3, 120},
                                                           {{empty_lane, empty_lane}, 2, 150}}};

/// Rounds that are fought with no look at whether the battles have ended.
struct Burst {
  static constexpr int usual_rounds = 20;

  int rounds = usual_rounds;
  std::int64_t last_round = 0;  ///< No round past this is skipped.
  bool may_give_up = false;
};

/// Fights battles of one size class side by side, with one set of tables.
class LaneKernel {
 public:
  LaneKernel() = default;
  LaneKernel(const LaneKernel&) = delete;
  LaneKernel(LaneKernel&&) = delete;
  LaneKernel& operator=(const LaneKernel&) = delete;
  LaneKernel& operator=(LaneKernel&&) = delete;
  virtual ~LaneKernel() = default;

  /// Plays each battle for a burst of rounds, or to its end. It may skip steady rounds after that.
  virtual void advance(std::span<LaneBattle> battles, Burst burst) = 0;
};

}  // namespace skirmish::armies::tuned
