#pragma once

#include <cstdint>
#include <functional>

#include "skirmish/budget.hpp"

namespace skirmish {

/// How much an event tells.
enum class Detail : std::uint8_t {
  actions,
  reasons,  ///< Also the alternatives that each decision weighed, which costs far more.
};

/// Watches a step. It cannot change the result.
template <class Event>
struct Observer {
  std::function<void(const Event&)> on_event = {};  ///< May be empty.
  Detail detail = Detail::actions;
  Budget* budget = nullptr;  ///< Charged for the work, if given.

  [[nodiscard]] bool wants_events() const { return static_cast<bool>(on_event); }
  [[nodiscard]] bool wants_reasons() const { return wants_events() && detail == Detail::reasons; }

  void notify(const Event& event) const {
    if (on_event) {
      on_event(event);
    }
  }

  void charge(std::int64_t steps) const {
    if (budget != nullptr) {
      budget->spend(steps);
    }
  }
};

}  // namespace skirmish
