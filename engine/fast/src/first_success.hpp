#pragma once

// Tries candidates in order until one succeeds, on several threads once that is worth their start.

#include <cstddef>
#include <cstdint>
#include <exception>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "skirmish/budget.hpp"
#include "skirmish/kernel.hpp"

namespace skirmish {

/// A battle that part 2 accepts.
template <class State>
struct Win {
  std::int64_t advantage = 0;
  State last_state;
};

/// No number of rounds: to the end of the battle.
inline constexpr std::int64_t to_the_end = INT64_MAX;

/// `next()` yields candidates until it runs dry. `attempt(candidate, budget, alone)` returns an
/// optional result; unless `alone`, other attempts run beside it.
///
/// The result, and the point at which the budget runs out, are those of a serial scan: each attempt
/// of a batch has a budget of its own, and they are charged in order, up to the first success.
template <class Next, class Attempt>
auto first_success(Next next, const Attempt& attempt, Budget& budget, const Workers& workers) {
  using Result = decltype(attempt(*next(), budget, true));
  constexpr std::int64_t steps_worth_threads = 20'000'000;
  constexpr std::size_t attempts_per_worker = 2;

  while (workers.count < 2 || !workers.run || budget.spent() < steps_worth_threads) {
    const auto candidate = next();
    if (!candidate) {
      return Result{};
    }
    if (Result result = attempt(*candidate, budget, true)) {
      return result;
    }
  }

  struct Job {
    std::remove_cvref_t<decltype(*next())> candidate = {};
    Result result = {};
    std::int64_t spent = 0;
    std::exception_ptr failure = {};
  };
  // Short attempts come in ever larger batches, so that the threads' start stays a small share.
  for (std::size_t size = workers.count * attempts_per_worker;;) {
    std::vector<Job> batch;
    while (batch.size() < size) {
      const auto candidate = next();
      if (!candidate) {
        break;
      }
      batch.push_back({.candidate = *candidate});
    }
    if (batch.empty()) {
      return Result{};
    }
    const std::int64_t spent_before = budget.spent();
    workers.run(batch.size(), [&](std::size_t index) {
      Job& job = batch[index];
      Budget own(budget.limit() - spent_before);
      try {
        job.result = attempt(job.candidate, own, false);
      } catch (...) {
        job.failure = std::current_exception();
      }
      job.spent = own.spent();
    });
    for (Job& job : batch) {
      budget.spend(job.spent);
      if (job.failure) {
        std::rethrow_exception(job.failure);
      }
      if (job.result) {
        return std::move(job.result);
      }
    }
    if (budget.spent() - spent_before < steps_worth_threads) {
      size *= 2;
    }
  }
}

}  // namespace skirmish
