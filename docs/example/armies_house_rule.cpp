#include <iostream>

#include <skirmish/read.hpp>
#include <skirmish/solve.hpp>

int main() {
  namespace armies = skirmish::armies;
  armies::Rules rules;
  rules.overrules.emplace_back("A weakness triples the damage.", [](armies::Damage& damage) {
    if (damage.choice.multiplier == 2) {
      damage.choice.multiplier = 3;
    }
  });
  const auto reading = skirmish::grammar::read_puzzle(R"(
    Immune System:
    10 units each with 10 hit points with an attack that does 4 fire damage at initiative 2
    Infection:
    12 units each with 10 hit points (weak to fire)
      with an attack that does 5 cold damage at initiative 1)");
  const auto& model = std::get<armies::Model>(*reading.puzzle);

  // The first attack does 3 * 40 damage, which kills all 12 units before they can strike back.
  std::cout << *skirmish::Solver(model).part1(rules).answer << '\n';  // 10, and not 8
}
