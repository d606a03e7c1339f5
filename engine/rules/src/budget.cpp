#include "skirmish/budget.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace skirmish {
namespace {

constexpr std::int64_t steps_between_heartbeats = 10'000'000;

}  // namespace

BudgetSpent::BudgetSpent(std::int64_t limit)
    : LimitReached("the work budget of " + std::to_string(limit) + " steps ran out") {}

Budget::Budget(std::int64_t limit, Heartbeat heartbeat)
    : limit_(std::min(limit, max_limit)),
      next_check_(std::min(limit_, steps_between_heartbeats)),
      heartbeat_(std::move(heartbeat)) {}

void Budget::check() {
  if (spent_ > limit_) {
    throw BudgetSpent(limit_);
  }
  next_check_ = std::min(limit_, spent_ + steps_between_heartbeats);
  if (heartbeat_) {
    heartbeat_(spent_);
  }
}

}  // namespace skirmish
