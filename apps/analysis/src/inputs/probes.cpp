#include "inputs/probes.hpp"

#include <algorithm>
#include <array>
#include <concepts>
#include <numeric>
#include <utility>

#include "inputs/probe_texts.hpp"
#include "inputs/resizing.hpp"
#include "skirmish/internal/random_inputs.hpp"
#include "skirmish/read.hpp"
#include "skirmish/write.hpp"

namespace skirmish::app {
namespace {

/// Solvers try these one by one, and some stop early.
constexpr std::int64_t highest_probed_power = 40;
constexpr std::int64_t highest_probed_boost = 16;
/// Of all the battles that part 2 fights.
constexpr std::int64_t most_probed_rounds = 6000;

void give_traits(armies::Group& group, std::vector<std::string> types, Random& random) {
  random.shuffle(types);
  const int clauses = random.between(0, 2);
  for (const auto clause : {&armies::Group::weak_to, &armies::Group::immune_to}) {
    const bool has_clause = clauses == 2 || (clauses == 0) == (clause == &armies::Group::weak_to);
    for (int count = has_clause ? std::max(1, random.between(-1, 3)) : 0;
         count > 0 && !types.empty(); --count) {
      (group.*clause).push_back(types.back());
      types.pop_back();
    }
  }
  group.layout.immunities_first =
      !group.weak_to.empty() && !group.immune_to.empty() && random.percent(50);
}

}  // namespace

template <Battle Game>
ProbeSet<Game> read_probes() {
  std::string_view text = std::same_as<Game, cave::Game> ? cave_probes : armies_probes;
  ProbeSet<Game> set;
  for (auto* list : {&set.plain, &set.suite, &set.reserve, &set.real_sized}) {
    while (!text.starts_with(end_of_list)) {
      const std::string_view probe = text.substr(0, text.find(end_of_probe));
      list->push_back(std::get<typename Game::Model>(grammar::read_puzzle(probe).puzzle.value()));
      text.remove_prefix(probe.size() + end_of_probe.size());
    }
    text.remove_prefix(end_of_list.size());
  }
  return set;
}

template ProbeSet<cave::Game> read_probes();
template ProbeSet<armies::Game> read_probes();

Suitability suitability_of(const cave::Model& model) {
  const auto elves = std::ranges::count(model.units, cave::Side::elves, &cave::Unit::side);
  if (elves == 0 || elves == std::ssize(model.units) ||
      std::ssize(largest_cavern(model.map)) !=
          std::ranges::count(model.map.squares, cave::Terrain::floor)) {
    return Suitability::unsuitable;
  }
  Solver solver(model, {.last_advantage = highest_probed_power});
  if (!solver.part2()) {
    return Suitability::unsuitable;
  }
  return solver.part1().winner == cave::Side::goblins ? Suitability::suitable
                                                      : Suitability::special;
}

Suitability suitability_of(const armies::Model& model) {
  if (model.immune_system.empty() || model.infection.empty()) {
    return Suitability::unsuitable;
  }
  Solver solver(model, {.last_advantage = highest_probed_boost});
  const auto least = solver.part2();
  if (!least || solver.part1().winner != armies::Side::infection) {
    return Suitability::unsuitable;
  }
  std::int64_t rounds = 0;
  bool has_stalemate = false;
  for (std::int64_t boost = 0; boost <= least->advantage; ++boost) {
    const armies::Outcome trial = solver.part1(with_advantage(armies::Rules{}, boost));
    rounds += trial.rounds;
    has_stalemate |= !trial.winner;
  }
  if (rounds > most_probed_rounds) {
    return Suitability::unsuitable;
  }
  return has_stalemate ? Suitability::special : Suitability::suitable;
}

cave::Model random_probe(cave::Game /*game*/, int actors, Random& random) {
  const int most_side = random.percent(15) ? 14 : 3 + (actors * 2 / 3);
  cave::Map map = {random.between(most_side / 2, most_side) + 2,
                   random.between(most_side / 2, most_side) + 2,
                   {}};
  const int walls = 11 * random.between(0, 3);
  for (int square = 0; square < map.width * map.height; ++square) {
    const bool is_border = (square + 1) % map.width < 2 || square < map.width ||
                           square >= map.width * (map.height - 1);
    map.squares.push_back(is_border || random.percent(walls) ? cave::Terrain::wall
                                                             : cave::Terrain::floor);
  }
  std::vector<cave::Position> floor = largest_cavern(map);
  random.shuffle(floor);
  cave::Model model = {map, {}, 0};
  std::ranges::fill(model.map.squares, cave::Terrain::wall);
  const int elves = random.between(std::max(1, actors / 3), std::max(1, actors / 2));
  for (int placed = 0; const cave::Position at : floor) {
    model.map.squares[map.index_of(at)] = cave::Terrain::floor;
    if (placed++ < actors) {
      model.units.push_back({placed <= elves ? cave::Side::elves : cave::Side::goblins, at});
    }
  }
  std::ranges::sort(model.units, {}, &cave::Unit::position);
  return cropped(model);
}

armies::Model random_probe(armies::Game /*game*/, int actors, Random& random) {
  std::vector<std::string> types = {"bludgeoning", "cold", "fire", "radiation", "slashing"};
  std::vector<int> initiatives(static_cast<std::size_t>(actors));
  std::iota(initiatives.begin(), initiatives.end(), 1);
  random.shuffle(initiatives);
  random.shuffle(types);
  const int immune_groups = std::clamp(random.between(actors / 2, (actors + 1) / 2), 1, actors - 1);
  const auto types_dealt = random.between<std::size_t>(2, types.size());
  const int with_traits = 25 * random.between(1, 4);
  const int with_equal_power = random.percent(40) ? 60 : 0;
  const std::int64_t toughness = random.percent(25) ? random.between(5, 60) : 1;
  constexpr std::int64_t equal_power = 2520;
  armies::Model model;
  for (int index = 0; index < actors; ++index) {
    auto& army = index < immune_groups ? model.immune_system : model.infection;
    armies::Group& group = army.emplace_back();
    group.number = static_cast<int>(army.size());
    group.damage = random.between(3, 24);
    group.units = equal_power % group.damage == 0 && random.percent(with_equal_power)
                      ? equal_power / group.damage
                      : random.between(30, 600);
    group.hit_points =
        toughness * (random.percent(90) ? random.between(10, 90) : random.between(100, 500));
    group.damage_type = types[random.between<std::size_t>(0, types_dealt - 1)];
    group.initiative = initiatives[static_cast<std::size_t>(index)];
    if (random.percent(with_traits)) {
      give_traits(group, types, random);
    }
  }
  return model;
}

int bulk_of(const cave::Model& model) {
  return static_cast<int>((8 * std::ssize(model.units)) +
                          (std::ranges::count(model.map.squares, cave::Terrain::floor) / 2));
}

int bulk_of(const armies::Model& model) {
  std::size_t bulk = 0;
  for (const armies::Side side : armies::Game::sides) {
    for (const armies::Group& group : model.army(side)) {
      bulk += 10 + group.weak_to.size() + group.immune_to.size();
    }
  }
  return static_cast<int>(bulk);
}

std::string text_of_probe(const cave::Model& model) { return grammar::write_text(model); }

std::string text_of_probe(const armies::Model& model) {
  return grammar::write_text(model, grammar::ClauseOrder::as_written);
}

}  // namespace skirmish::app
