#pragma once

#include <vector>

#include "skirmish/armies/model.hpp"
#include "skirmish/cave/model.hpp"

namespace skirmish::app {

/// Inputs that are one edit simpler, the boldest edits first. With `keep_size`, the map's size and
/// the number of groups stay as they are.
[[nodiscard]] std::vector<cave::Model> simpler(const cave::Model& model, bool keep_size);
[[nodiscard]] std::vector<armies::Model> simpler(const armies::Model& model, bool keep_size);

}  // namespace skirmish::app
