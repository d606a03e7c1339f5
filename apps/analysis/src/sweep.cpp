#include "skirmish/internal/sweep.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

namespace skirmish::app {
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

std::int64_t heads(const cave::State& state) {
  return std::ranges::count(state.units, cave::Side::elves, &cave::Unit::side);
}
std::int64_t heads(const armies::State& state) {
  return strength(state, armies::Side::immune_system);
}

}  // namespace

template <Battle Game>
Sweep<Game> sweep(const Scenario<Game>& scenario, std::optional<std::int64_t> from,
                  std::optional<std::int64_t> to) {
  Solver<Game> solver = scenario.solver();
  auto rules = scenario.rules;
  rules.search = {};
  rules.report = {};
  Sweep<Game> result;
  if (const auto least = solver.part2(rules)) {
    result.least_win = least->advantage;
  }
  const auto [usual_from, usual_to] = usual_range(Game{}, result.least_win.value_or(0));
  const std::int64_t first = from.value_or(
      to && *to < usual_from ? std::max(Game::least_advantage, *to - usual_span) : usual_from);
  const std::int64_t last =
      to.value_or(std::min({first > usual_to ? first + rows_past_the_win : usual_to,
                            first + max_sweep_rows - 1, Game::greatest_advantage}));
  if (first > last || last - first >= max_sweep_rows) {
    throw std::invalid_argument(first > last ? "--from is above --to"
                                             : "a sweep has a limit of " +
                                                   std::to_string(max_sweep_rows) + " rows");
  }
  const std::int64_t heads_at_start = heads(start(scenario.model));
  for (std::int64_t advantage = first; advantage <= last; ++advantage) {
    const auto end = solver.last_state(with_advantage(rules, advantage));
    result.rows.push_back({advantage, outcome(end, rules), heads_at_start - heads(end)});
  }
  for (const Trial<Game>& win : solver.wins(first, last, rules)) {
    result.rows[static_cast<std::size_t>(win.advantage - first)].wins = true;
  }
  return result;
}

template Sweep<cave::Game> sweep(const Scenario<cave::Game>&, std::optional<std::int64_t>,
                                 std::optional<std::int64_t>);
template Sweep<armies::Game> sweep(const Scenario<armies::Game>&, std::optional<std::int64_t>,
                                   std::optional<std::int64_t>);

}  // namespace skirmish::app
