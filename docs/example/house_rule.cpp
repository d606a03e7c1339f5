#include <iostream>

#include <skirmish/read.hpp>
#include <skirmish/solve.hpp>

int main() {
  namespace cave = skirmish::cave;
  cave::Rules rules;
  rules.overrules.emplace_back("Goblins strike twice as hard.", [](cave::Damage& damage) {
    damage.choice *= damage.actor.unit.side == cave::Side::goblins ? 2 : 1;
  });
  const auto duel = std::get<cave::Model>(*skirmish::grammar::read_puzzle("#EG#").puzzle);
  std::cout << *skirmish::Solver(duel).part1(rules).answer << '\n';  // 34 rounds * 98 = 3332
}
