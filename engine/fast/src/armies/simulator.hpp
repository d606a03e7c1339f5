#pragma once

// What the search needs of a kernel.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "armies/verdict.hpp"
#include "skirmish/armies/state.hpp"
#include "skirmish/budget.hpp"
#include "skirmish/kernel.hpp"

namespace skirmish::armies {

/// How part 2 tells a battle that it accepts.
struct WinTest {
  std::function<bool(const State& last)> accepts = is_won_by_immune_system;
  bool may_give_up = true;  ///< Whether it is sure to reject a battle that `is_hopeless`.
};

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
                                                       const WinTest& test, Budget& budget) = 0;
};

/// A simulator that keeps a whole State from round to round, and fights one boost after another.
class StateSimulator : public Simulator {
 public:
  [[nodiscard]] State play(std::int64_t boost, std::int64_t rounds, Budget& budget) final;
  [[nodiscard]] std::optional<State> first_win(std::int64_t first, std::int64_t last,
                                               const WinTest& test, Budget& budget) final;

 private:
  [[nodiscard]] virtual State first_state(std::int64_t boost) const = 0;
  virtual void advance(State& state, std::int64_t rounds, Budget& budget) = 0;
};

/// Whether the tuned kernels can fight on from this state.
[[nodiscard]] bool fits_tuned_kernels(const State& first);

/// The fastest simulator of the puzzle's rules for this state that is no wider than `kernel`.
[[nodiscard]] std::unique_ptr<Simulator> make_simulator(const State& first, Kernel kernel);

}  // namespace skirmish::armies
