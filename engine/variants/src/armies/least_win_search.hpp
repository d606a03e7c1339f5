#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "armies/variant_simulator.hpp"
#include "first_success.hpp"
#include "skirmish/armies/round.hpp"
#include "skirmish/solve.hpp"

namespace skirmish::armies {

/// The battles from one state under one set of rules, at any further boost. All rules that it is
/// given are narrowed: its own to what shapes the rounds, and `trials` to what shapes the trials.
class LeastWinSearch {
 public:
  [[nodiscard]] static std::optional<std::int64_t> advantage_in(const Rules& rules) {
    return rules.boost;
  }
  /// What part 2 gives as the answer of a battle that it reports.
  [[nodiscard]] static std::optional<std::int64_t> answer_of(const State& last,
                                                             const Outcome& result) {
    return result.answer.value_or(strength(last, Side::immune_system));
  }

  LeastWinSearch(State first, Rules rules, const SolverOptions& options, Budget& budget);

  [[nodiscard]] State state_after(std::int64_t steps, std::optional<std::int64_t> boost);
  [[nodiscard]] std::optional<Win<State>> win_at(std::int64_t boost, const Rules& trials);
  [[nodiscard]] std::optional<Win<State>> least_win(std::int64_t first, const Rules& trials);

  /// The greatest boost whose battle is known to be this one's.
  [[nodiscard]] static std::int64_t last_alike(std::int64_t boost, const Rules& /*rules*/) {
    return boost;
  }
  [[nodiscard]] std::int64_t last_advantage() const { return last_boost_ - first_.boost; }

 private:
  // These take the whole boost, with what the first state has.
  [[nodiscard]] std::optional<Win<State>> as_win(std::optional<State> last) const;
  [[nodiscard]] std::optional<Win<State>> scan(std::int64_t first, std::int64_t last,
                                               const Rules& trials);

  Rules rules_;
  const SolverOptions* options_;
  Budget* budget_;
  State first_;
  std::int64_t last_boost_;
  std::unique_ptr<Simulator> simulator_;
};

}  // namespace skirmish::armies
