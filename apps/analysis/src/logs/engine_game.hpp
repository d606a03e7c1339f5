#pragma once

// Either of the engine's games as an AnyGame.

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "logs/any_game.hpp"
#include "skirmish/compare.hpp"

namespace skirmish::logs {

template <Battle Game>
class EngineGame final : public AnyGame {
 public:
  using Rules = typename Game::Rules;

  /// It refers to both.
  EngineGame(const typename Game::Model& model, const CompareOptions<Game>& options);

  [[nodiscard]] std::span<const Quantity> quantities() const override {
    return quantity_table<Game>().quantities;
  }
  [[nodiscard]] const app::GameCatalogue<Game>& catalogue() const override { return catalogue_; }
  [[nodiscard]] AdvantageRange advantages() const override;
  [[nodiscard]] Budget& budget() override { return budget_; }

  [[nodiscard]] AnyRound::Pointer start(const Setup& setup) override;
  [[nodiscard]] AnyRound::Pointer true_round(std::int64_t round, std::int64_t advantage) override;
  [[nodiscard]] bool has_effect(const Setup& setup) override;
  [[nodiscard]] std::optional<std::int64_t> answer(const Setup& setup) override;
  [[nodiscard]] std::optional<std::int64_t> least_winning_advantage() override;
  [[nodiscard]] std::vector<app::OneOff> one_offs_in_reading() const override;

  [[nodiscard]] const typename Game::Model& model() const { return *model_; }
  [[nodiscard]] Rules rules_of(const Setup& setup) const;
  [[nodiscard]] Solver<Game>& solver() { return solver_; }
  [[nodiscard]] typename Game::State step(const typename Game::State& state, const Rules& rules,
                                          Observer<typename Game::Event> observer = {});

 private:
  /// For one of the two budgets. It reports what both have spent, so that progress never goes back.
  [[nodiscard]] Budget::Heartbeat heartbeat_for(std::int64_t& last_reported);

  const typename Game::Model* model_;
  const CompareOptions<Game>* options_;
  app::GameCatalogue<Game> catalogue_;
  std::int64_t spent_on_replays_ = 0;
  std::int64_t spent_by_solver_ = 0;
  Budget budget_;
  Solver<Game> solver_;
};

extern template class EngineGame<cave::Game>;
extern template class EngineGame<armies::Game>;

}  // namespace skirmish::logs
