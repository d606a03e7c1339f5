#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>

namespace skirmish::app {

/// The whole cores that Linux's control groups, mounted at `root`, allow a container, if they limit
/// it.
[[nodiscard]] std::optional<std::size_t> core_quota(const std::filesystem::path& root);

}  // namespace skirmish::app
