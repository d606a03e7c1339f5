#pragma once

// Making a probe smaller, or as large as a real input.

#include <vector>

#include "skirmish/armies/model.hpp"
#include "skirmish/cave/model.hpp"

namespace skirmish::app {

/// Inputs that are one edit simpler, the boldest edits first.
[[nodiscard]] std::vector<cave::Model> simpler(const cave::Model& model);
[[nodiscard]] std::vector<armies::Model> simpler(const armies::Model& model);

/// Applies the first edit that `keeps` accepts, until it accepts none.
template <class Model, class Keeps>
[[nodiscard]] Model shrunk(Model model, const Keeps& keeps) {
  std::vector<Model> edits = simpler(model);
  // The edits that were refused will mostly be refused again, so it goes on from where it is.
  for (std::size_t next = 0; next < edits.size();) {
    if (keeps(edits[next])) {
      model = edits[next];
      edits = simpler(model);
    } else {
      ++next;
    }
  }
  return model;
}

/// The same battle in the smallest square of wall, as real caves are square.
[[nodiscard]] cave::Model cropped(const cave::Model& model);

/// Whether it has as many elves and goblins as real caves do.
[[nodiscard]] bool is_crowded(const cave::Model& model);
/// With all but the first 10 elves turned into goblins.
[[nodiscard]] cave::Model with_real_elves(cave::Model model);

/// The same battle in 32 by 32 squares.
[[nodiscard]] cave::Model at_real_size(const cave::Model& model);
/// Filled up to 10 groups a side with feeble ones, which does change the battle a little.
[[nodiscard]] armies::Model at_real_size(armies::Model model);

}  // namespace skirmish::app
