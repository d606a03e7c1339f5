#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "cave/shared_opening.hpp"
#include "cave/variant_simulator.hpp"
#include "first_success.hpp"
#include "skirmish/cave/round.hpp"
#include "skirmish/solve.hpp"

namespace skirmish::cave {

/// The battles from one state under one set of rules, at any attack power. All rules that it is
/// given are narrowed: its own to what shapes the rounds, and `trials` to what shapes the trials.
class LeastWinSearch {
 public:
  [[nodiscard]] static std::optional<std::int64_t> advantage_in(const Rules& rules) {
    return rules.elf_power;
  }
  /// What part 2 gives as the answer of a battle that it reports.
  [[nodiscard]] static std::optional<std::int64_t> answer_of(const State& /*last*/,
                                                             const Outcome& result) {
    return result.answer;
  }

  LeastWinSearch(State first, Rules rules, const SolverOptions& options, Budget& budget);

  [[nodiscard]] State state_after(std::int64_t steps, std::optional<std::int64_t> power);
  [[nodiscard]] std::optional<Win<State>> win_at(std::int64_t power, const Rules& trials);
  [[nodiscard]] std::optional<Win<State>> least_win(std::int64_t first, const Rules& trials);

  /// The greatest power whose battle is known to be this one's, as far as `rules` can tell.
  [[nodiscard]] std::int64_t last_alike(std::int64_t power, const Rules& rules) const;
  [[nodiscard]] static std::int64_t last_advantage() { return max_attack_power; }

 private:
  [[nodiscard]] std::unique_ptr<Simulator> new_simulator() const;
  void play_opening();
  [[nodiscard]] State last_state_at(int power);
  [[nodiscard]] std::optional<Win<State>> attempt(int power, const Rules& trials,
                                                  Simulator& simulator, Budget& budget) const;

  Rules rules_;
  const SolverOptions* options_;
  Budget* budget_;
  State first_;
  std::unique_ptr<Simulator> simulator_;
  std::optional<SharedOpening> opening_;         ///< If the rules allow it.
  std::optional<std::pair<int, State>> latest_;  ///< A power, and the end of its battle.
};

}  // namespace skirmish::cave
