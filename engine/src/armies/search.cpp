#include "armies/search.hpp"

#include <algorithm>
#include <utility>

#include "armies/progress.hpp"
#include "armies/slack.hpp"
#include "armies/tuned/lineup.hpp"
#include "require.hpp"

namespace skirmish::armies {
namespace {

/// A scan is far faster than a battle that keeps its slack, and real inputs win well within this.
constexpr std::int64_t boosts_scanned_first = 2048;
/// With less slack than this, scanning is the faster way on.
constexpr std::int64_t slack_worth_keeping = 16;
constexpr std::int64_t boosts_per_scan = 256;

struct Boosts {
  std::int64_t first = 0;
  std::int64_t last = 0;
};

std::optional<Win<State>> as_win(std::optional<State> last) {
  return last ? std::optional(Win<State>{last->boost, std::move(*last)}) : std::nullopt;
}

}  // namespace

Rules Campaign::battle_rules(const Rules& rules) {
  return {.modifiers = rules.modifiers,
          .rank = rules.rank,
          .choosing_order = rules.choosing_order,
          .eligible = rules.eligible,
          .claim = rules.claim,
          .last_tiebreak = rules.last_tiebreak,
          .attack_order = rules.attack_order,
          .attackers = rules.attackers,
          .kills = rules.kills};
}

Rules Campaign::battle_rules_with_advantage(const Rules& rules) {
  Rules kept = battle_rules(rules);
  kept.boost = rules.boost;
  return kept;
}

Rules Campaign::trial_rules(const Rules& rules) {
  Rules kept = battle_rules(rules);
  kept.success = rules.success;
  return kept;
}

Campaign::Campaign(const Model& model, const Rules& battle_rules, const SolverOptions& options,
                   Budget& budget)
    : rules_(battle_rules),
      options_(&options),
      budget_(&budget),
      first_(start(model, rules_)),
      last_boost_(first_.roster->max_boost()) {}

Arena& Campaign::arena_for(std::int64_t boost) {
  require_within(boost, 0, last_boost_, "the boost");
  if (!arena_) {
    arena_ = make_arena(first_, 0, rules_, options_->kernel);
  }
  if (boost <= arena_->max_boost()) {
    return *arena_;
  }
  if (!general_arena_) {
    general_arena_ = make_arena(first_, boost, rules_, options_->kernel);
  }
  return *general_arena_;
}

State Campaign::state_after(std::int64_t steps, const Rules& rules) {
  return arena_for(rules.boost).play(rules.boost, steps, *budget_);
}

std::optional<Win<State>> Campaign::win_at(std::int64_t boost, const Rules& rules) {
  return as_win(arena_for(boost).first_win(boost, boost, rules, *budget_));
}

std::optional<Win<State>> Campaign::scan(std::int64_t first, std::int64_t last,
                                         const Rules& rules) {
  // Small armies are fought several boosts at a time; a large one is work enough for a thread.
  const std::int64_t batch = first_.roster->size() < 2 * army_lanes ? boosts_per_scan : 1;
  auto next = [&, from = first]() mutable -> std::optional<Boosts> {
    if (from > last) {
      return std::nullopt;
    }
    const std::int64_t to = std::min({last, from + batch - 1, arena_for(from).max_boost()});
    return Boosts{std::exchange(from, to + 1), to};
  };
  const auto try_batch = [&](Boosts boosts, Budget& budget, bool alone) {
    const auto own = alone ? nullptr : make_arena(first_, boosts.first, rules_, options_->kernel);
    return as_win((alone ? arena_for(boosts.first) : *own)
                      .first_win(boosts.first, boosts.last, rules, budget));
  };
  return first_success(next, try_batch, *budget_, options_->workers);
}

std::optional<Win<State>> Campaign::least_win(const Rules& rules) {
  // Winning is not monotone in boost, so every boost that could make a difference is tried.
  std::int64_t to_scan = boosts_scanned_first;
  for (Power boost = 0; boost <= last_boost_;) {
    const auto first = static_cast<std::int64_t>(boost);
    if (const std::int64_t count = std::exchange(to_scan, 0); count > 0) {
      if (auto win = scan(first, std::min(first + count - 1, last_boost_), rules)) {
        return win;
      }
      boost += count;
      continue;
    }
    SlackBattle battle = fight_with_slack(armed(first_, first), rules, *budget_);
    if (battle.won || battle.slack >= unbounded) {
      return as_win(std::move(battle.won));
    }
    boost += battle.slack + 1;
    to_scan = battle.slack < slack_worth_keeping ? boosts_per_scan : 0;
  }
  throw LimitReached("no boost wins within the limit of " + std::to_string(max_damage) + " damage");
}

std::optional<std::int64_t> reported_answer(const State& last, const Rules& rules) {
  return last.ending == Ending::victory ? outcome(last, rules).answer
                                        : strength(last, Side::immune_system);
}

}  // namespace skirmish::armies
