#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>

namespace skirmish {

/// Thrown when a legal battle cannot be finished. It never means that no answer exists.
class LimitReached : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The limit that the caller chose, and can raise.
class BudgetSpent : public LimitReached {
 public:
  explicit BudgetSpent(std::int64_t limit);
};

/// Counts work in steps, such as one square searched or one target weighed. The count depends on
/// the input alone: not on the clock, the instruction set or the number of threads.
class Budget {
 public:
  /// Hears the steps spent so far, every few milliseconds of work.
  using Heartbeat = std::function<void(std::int64_t spent)>;

  static constexpr std::int64_t default_limit = 10'000'000'000;
  static constexpr std::int64_t max_limit = 1'000'000'000'000'000'000;

  explicit Budget(std::int64_t limit = default_limit, Heartbeat heartbeat = {});

  /// Throws BudgetSpent once the total passes the limit.
  void spend(std::int64_t steps) {
    spent_ += steps;
    if (spent_ > next_check_) [[unlikely]] {
      check();
    }
  }

  [[nodiscard]] std::int64_t spent() const { return spent_; }
  [[nodiscard]] std::int64_t limit() const { return limit_; }

 private:
  void check();

  std::int64_t limit_;
  std::int64_t spent_ = 0;
  std::int64_t next_check_;
  Heartbeat heartbeat_;
};

}  // namespace skirmish
