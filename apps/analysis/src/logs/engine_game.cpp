#include "logs/engine_game.hpp"

#include <algorithm>
#include <memory>

#include "search/one_offs.hpp"
#include "skirmish/internal/kernel_step.hpp"
#include "skirmish/internal/scenario.hpp"

namespace skirmish::logs {
namespace {

AdvantageRange advantages_under(const cave::Rules& rules) {
  const int own = rules.elf_power.value_or(cave::initial_attack_power);
  return {.own = own,
          .least = cave::Game::least_advantage,
          .least_likely = std::min(own, cave::initial_attack_power),
          .usual_most = cave::initial_hit_points,
          .most_searched = cave::initial_hit_points,
          .most = cave::Game::greatest_advantage / 2};
}

AdvantageRange advantages_under(const armies::Rules& rules) {
  return {.own = rules.boost,
          .usual_most = 2048,
          .most_searched = 100'000'000,
          .most = armies::Game::greatest_advantage / 2};
}

std::size_t survivors_in(const cave::State& state) { return state.units.size(); }
std::size_t survivors_in(const armies::State& state) {
  return state.units.size() - static_cast<std::size_t>(std::ranges::count(state.units, 0));
}

bool is_lost_trial(const cave::Model& model, const cave::Rules& rules, const cave::State& last) {
  const auto elves_among = [](const std::vector<cave::Unit>& units) {
    return std::ranges::count(units, cave::Side::elves, &cave::Unit::side);
  };
  return rules.elf_power && elves_among(last.units) < elves_among(model.units);
}

bool is_lost_trial(const armies::Model& /*model*/, const armies::Rules& rules,
                   const armies::State& last) {
  return rules.boost > 0 && strength(last, armies::Side::immune_system) == 0;
}

template <Battle Game>
class EngineRound final : public AnyRound {
 public:
  /// What all rounds of a battle have in common.
  struct Shared {
    EngineGame<Game>* game;
    typename Game::Model model;  ///< As the rules have read it.
    typename Game::Rules rules;
  };

  EngineRound(std::shared_ptr<const Shared> battle, const typename Game::State& state)
      : battle_(std::move(battle)), before_(state), after_(state), number_(state.rounds) {}

  [[nodiscard]] Pointer next(std::optional<Detail> events) const override {
    const auto round = std::make_shared<EngineRound>(battle_, after_);
    Observer<typename Game::Event> observer;
    if (events) {
      round->events_.reserve(events_.size());
      observer = {[&](const auto& event) { round->events_.push_back(event); }, *events};
    }
    round->after_ = battle_->game->step(after_, battle_->rules, std::move(observer));
    ++round->number_;
    return round;
  }

  [[nodiscard]] Pointer with(const app::OneOff& bug) const override {
    const auto round = std::make_shared<EngineRound>(*this);
    round->battle_ = std::make_shared<const Shared>(
        Shared{battle_->game, battle_->model, app::with_one_off(battle_->rules, bug)});
    return round;
  }

  [[nodiscard]] std::vector<app::OneOff> one_offs_in_next() const override {
    return app::one_offs_in_round(after_, battle_->rules);
  }

  void extract(const Quantity& quantity, Batches& batches) const override {
    const RoundView<Game> view = {battle_->model, battle_->rules, before_, events_, after_};
    quantity_table<Game>().extractor_of(quantity)(view, batches);
  }

  [[nodiscard]] bool ends_like(const AnyRound& other) const override {
    return after_ == dynamic_cast<const EngineRound&>(other).after_;
  }

  [[nodiscard]] std::int64_t number() const override { return number_; }
  [[nodiscard]] std::int64_t full_rounds() const override { return after_.rounds; }
  [[nodiscard]] bool is_last() const override { return after_.ending.has_value(); }
  [[nodiscard]] std::size_t survivors() const override { return survivors_in(after_); }

 private:
  std::shared_ptr<const Shared> battle_;
  typename Game::State before_;
  std::vector<typename Game::Event> events_;
  typename Game::State after_;
  std::int64_t number_;
};

template <Battle Game>
AnyRound::Pointer round_at(const typename Game::State& state,
                           typename EngineRound<Game>::Shared battle) {
  return std::make_shared<EngineRound<Game>>(std::make_shared<decltype(battle)>(std::move(battle)),
                                             state);
}

SolverOptions with_heartbeat(SolverOptions options, Budget::Heartbeat heartbeat) {
  options.heartbeat = std::move(heartbeat);
  return options;
}

}  // namespace

template <Battle Game>
EngineGame<Game>::EngineGame(const typename Game::Model& model, const CompareOptions<Game>& options)
    : model_(&model),
      options_(&options),
      budget_(options.solver.budget, heartbeat_for(spent_on_replays_)),
      solver_(model, with_heartbeat(options.solver, heartbeat_for(spent_by_solver_))) {}

template <Battle Game>
Budget::Heartbeat EngineGame<Game>::heartbeat_for(std::int64_t& last_reported) {
  return [this, &last_reported](std::int64_t spent) {
    last_reported = spent;
    if (const SolverOptions& limits = options_->solver; limits.heartbeat) {
      limits.heartbeat(std::min(spent_on_replays_ + spent_by_solver_, limits.budget));
    }
  };
}

template <Battle Game>
AdvantageRange EngineGame<Game>::advantages() const {
  return advantages_under(options_->rules);
}

template <Battle Game>
typename Game::Rules EngineGame<Game>::rules_of(const Setup& setup) const {
  const Rules& own = options_->rules;
  return catalogue_.rules_with(
      setup.bugs, setup.advantage == advantages().own ? own : with_advantage(own, setup.advantage));
}

template <Battle Game>
typename Game::State EngineGame<Game>::step(const typename Game::State& state, const Rules& rules,
                                            Observer<typename Game::Event> observer) {
  observer.budget = &budget_;
  if constexpr (std::same_as<Game, cave::Game>) {
    return cave::step_with_kernel(state, rules, options_->solver.kernel, observer);
  } else {
    return armies::step(state, rules, observer);
  }
}

template <Battle Game>
AnyRound::Pointer EngineGame<Game>::start(const Setup& setup) {
  using cave::start, armies::start;
  Rules rules = rules_of(setup);
  const auto state = start(*model_, rules);
  return round_at<Game>(state, {this, model_of(state), std::move(rules)});
}

template <Battle Game>
AnyRound::Pointer EngineGame<Game>::true_round(std::int64_t round, std::int64_t advantage) {
  const Rules rules = rules_of({advantage});
  const std::int64_t steps = std::max<std::int64_t>(round - model_->rounds, 0);
  const auto state =
      round == INT64_MAX ? solver_.last_state(rules) : solver_.state_after(steps, rules);
  return round_at<Game>(state, {this, *model_, rules});
}

template <Battle Game>
bool EngineGame<Game>::has_effect(const Setup& setup) {
  using cave::start, armies::start;
  const Rules right = rules_of({setup.advantage});
  const Rules wrong = rules_of(setup);
  const auto true_last = solver_.last_state(right);
  auto state = start(*model_, wrong);
  bool differs = model_of(state) != model_of(start(*model_, right));
  const auto note = [&](const auto& event) { differs |= !app::overruled_in(event).empty(); };
  while (!differs && !state.ending && state.rounds <= true_last.rounds) {
    state = step(state, wrong, {note});
  }
  return differs || state != true_last || outcome(state, wrong) != outcome(state, right);
}

template <Battle Game>
std::optional<std::int64_t> EngineGame<Game>::answer(const Setup& setup) {
  const Rules rules = rules_of(setup);
  const auto last = solver_.last_state(rules);
  return is_lost_trial(*model_, rules, last) ? std::nullopt : outcome(last, rules).answer;
}

template <Battle Game>
std::optional<std::int64_t> EngineGame<Game>::least_winning_advantage() {
  const auto trial = solver_.part2(options_->rules);
  return trial ? std::optional(trial->advantage) : std::nullopt;
}

template <Battle Game>
std::vector<app::OneOff> EngineGame<Game>::one_offs_in_reading() const {
  return app::one_offs_in_reading(*model_);
}

template class EngineGame<cave::Game>;
template class EngineGame<armies::Game>;

}  // namespace skirmish::logs
