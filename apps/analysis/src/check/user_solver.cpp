#include "check/user_solver.hpp"

#include <algorithm>
#include <utility>

namespace skirmish::app {

bool UserSolver::has_time(double share) const {
  return queue_->time_left() - slowest_ > (1 - share) * queue_->time_limit();
}

/// A small run that takes far longer than any before it is stopped.
Seconds UserSolver::limit_for(InputSize size) const {
  constexpr Seconds least_limit(1);
  constexpr int times_the_slowest = 8;
  if (size == InputSize::small && runs_ > 0) {
    return std::min(run_limit_, std::max(least_limit, times_the_slowest * slowest_));
  }
  return size == InputSize::real ? std::max(queue_->time_left(), run_limit_) : run_limit_;
}

void UserSolver::expect(std::string input, InputSize size) {
  queue_->expect(std::move(input), limit_for(size));
}

/// A time-out may be the machine's doing, so a small run is then made again with the whole limit,
/// until the solver has been seen to hang even so.
Run UserSolver::run(const std::string& input, InputSize size, std::string_view purpose) {
  Run result = queue_->take(input, limit_for(size), purpose);
  ++runs_;
  if (size != InputSize::small) {
    return result;
  }
  if (result.end == Run::End::timed_out && !is_known_to_hang_) {
    result = queue_->run_alone(input, run_limit_, "seeing whether it hangs");
    is_known_to_hang_ = result.end == Run::End::timed_out;
  }
  if (result.has_ended()) {
    slowest_ = std::max(slowest_, result.time);
  }
  return result;
}

Run UserSolver::repeat_alone(const Attempt& attempt) {
  const Seconds limit = std::max(limit_for(InputSize::small), 2 * attempt.run.time);
  return queue_->run_alone(attempt.input, limit, "repeating a failure");
}

}  // namespace skirmish::app
