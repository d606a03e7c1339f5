#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <utility>

#include "skirmish/internal/started_run.hpp"

namespace skirmish::test {

/// A machine on which every run takes one tick, so that a wait can be counted and need not be
/// timed.
class SimulatedCores {
 public:
  [[nodiscard]] app::StartedRun start(Run run) {
    ++runs_;
    const auto result = [this, run = std::move(run), end = ticks_ + 1, running = running_] {
      return ticks_ >= end ? std::optional(run) : std::nullopt;
    };
    return {result, [this] { ++ticks_; }};
  }

  [[nodiscard]] std::size_t ticks() const { return ticks_; }
  [[nodiscard]] std::size_t runs() const { return runs_; }
  [[nodiscard]] bool is_idle() const { return running_.use_count() == 1; }

 private:
  std::size_t ticks_ = 0;
  std::size_t runs_ = 0;
  std::shared_ptr<int> running_ = std::make_shared<int>();  ///< Each run holds it.
};

}  // namespace skirmish::test
