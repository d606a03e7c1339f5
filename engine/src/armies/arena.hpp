#pragma once

// What the search needs of a kernel.

#include <cstdint>
#include <memory>
#include <optional>

#include "skirmish/armies/state.hpp"
#include "skirmish/budget.hpp"
#include "skirmish/solve.hpp"

namespace skirmish::armies {

/// Fights battles from one first state, at any boost that its roster allows.
class Arena {
 public:
  Arena() = default;
  Arena(const Arena&) = delete;
  Arena(Arena&&) = delete;
  Arena& operator=(const Arena&) = delete;
  Arena& operator=(Arena&&) = delete;
  virtual ~Arena() = default;

  /// The state so many rounds on, or the last if that comes sooner.
  [[nodiscard]] virtual State play(std::int64_t boost, std::int64_t rounds, Budget& budget) = 0;

  /// The last state of the first battle, from boost `first` to `last`, that part 2 accepts.
  [[nodiscard]] virtual std::optional<State> first_win(std::int64_t first, std::int64_t last,
                                                       const Rules& rules, Budget& budget) = 0;
};

/// The fastest arena for this state and these rules that is no wider than `kernel`.
[[nodiscard]] std::unique_ptr<Arena> make_arena(const State& first, const Rules& battle_rules,
                                                Kernel kernel);

}  // namespace skirmish::armies
