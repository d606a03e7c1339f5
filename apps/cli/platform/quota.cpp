#include "platform/quota.hpp"

#include <cstdint>
#include <fstream>

namespace skirmish::app {

std::optional<std::size_t> core_quota(const std::filesystem::path& root) {
  // For no limit, version 2 writes "max" and version 1 writes -1.
  std::int64_t time = 0;
  std::int64_t period = 0;
  if (std::ifstream both(root / "cpu.max"); both) {
    both >> time >> period;
  } else {
    std::ifstream(root / "cpu/cpu.cfs_quota_us") >> time;
    std::ifstream(root / "cpu/cpu.cfs_period_us") >> period;
  }
  if (time <= 0 || period <= 0) {
    return std::nullopt;
  }
  return static_cast<std::size_t>(((time - 1) / period) + 1);
}

}  // namespace skirmish::app
