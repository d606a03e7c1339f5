#include "cave/least_win_search.hpp"

#include <algorithm>
#include <utility>

#include "cave/state_edits.hpp"
#include "cave/variant_state.hpp"
#include "overrules.hpp"
#include "require.hpp"

namespace skirmish::cave {

LeastWinSearch::LeastWinSearch(State first, Rules rules, const SolverOptions& options,
                               Budget& budget)
    : rules_(std::move(rules)),
      options_(&options),
      budget_(&budget),
      first_(std::move(first)),
      simulator_(new_simulator()) {
  if (allows(rules_, shortcut::shared_opening)) {
    opening_.emplace(first_);
  }
}

/// A battle that is over as it begins may have been read with no floor at all.
std::unique_ptr<Simulator> LeastWinSearch::new_simulator() const {
  return make_simulator(*first_.map, rules_, first_.ending ? Kernel::plain : options_->kernel);
}

void LeastWinSearch::play_opening() {
  if (opening_ && !opening_->is_played()) {
    opening_->play_opening(*simulator_, *budget_);
  }
}

State LeastWinSearch::state_after(std::int64_t steps, std::optional<std::int64_t> power) {
  const bool can_share_opening = steps == to_the_end && opening_;
  if (can_share_opening && power && rules_.overrules.empty()) {
    require_within(*power, 1, max_attack_power, "the elves' attack power");
    return last_state_at(static_cast<int>(*power));
  }
  if (can_share_opening && !power && !opening_->is_played()) {
    play_opening();  // These are the first rounds of the battle that is asked for.
  } else {
    simulator_->load(power ? strengthened(first_, *power, rules_) : first_);
  }
  simulator_->play(steps, *budget_);
  return simulator_->state();
}

State LeastWinSearch::last_state_at(int power) {
  if (!latest_ || !opening_->are_alike(latest_->first, power)) {
    simulator_->load(opening_->resume(power));
    simulator_->play(to_the_end, *budget_);
    return latest_.emplace(power, simulator_->state()).second;
  }
  return opening_->rescaled(latest_->second, latest_->first, power);
}

std::optional<Win<State>> LeastWinSearch::attempt(int power, const Rules& trials,
                                                  Simulator& simulator, Budget& budget) const {
  auto overrules = overrules_in(trials);
  const bool loss_is_final = !overrules.asks<Verdict>();
  if (loss_is_final && opening_ && opening_->costs_an_elf(power)) {
    return std::nullopt;
  }
  simulator.load(opening_ ? opening_->resume(power) : strengthened(first_, power, rules_));
  if (!loss_is_final) {
    simulator.play(to_the_end, budget);
  } else if (!simulator.play_without_loss(budget)) {
    return std::nullopt;
  }
  State last = simulator.state();
  const bool elves_win = outcome(last).winner == Side::elves;
  const std::int64_t lost = count_units(first_, Side::elves) - count_units(last, Side::elves);
  if (!overrules.decide<Verdict>(elves_win && lost == 0, elves_win, lost, last)) {
    return std::nullopt;
  }
  return Win<State>{power, std::move(last)};
}

std::optional<Win<State>> LeastWinSearch::win_at(std::int64_t power, const Rules& trials) {
  require_within(power, 1, max_attack_power, "the elves' attack power");
  play_opening();
  return attempt(static_cast<int>(power), trials, *simulator_, *budget_);
}

std::optional<Win<State>> LeastWinSearch::least_win(std::int64_t first, const Rules& trials) {
  require_within(first, 1, max_attack_power, "the first attack power");
  play_opening();
  // The search ends at a power that is more than any goblin can take.
  std::int64_t last = first;
  for (const Unit& unit : first_.units) {
    if (unit.side == Side::goblins) {
      last = std::max<std::int64_t>(last, unit.hit_points + 1);
    }
  }
  last = std::min({last, last_advantage(), options_->last_advantage.value_or(last)});
  // Winning is not monotone in power, so every power that could make a difference is tried.
  auto next = [&, power = first]() mutable {
    return power > last ? std::nullopt
                        : std::optional(std::exchange(power, last_alike(power, trials) + 1));
  };
  const auto try_power = [&](std::int64_t power, Budget& budget, bool alone) {
    const auto own = alone ? nullptr : new_simulator();
    return attempt(static_cast<int>(power), trials, alone ? *simulator_ : *own, budget);
  };
  return first_success(next, try_power, *budget_, options_->workers);
}

std::int64_t LeastWinSearch::last_alike(std::int64_t power, const Rules& rules) const {
  return opening_ && allows(rules, shortcut::shared_opening)
             ? opening_->last_alike(static_cast<int>(power))
             : power;
}

}  // namespace skirmish::cave
