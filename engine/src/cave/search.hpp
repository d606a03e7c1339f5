#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "cave/arena.hpp"
#include "cave/forks.hpp"
#include "scan.hpp"
#include "skirmish/cave/round.hpp"
#include "skirmish/solve.hpp"

namespace skirmish::cave {

/// The battles of one cave under one set of battle rules, at any attack power.
class Campaign {
 public:
  /// The part of the rules that shapes a battle; the rest is reset.
  [[nodiscard]] static Rules battle_rules(const Rules& rules);
  [[nodiscard]] static Rules battle_rules_with_advantage(const Rules& rules);
  /// The part that decides which advantage is the least to win.
  [[nodiscard]] static Rules trial_rules(const Rules& rules);
  [[nodiscard]] static std::int64_t first_advantage(const Rules& rules) {
    return rules.first_power;
  }

  Campaign(const Model& model, const Rules& battle_rules, const SolverOptions& options,
           Budget& budget);

  [[nodiscard]] State state_after(std::int64_t steps, const Rules& rules);
  [[nodiscard]] std::optional<Win<State>> win_at(std::int64_t power, const Rules& rules);
  [[nodiscard]] std::optional<Win<State>> least_win(const Rules& rules);

  /// The greatest power whose battle is known to win or lose just as this one's does.
  [[nodiscard]] std::int64_t last_alike(std::int64_t power) const;
  [[nodiscard]] static std::int64_t last_advantage() { return max_attack_power; }

 private:
  void scout();
  [[nodiscard]] std::optional<Win<State>> attempt(int power, const Rules& rules, Arena& arena,
                                                  Budget& budget) const;

  Rules rules_;
  const SolverOptions* options_;
  Budget* budget_;
  State first_;
  std::unique_ptr<Arena> arena_;
  Forks forks_;
};

/// What part 2 gives as the answer of a battle that it reports.
[[nodiscard]] std::optional<std::int64_t> reported_answer(const State& last, const Rules& rules);

}  // namespace skirmish::cave
