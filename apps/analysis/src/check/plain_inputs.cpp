#include "check/plain_inputs.hpp"

#include <algorithm>
#include <cstddef>

#include "inputs/resizing.hpp"

namespace skirmish::app {
namespace {

/// A queue of goblins, some open squares, and a queue of elves, in a passage one square wide.
cave::Model passage(int goblins, int gap, int elves) {
  const int width = goblins + gap + elves + 2;
  const std::vector walls(3 * static_cast<std::size_t>(width), cave::Terrain::wall);
  cave::Model model = {{width, 3, walls}, {}, 0};
  for (int x = 1; x < width - 1; ++x) {
    model.map.squares[model.map.index_of({x, 1})] = cave::Terrain::floor;
    if (x <= goblins) {
      model.units.push_back({cave::Side::goblins, {x, 1}});
    } else if (x > goblins + gap) {
      model.units.push_back({cave::Side::elves, {x, 1}});
    }
  }
  return cropped(model);
}

/// It has both clauses, in the order of the puzzle's example, and neither matters.
armies::Group plain_group(armies::Side side, std::int64_t units, std::int64_t hit_points,
                          std::int64_t damage) {
  const bool is_infection = side == armies::Side::infection;
  armies::Group group;
  group.number = 1;
  group.units = units;
  group.hit_points = hit_points;
  group.weak_to = {"slashing"};
  group.immune_to = {"radiation"};
  group.layout.immunities_first = true;
  group.damage = damage;
  group.damage_type = is_infection ? "cold" : "fire";
  group.initiative = is_infection ? 2 : 1;
  return group;
}

armies::Model duel(const armies::Group& immune_system, const armies::Group& infection) {
  armies::Model model;
  model.immune_system = {immune_system};
  model.infection = {infection};
  return model;
}

}  // namespace

/// The more goblins one elf must kill, the harder it has to strike.
cave::Model plain_input_needing(cave::Game /*game*/, std::int64_t least) {
  constexpr int most_goblins = 28;  // The cave is then no wider than a real one.
  int goblins = 1;
  while (goblins < most_goblins && Solver(passage(goblins, 0, 1)).part2()->advantage < least) {
    ++goblins;
  }
  return passage(goblins, 0, 1);
}

/// Each elf holds out for some 67 rounds, and the walk adds up to 12.
cave::Model plain_input_lasting(cave::Game /*game*/, std::int64_t rounds) {
  constexpr int widest_gap = 24;
  constexpr int most_elves = 3;
  for (int elves = 1; elves < most_elves; ++elves) {
    for (int gap = 0; gap <= widest_gap; gap += 2) {
      cave::Model model = passage(elves + 1, gap, elves);
      if (Solver(model).part1().rounds >= rounds) {
        return model;
      }
    }
  }
  return passage(most_elves + 1, 0, most_elves);
}

/// The infection strikes first and leaves nine tenths of the immune system. At the boost that is
/// asked for these wipe it out in time, and at any less they do not.
armies::Model plain_input_needing(armies::Game /*game*/, std::int64_t least) {
  const auto with_toughness = [](std::int64_t hit_points) {
    return duel(plain_group(armies::Side::immune_system, 9000, 900, 10),
                plain_group(armies::Side::infection, 9000, hit_points, 90));
  };
  const auto wins_below = [&](std::int64_t hit_points) {
    const auto rules = with_advantage(armies::Rules{}, least - 1);
    return Solver(with_toughness(hit_points)).part1(rules).winner == armies::Side::immune_system;
  };
  std::int64_t too_few = 1;
  std::int64_t enough = 20 * (least + 10);
  while (too_few + 1 < enough) {
    const std::int64_t middle = (too_few + enough) / 2;
    (wins_below(middle) ? too_few : enough) = middle;
  }
  // The very first that loses is so close a battle that it may end in a stalemate.
  constexpr std::int64_t margin = 4;
  return with_toughness(enough + margin);
}

/// With no boost, the infection kills one unit in each round and loses none. With a boost of 1 it
/// loses one in each round, and after a quarter of them it can kill no more.
armies::Model plain_input_lasting(armies::Game /*game*/, std::int64_t rounds) {
  const std::int64_t units = std::max<std::int64_t>(rounds, 16);
  const std::int64_t least_survivors = units - (units / 4) - 2;
  return duel(plain_group(armies::Side::immune_system, units, 3 * units, 1),
              plain_group(armies::Side::infection, units, 2 * least_survivors, 4));
}

std::vector<cave::Model> plain_crowded_caves() {
  return {passage(20, 0, 10), passage(16, 2, 10), passage(13, 4, 10)};
}

}  // namespace skirmish::app
