#pragma once

#include <cstddef>

#include "skirmish/solve.hpp"

namespace skirmish::app {

/// Workers that hand out their jobs in order. After a job throws they begin no more, and `run`
/// throws that.
[[nodiscard]] Workers workers(std::size_t threads);

}  // namespace skirmish::app
