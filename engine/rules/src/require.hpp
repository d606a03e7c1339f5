#pragma once

// Checks on what the library's callers hand in.

#include <cstdint>
#include <stdexcept>
#include <string>

namespace skirmish {

[[noreturn, gnu::cold]] inline void refuse(const char* complaint) {
  throw std::invalid_argument(complaint);
}

inline void require(bool condition, const char* complaint) {
  if (!condition) {
    refuse(complaint);
  }
}

inline void require_within(std::int64_t value, std::int64_t least, std::int64_t most,
                           const char* what) {
  if (value < least || value > most) {
    throw std::invalid_argument(std::string(what) + " must be from " + std::to_string(least) +
                                " to " + std::to_string(most) + ", not " + std::to_string(value));
  }
}

}  // namespace skirmish
