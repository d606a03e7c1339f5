#include "cave/search.hpp"

#include <utility>

#include "cave/progress.hpp"
#include "require.hpp"

namespace skirmish::cave {

Rules Campaign::battle_rules(const Rules& rules) {
  return {.turn_order = rules.turn_order,
          .destination = rules.destination,
          .step = rules.step,
          .after_move = rules.after_move,
          .victim = rules.victim,
          .death = rules.death,
          .dead_turn = rules.dead_turn,
          .corpse_square = rules.corpse_square,
          .targets = rules.targets};
}

Rules Campaign::battle_rules_with_advantage(const Rules& rules) {
  Rules kept = battle_rules(rules);
  kept.elf_power = rules.elf_power;
  return kept;
}

Rules Campaign::trial_rules(const Rules& rules) {
  Rules kept = battle_rules(rules);
  kept.first_power = rules.first_power;
  kept.success = rules.success;
  return kept;
}

Campaign::Campaign(const Model& model, const Rules& battle_rules, const SolverOptions& options,
                   Budget& budget)
    : rules_(battle_rules),
      options_(&options),
      budget_(&budget),
      first_(start(model, rules_)),
      arena_(make_arena(model.map, rules_, options.kernel)),
      forks_(first_, rules_) {}

void Campaign::scout() {
  if (!forks_.scouted()) {
    forks_.scout(*arena_, *budget_);
  }
}

State Campaign::state_after(std::int64_t steps, const Rules& rules) {
  if (steps == to_the_end && !rules.elf_power && !forks_.scouted()) {
    scout();  // These are the first rounds of the battle that is asked for.
  } else {
    arena_->load(armed(first_, rules.elf_power));
  }
  arena_->play(steps, *budget_);
  return arena_->state();
}

std::optional<Win<State>> Campaign::attempt(int power, const Rules& rules, Arena& arena,
                                            Budget& budget) const {
  const bool losses_allowed = rules.success == Rules::Success::elves_win;
  if (!losses_allowed && forks_.costs_an_elf(power)) {
    return std::nullopt;
  }
  arena.load(forks_.resume(power));
  if (losses_allowed) {
    arena.play(to_the_end, budget);
  } else if (!arena.play_without_loss(budget)) {
    return std::nullopt;
  }
  State last = arena.state();
  if (outcome(last).winner != Side::elves) {
    return std::nullopt;
  }
  return Win<State>{power, std::move(last)};
}

std::optional<Win<State>> Campaign::win_at(std::int64_t power, const Rules& rules) {
  require_within(power, 1, max_attack_power, "the elves' attack power");
  scout();
  return attempt(static_cast<int>(power), rules, *arena_, *budget_);
}

std::optional<Win<State>> Campaign::least_win(const Rules& rules) {
  require_within(rules.first_power, 1, max_attack_power, "the first attack power");
  scout();
  // Winning is not monotone in power, so every power that could make a difference is tried.
  auto next = [this, power = first_advantage(rules)]() mutable {
    return power > last_advantage() ? std::nullopt
                                    : std::optional(std::exchange(power, last_alike(power) + 1));
  };
  const auto try_power = [&](std::int64_t power, Budget& budget, bool alone) {
    const auto own = alone ? nullptr : make_arena(*first_.map, rules_, options_->kernel);
    return attempt(static_cast<int>(power), rules, alone ? *arena_ : *own, budget);
  };
  return first_success(next, try_power, *budget_, options_->workers);
}

std::int64_t Campaign::last_alike(std::int64_t power) const {
  return forks_.last_alike(static_cast<int>(power));
}

std::optional<std::int64_t> reported_answer(const State& last, const Rules& rules) {
  return outcome(last, rules).answer;
}

}  // namespace skirmish::cave
