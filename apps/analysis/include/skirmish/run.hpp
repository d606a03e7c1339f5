#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace skirmish {

using Seconds = std::chrono::duration<double>;

/// What came of running a program once.
struct Run {
  enum class End : std::uint8_t { finished, crashed, timed_out, flooded };

  End end = End::finished;
  std::string how;     ///< Of a crash: "exit status 1", or the signal.
  std::string output;  ///< Of a flood, only its start.
  std::string errors;
  Seconds time = {};

  /// Whether it came to an end by itself.
  [[nodiscard]] bool has_ended() const { return end == End::finished || end == End::crashed; }
};

}  // namespace skirmish
