#pragma once

// What the search needs of a kernel.

#include <cstdint>
#include <memory>

#include "skirmish/budget.hpp"
#include "skirmish/cave/state.hpp"
#include "skirmish/kernel.hpp"

namespace skirmish::cave {

/// Fights battles on one map, in a private copy of a state and in whatever form suits the kernel.
class Simulator {
 public:
  Simulator() = default;
  Simulator(const Simulator&) = delete;
  Simulator(Simulator&&) = delete;
  Simulator& operator=(const Simulator&) = delete;
  Simulator& operator=(Simulator&&) = delete;
  virtual ~Simulator() = default;

  virtual void load(const State& state) = 0;
  [[nodiscard]] virtual State state() const = 0;

  /// Plays so many rounds, or to the end if that comes sooner.
  virtual void play(std::int64_t rounds, Budget& budget) = 0;

  /// Plays to the end, or gives up and returns false when an elf dies. After that, only `load` may
  /// be called.
  [[nodiscard]] virtual bool play_without_loss(Budget& budget) = 0;
};

/// A simulator that keeps a whole State from round to round. It has only to be told how to play.
class StateSimulator : public Simulator {
 public:
  void load(const State& state) override { state_ = state; }
  [[nodiscard]] State state() const override { return state_; }
  void play(std::int64_t rounds, Budget& budget) final { advance(state_, rounds, budget); }
  [[nodiscard]] bool play_without_loss(Budget& budget) final;

 private:
  virtual void advance(State& state, std::int64_t rounds, Budget& budget) = 0;

  State state_;
};

/// The fastest simulator of the puzzle's rules for this map that is no wider than `kernel`.
[[nodiscard]] std::unique_ptr<Simulator> make_simulator(const Map& map, Kernel kernel);

}  // namespace skirmish::cave
