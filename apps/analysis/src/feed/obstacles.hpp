#pragma once

// What keeps a solver from following its input, from its runs and its files.

#include <cstddef>
#include <optional>
#include <vector>

#include "feed/project_inputs.hpp"

namespace skirmish::app {

/// What is known of a solver whose feed is in doubt.
struct Symptoms {
  const Project* project = nullptr;
  const ProjectInputs* found = nullptr;  ///< Of one battle.
  Attempt on_test;
  std::optional<Run> as_it_stands;  ///< With nothing swapped. It is run only if the test crashed.
};

[[nodiscard]] Obstacle obstacle_from(const Symptoms& symptoms);

/// The line that makes the solver crash on any input but its owner's.
[[nodiscard]] std::optional<FileLine> own_answer_asserted(const Symptoms& symptoms);

/// The files from which the run may have taken an earlier answer.
[[nodiscard]] std::vector<std::size_t> saved_answers(const Project& project, const Run& run);

}  // namespace skirmish::app
