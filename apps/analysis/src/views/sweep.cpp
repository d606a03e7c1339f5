#include "skirmish/sweep.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

namespace skirmish {
namespace {

using Range = std::pair<std::int64_t, std::int64_t>;
constexpr std::int64_t usual_span = 200;
constexpr std::int64_t rows_past_the_win = 30;

/// Equal battles fold into one line, so all powers up to a kill in one blow can be shown.
Range usual_range(cave::Game /*game*/, std::int64_t least) {
  if (least <= cave::initial_hit_points) {
    return {cave::initial_attack_power, cave::initial_hit_points};
  }
  return {least - (usual_span / 2), least + rows_past_the_win};
}

Range usual_range(armies::Game /*game*/, std::int64_t least) {
  return {least > usual_span ? least - (usual_span / 2) : 0, least + rows_past_the_win};
}

std::int64_t helped_units(const cave::State& state) {
  return std::ranges::count(state.units, cave::Side::elves, &cave::Unit::side);
}
std::int64_t helped_units(const armies::State& state) {
  return strength(state, armies::Side::immune_system);
}

std::int64_t most_advantage(const cave::Model& /*model*/) { return cave::Game::greatest_advantage; }

std::int64_t most_advantage(const armies::Model& model) {
  std::int64_t most = armies::max_damage;
  for (const armies::Group& group : model.immune_system) {
    most = std::min(most, armies::max_damage - group.damage);
  }
  return most;
}

template <Battle Game>
Range range_for(const SweepOptions<Game>& options, std::int64_t least_win, std::int64_t most) {
  const auto [usual_from, usual_to] = usual_range(Game{}, least_win);
  const auto& to = options.to;
  const std::int64_t first = options.from.value_or(
      to && *to < usual_from ? std::max(Game::least_advantage, *to - usual_span) : usual_from);
  if (first < Game::least_advantage || first > std::min(most, to.value_or(most))) {
    throw std::invalid_argument(
        "this sweep can begin from " + std::to_string(Game::least_advantage) + " to " +
        std::to_string(std::min(most, to.value_or(most))) + ", not at " + std::to_string(first));
  }
  const std::int64_t last = to.value_or(std::min(
      {first > usual_to ? first + rows_past_the_win : usual_to, first + max_sweep_rows - 1, most}));
  if (last - first >= max_sweep_rows) {
    throw std::invalid_argument("a sweep has a limit of " + std::to_string(max_sweep_rows) +
                                " rows");
  }
  return {first, last};
}

template <Battle Game>
Sweep<Game> sweep_of(const typename Game::Model& model, const SweepOptions<Game>& options) {
  Solver<Game> solver(model, options.solver);
  auto rules = options.rules;
  // A sweep shows the least win, wherever a wrong search would stop and whatever it would report.
  std::erase_if(rules.overrules, [](const auto& overrule) {
    return overrule.template takes<StoppingPoint>() || overrule.template takes<ReportedTrial>();
  });
  Sweep<Game> result;
  try {
    if (const auto least = solver.part2(rules)) {
      result.least_win = least->advantage;
    }
  } catch (const BudgetSpent&) {
    throw;
  } catch (const LimitReached& limit) {
    result.limit = limit.what();
  }
  const std::int64_t most = most_advantage(model);
  auto [first, last] = range_for(options, result.least_win.value_or(0), most);
  if (last > most) {
    last = most;
    result.limit = "the rows end at " + std::to_string(most) + ", where damage reaches its limit";
  }
  const std::int64_t units_at_start = helped_units(start(model));
  for (std::int64_t advantage = first; advantage <= last; ++advantage) {
    const auto end = solver.last_state(with_advantage(rules, advantage));
    result.rows.push_back({advantage, outcome(end, rules), units_at_start - helped_units(end)});
  }
  for (const Trial<Game>& win : solver.wins(first, last, rules)) {
    result.rows[static_cast<std::size_t>(win.advantage - first)].wins = true;
  }
  return result;
}

}  // namespace

Sweep<cave::Game> sweep(const cave::Model& model, const SweepOptions<cave::Game>& options) {
  return sweep_of(model, options);
}

Sweep<armies::Game> sweep(const armies::Model& model, const SweepOptions<armies::Game>& options) {
  return sweep_of(model, options);
}

}  // namespace skirmish
