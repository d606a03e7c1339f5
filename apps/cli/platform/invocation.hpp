#pragma once

// What a typed command means on this system, where libuv alone would not do as a shell does.

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace skirmish::app {

/// What to give uv_spawn.
struct Invocation {
  std::vector<std::string> words;
  unsigned spawn_flags = 0;
};

/// Each of `environment` is NAME=VALUE. Throws CommandError if the words cannot be passed safely.
[[nodiscard]] Invocation invocation_of(const std::vector<std::string>& command,
                                       std::span<const std::string> environment,
                                       const std::filesystem::path& folder);

/// The name by which most people here start Python.
[[nodiscard]] std::string python_command();

[[nodiscard]] std::string status_description(std::int64_t status);

}  // namespace skirmish::app
