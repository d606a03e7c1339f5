#pragma once

#include <cstddef>
#include <optional>

#include "skirmish/solve.hpp"

namespace skirmish::app {

/// The cores that this process may use.
[[nodiscard]] std::size_t core_count();

/// Workers that hand out their jobs in order. After a job throws they begin no more, and `run`
/// throws that. Without a number, there is one for each core.
[[nodiscard]] Workers workers(std::optional<std::size_t> threads);

}  // namespace skirmish::app
