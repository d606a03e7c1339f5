#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "armies/arena.hpp"
#include "scan.hpp"
#include "skirmish/armies/round.hpp"
#include "skirmish/solve.hpp"

namespace skirmish::armies {

/// The battles of two armies under one set of battle rules, at any boost.
class Campaign {
 public:
  /// The part of the rules that shapes a battle; the rest is reset.
  [[nodiscard]] static Rules battle_rules(const Rules& rules);
  [[nodiscard]] static Rules battle_rules_with_advantage(const Rules& rules);
  /// The part that decides which advantage is the least to win.
  [[nodiscard]] static Rules trial_rules(const Rules& rules);
  [[nodiscard]] static std::int64_t first_advantage(const Rules& /*rules*/) { return 0; }

  Campaign(const Model& model, const Rules& battle_rules, const SolverOptions& options,
           Budget& budget);

  [[nodiscard]] State state_after(std::int64_t steps, const Rules& rules);
  [[nodiscard]] std::optional<Win<State>> win_at(std::int64_t boost, const Rules& rules);
  [[nodiscard]] std::optional<Win<State>> least_win(const Rules& rules);

  /// The greatest boost whose battle is known to win or lose just as this one's does.
  [[nodiscard]] static std::int64_t last_alike(std::int64_t boost) { return boost; }
  [[nodiscard]] std::int64_t last_advantage() const { return last_boost_; }

 private:
  Arena& arena_for(std::int64_t boost);
  [[nodiscard]] std::optional<Win<State>> scan(std::int64_t first, std::int64_t last,
                                               const Rules& rules);

  Rules rules_;
  const SolverOptions* options_;
  Budget* budget_;
  State first_;
  std::int64_t last_boost_;
  std::unique_ptr<Arena> arena_;
  std::unique_ptr<Arena> general_arena_;  ///< For the boosts past the bounds of `arena_`.
};

/// What part 2 gives as the answer of a battle that it reports.
[[nodiscard]] std::optional<std::int64_t> reported_answer(const State& last, const Rules& rules);

}  // namespace skirmish::armies
