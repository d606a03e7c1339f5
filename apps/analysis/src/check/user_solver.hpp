#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>

#include "skirmish/check.hpp"

namespace skirmish::app {

/// It decides how long a run may take, and what a time-out means.
enum class InputSize : std::uint8_t {
  small,  ///< Any solver is quick on it, so one that times out twice hangs.
  large,  ///< A slow solver may time out on it, which is no failure.
  real,   ///< The user's own, which may take all the time that is left.
};

/// Runs somebody's solver, and keeps the time.
class UserSolver {
 public:
  UserSolver(const Runner& runner, Seconds run_limit, Seconds time_limit)
      : runner_(&runner), run_limit_(run_limit), time_limit_(time_limit) {}

  [[nodiscard]] Run run(const std::string& input, InputSize size);

  /// Whether another small run would end within this share of the time.
  [[nodiscard]] bool has_time(double share = 1) const;
  /// A run that is made again after a stall counts once.
  [[nodiscard]] std::size_t runs() const { return runs_; }

 private:
  [[nodiscard]] Run run_once(const std::string& input, Seconds limit);
  [[nodiscard]] Run run_small(const std::string& input);

  const Runner* runner_;
  Seconds run_limit_;
  Seconds time_limit_;
  /// In the runs and between them. A run tells its own time, which leaves out any suspension.
  Seconds spent_ = {};
  std::chrono::steady_clock::time_point last_run_ = std::chrono::steady_clock::now();
  Seconds slowest_ = {};  ///< Of the small runs that ended by themselves.
  bool is_known_to_hang_ = false;
  std::size_t runs_ = 0;
};

}  // namespace skirmish::app
