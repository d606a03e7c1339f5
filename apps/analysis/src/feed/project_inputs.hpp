#pragma once

#include <vector>

#include "skirmish/internal/feed.hpp"

namespace skirmish::app {

/// The puzzles that a project's files hold, each list with the nearest first.
struct ProjectInputs {
  using Places = std::vector<grammar::FoundPuzzle>;

  Places inputs;    ///< Of real size, or pointed to by the user.
  Places examples;  ///< All others.

  ProjectInputs(const Project& project, const std::optional<GivenInput>& given);

  [[nodiscard]] ProjectInputs of(BattleKind battle) const;
};

/// The battles that the solver may be for, the likeliest first.
[[nodiscard]] std::vector<BattleKind> likely_battles(const Project& project,
                                                     const ProjectInputs& found);

/// One place for each input that may be the user's own.
[[nodiscard]] ProjectInputs::Places possible_inputs(const Project& project,
                                                    const ProjectInputs& found);

}  // namespace skirmish::app
