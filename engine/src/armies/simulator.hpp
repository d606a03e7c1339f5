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
class Simulator {
 public:
  Simulator() = default;
  Simulator(const Simulator&) = delete;
  Simulator(Simulator&&) = delete;
  Simulator& operator=(const Simulator&) = delete;
  Simulator& operator=(Simulator&&) = delete;
  virtual ~Simulator() = default;

  /// The state so many rounds on, or the last if that comes sooner.
  [[nodiscard]] virtual State play(std::int64_t boost, std::int64_t rounds, Budget& budget) = 0;

  /// The last state of the first battle, from boost `first` to `last`, that part 2 accepts.
  [[nodiscard]] virtual std::optional<State> first_win(std::int64_t first, std::int64_t last,
                                                       const Rules& rules, Budget& budget) = 0;
};

/// The fastest simulator for this state and these rules that is no wider than `kernel`.
[[nodiscard]] std::unique_ptr<Simulator> make_simulator(const State& first,
                                                        const Rules& battle_rules, Kernel kernel);

}  // namespace skirmish::armies
