#pragma once

// Both parts of a puzzle, by the fastest exact means that applies.

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "skirmish/armies/round.hpp"
#include "skirmish/battle.hpp"
#include "skirmish/cave/round.hpp"
#include "skirmish/kernel.hpp"

namespace skirmish {

/// How to work. Only the two limits can change a result, by ending the work.
struct SolverOptions {
  Kernel kernel = Kernel::automatic;
  std::int64_t budget = Budget::default_limit;
  Budget::Heartbeat heartbeat = {};
  Workers workers = {};
  std::optional<std::int64_t> last_advantage = {};  ///< Part 2 looks for no win above this.
};

/// One battle of part 2.
template <Battle Game>
struct Trial {
  std::int64_t advantage = 0;  ///< The elves' attack power, or the immune system's boost.
  typename Game::Outcome outcome;
  std::optional<std::int64_t> answer;  ///< The outcome's, unless the rules misreport it.

  bool operator==(const Trial&) const = default;
};

/// Answers questions about one battle. It remembers its battles, so that part 2 builds on part 1,
/// and rules that differ only in scoring share their fighting. All questions draw on one budget.
///
/// It exists for the two games of this library.
/// Its functions throw LimitReached when the work cannot be finished, and std::invalid_argument
/// for a model, an advantage or a kernel that cannot be used.
template <Battle Game>
class Solver {
 public:
  using Rules = typename Game::Rules;
  using State = typename Game::State;

  explicit Solver(const typename Game::Model& model, SolverOptions options = {});
  /// Goes on from a state. The rules' attack power or boost is applied to it, as to a model.
  explicit Solver(const State& state, SolverOptions options = {});
  Solver(const Solver&) = delete;
  Solver(Solver&&) noexcept;
  Solver& operator=(const Solver&) = delete;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  /// The outcome of the battle.
  [[nodiscard]] typename Game::Outcome part1(const Rules& rules = {});

  /// The battle at the least winning advantage, or nothing if it is proved that none wins. Any
  /// advantage in `rules` is ignored.
  [[nodiscard]] std::optional<Trial<Game>> part2(const Rules& rules = {});

  /// The battles that part 2 would accept, at each advantage from `first` to `last`.
  [[nodiscard]] std::vector<Trial<Game>> wins(std::int64_t first, std::int64_t last,
                                              const Rules& rules = {});

  /// The state after so many more steps, or the last state if that comes sooner.
  [[nodiscard]] State state_after(std::int64_t steps, const Rules& rules = {});

  /// The last state of the battle.
  [[nodiscard]] State last_state(const Rules& rules = {});

  /// What all calls so far have drawn from the budget.
  [[nodiscard]] std::int64_t steps_spent() const;

 private:
  class Memory;
  std::unique_ptr<Memory> memory_;
};

template <class Model>
Solver(const Model&, SolverOptions = {}) -> Solver<typename Model::Game>;

extern template class Solver<cave::Game>;
extern template class Solver<armies::Game>;

/// The top of the range that a bisecting solver halves, given the least winning advantage: 200 for
/// attack power and 1024 for boost, doubled as often as it takes to hold `least`.
template <Battle Game>
[[nodiscard]] constexpr std::int64_t bisection_top(std::int64_t least) {
  std::int64_t top = Game::usual_advantage_limit;
  while (top < least) {
    top *= 2;
  }
  return top;
}

}  // namespace skirmish
