#pragma once

// All that a page shows of a puzzle: both parts' battles, and the sweep.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "skirmish/internal/recording.hpp"
#include "skirmish/sweep.hpp"

namespace skirmish::app {

template <Battle Game>
struct PageBattle {
  int part = 0;  ///< 0 for a battle that is neither part's.
  Recording<Game> recording;
  Scenario<Game> scenario;
};

template <Battle Game>
struct PageContent {
  struct Omission {
    std::string what;
    std::optional<std::string> limit;  ///< Nothing if it is part 2, and no advantage wins.
  };

  std::vector<PageBattle<Game>> battles;  ///< The chosen one first.
  std::optional<Sweep<Game>> sweep;
  std::vector<Omission> omissions;
};

/// Only a limit in the chosen battle throws; one in anything else leaves that out.
template <Battle Game>
[[nodiscard]] PageContent<Game> page_content_of(const Scenario<Game>& chosen, Room room);

/// For each of some states of one battle, the earliest first: the square on which each of its units
/// began the battle. That tells a unit from all others for good. Throws LimitReached.
[[nodiscard]] std::vector<std::vector<cave::Position>> starting_squares(
    const Scenario<cave::Game>& battle, std::span<const cave::State> states);

}  // namespace skirmish::app
