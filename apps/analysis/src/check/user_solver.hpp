#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "skirmish/internal/run_queue.hpp"

namespace skirmish::app {

/// It decides how long a run may take, and what a time-out means.
enum class InputSize : std::uint8_t {
  small,    ///< Any solver is quick on it, so one that times out twice hangs.
  large,    ///< A slow solver may time out on it, which is no failure.
  real,     ///< The user's own, which may take all the time that is left.
  endless,  ///< The user's own, on which a known bug will make it hang.
};

/// Runs somebody's solver, for as long as suits each input.
class UserSolver {
 public:
  UserSolver(RunQueue& queue, Seconds run_limit) : queue_(&queue), run_limit_(run_limit) {}

  void expect(std::string input, InputSize size);
  [[nodiscard]] Run run(const std::string& input, InputSize size, std::string_view purpose);
  /// With no other run beside it, and with time to come as far as it did before.
  [[nodiscard]] Run repeat_alone(const Attempt& attempt);

  /// Whether another small run would end within this share of the time.
  [[nodiscard]] bool has_time(double share = 1) const;
  /// A run that is made again counts once.
  [[nodiscard]] std::size_t runs() const { return runs_; }

 private:
  [[nodiscard]] Seconds limit_for(InputSize size) const;

  RunQueue* queue_;
  Seconds run_limit_;
  Seconds slowest_ = {};  ///< Of the small runs that ended by themselves.
  bool is_known_to_hang_ = false;
  std::size_t runs_ = 0;
};

}  // namespace skirmish::app
