#pragma once

// The means by which battles are fought quickly.

#include <cstddef>
#include <cstdint>
#include <functional>

namespace skirmish {

/// The code that fights the rounds. All give the same results. `plain` folds the puzzle's own
/// round. A tuned kernel hands over to a more general one outside its bounds and under other rules.
enum class Kernel : std::uint8_t { automatic, plain, portable, avx2, avx512 };

/// Whether this build, on this processor, can run the kernel.
[[nodiscard]] bool is_available(Kernel kernel);

/// Threads lent by the caller; the engine starts none.
struct Workers {
  using Job = std::function<void(std::size_t index)>;

  std::size_t count = 1;
  /// Calls `job` for each index below `jobs`, and returns when all are done.
  std::function<void(std::size_t jobs, const Job& job)> run = {};
};

}  // namespace skirmish
