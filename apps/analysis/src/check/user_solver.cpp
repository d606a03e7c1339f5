#include "check/user_solver.hpp"

#include <algorithm>

namespace skirmish::app {

bool UserSolver::has_time(double share) const { return spent_ + slowest_ < share * time_limit_; }

Run UserSolver::run(const std::string& input, InputSize size) {
  ++runs_;
  if (size == InputSize::small) {
    return run_small(input);
  }
  const Seconds left = time_limit_ - spent_;
  return run_once(input, size == InputSize::real ? std::max(left, run_limit_) : run_limit_);
}

Run UserSolver::run_once(const std::string& input, Seconds limit) {
  spent_ += std::chrono::steady_clock::now() - last_run_;
  Run result = (*runner_)(input, limit);
  spent_ += result.time;
  last_run_ = std::chrono::steady_clock::now();
  return result;
}

/// A run that takes far longer than any before it is stopped. That may be the machine's doing, so
/// it is made again with the whole limit, until the solver has been seen to hang even then.
Run UserSolver::run_small(const std::string& input) {
  constexpr Seconds least_limit(1);
  constexpr int times_the_slowest = 8;
  const Seconds usual_limit =
      std::min(run_limit_, std::max(least_limit, times_the_slowest * slowest_));
  Run result = run_once(input, runs_ == 1 ? run_limit_ : usual_limit);
  if (result.end == Run::End::timed_out && !is_known_to_hang_) {
    result = run_once(input, run_limit_);
    is_known_to_hang_ = result.end == Run::End::timed_out;
  }
  if (result.has_ended()) {
    slowest_ = std::max(slowest_, result.time);
  }
  return result;
}

}  // namespace skirmish::app
