#pragma once

#include <cstddef>
#include <functional>

#include "skirmish/solve.hpp"

namespace skirmish::app {

/// The cores that this process may use.
[[nodiscard]] std::size_t core_count();

/// Workers that hand out their jobs in order. After a job throws they begin no more, and `run`
/// throws that. A thread that waits for others calls `meanwhile` many times a second.
[[nodiscard]] Workers workers(std::size_t threads, const std::function<void()>& meanwhile = [] {});

}  // namespace skirmish::app
