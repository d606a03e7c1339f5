#include "cave/campaign.hpp"

#include <algorithm>
#include <utility>

#include "cave/round_end.hpp"
#include "require.hpp"
#include "umpire.hpp"

namespace skirmish::cave {
namespace {

std::int64_t count_elves(const State& state) {
  return std::ranges::count(state.units, Side::elves, &Unit::side);
}

}  // namespace

Campaign::Campaign(State first, Rules rules, const SolverOptions& options, Budget& budget)
    : rules_(std::move(rules)),
      options_(&options),
      budget_(&budget),
      first_(std::move(first)),
      arena_(new_arena()) {
  if (allows(rules_, shortcut::forks)) {
    forks_.emplace(first_);
  }
}

/// A battle that is over as it begins may have been read with no floor at all.
std::unique_ptr<Arena> Campaign::new_arena() const {
  return make_arena(*first_.map, rules_, first_.ending ? Kernel::plain : options_->kernel);
}

void Campaign::scout() {
  if (forks_ && !forks_->scouted()) {
    forks_->scout(*arena_, *budget_);
  }
}

State Campaign::state_after(std::int64_t steps, std::optional<std::int64_t> power) {
  if (steps == to_the_end && power && forks_ && rules_.overrules.empty()) {
    require_within(*power, 1, max_attack_power, "the elves' attack power");
    return last_state_at(static_cast<int>(*power));
  }
  if (steps == to_the_end && !power && forks_ && !forks_->scouted()) {
    scout();  // These are the first rounds of the battle that is asked for.
  } else {
    arena_->load(power ? armed(first_, *power, rules_) : first_);
  }
  arena_->play(steps, *budget_);
  return arena_->state();
}

State Campaign::last_state_at(int power) {
  if (!latest_ || !forks_->are_alike(latest_->first, power)) {
    arena_->load(forks_->resume(power));
    arena_->play(to_the_end, *budget_);
    return latest_.emplace(power, arena_->state()).second;
  }
  return forks_->rescaled(latest_->second, latest_->first, power);
}

std::optional<Win<State>> Campaign::attempt(int power, const Rules& trials, Arena& arena,
                                            Budget& budget) const {
  auto umpire = umpire_for(trials);
  const bool loss_is_final = !umpire.asks<Verdict>();
  if (loss_is_final && forks_ && forks_->costs_an_elf(power)) {
    return std::nullopt;
  }
  arena.load(forks_ ? forks_->resume(power) : armed(first_, power, rules_));
  if (!loss_is_final) {
    arena.play(to_the_end, budget);
  } else if (!arena.play_without_loss(budget)) {
    return std::nullopt;
  }
  State last = arena.state();
  const bool elves_win = outcome(last).winner == Side::elves;
  const std::int64_t lost = count_elves(first_) - count_elves(last);
  if (!umpire.decide<Verdict>(elves_win && lost == 0, elves_win, lost, last)) {
    return std::nullopt;
  }
  return Win<State>{power, std::move(last)};
}

std::optional<Win<State>> Campaign::win_at(std::int64_t power, const Rules& trials) {
  require_within(power, 1, max_attack_power, "the elves' attack power");
  scout();
  return attempt(static_cast<int>(power), trials, *arena_, *budget_);
}

std::optional<Win<State>> Campaign::least_win(std::int64_t first, const Rules& trials) {
  require_within(first, 1, max_attack_power, "the first attack power");
  scout();
  // The search ends at a power that is more than any goblin can take.
  std::int64_t last = first;
  for (const Unit& unit : first_.units) {
    last = std::max<std::int64_t>(last, unit.side == Side::goblins ? unit.hit_points + 1 : 0);
  }
  last = std::min({last, last_advantage(), options_->last_advantage.value_or(last)});
  // Winning is not monotone in power, so every power that could make a difference is tried.
  auto next = [&, power = first]() mutable {
    return power > last ? std::nullopt
                        : std::optional(std::exchange(power, last_alike(power, trials) + 1));
  };
  const auto try_power = [&](std::int64_t power, Budget& budget, bool alone) {
    const auto own = alone ? nullptr : new_arena();
    return attempt(static_cast<int>(power), trials, alone ? *arena_ : *own, budget);
  };
  return first_success(next, try_power, *budget_, options_->workers);
}

std::int64_t Campaign::last_alike(std::int64_t power, const Rules& rules) const {
  return forks_ && allows(rules, shortcut::forks) ? forks_->last_alike(static_cast<int>(power))
                                                  : power;
}

}  // namespace skirmish::cave
