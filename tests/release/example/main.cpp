#include <iostream>

#include <skirmish/fold.hpp>
#include <skirmish/inspect.hpp>
#include <skirmish/read.hpp>
#include <skirmish/solve.hpp>
#include <skirmish/write.hpp>

int main() {
  namespace grammar = skirmish::grammar;

  // Parse a text. Bad input comes back as diagnostics.
  const grammar::Reading reading = grammar::read_puzzle("#####\n#G.G#\n#.E.#\n#####\n");
  if (!reading.puzzle) {
    std::cerr << reading.diagnostics.front().message << '\n';
    return 1;
  }
  const auto& model = std::get<skirmish::cave::Model>(*reading.puzzle);

  // Fold the battle. States are values, so the earlier one is still whole afterwards.
  const auto earlier = step(start(model));
  const auto last = skirmish::fold(earlier);
  std::cout << "Part 1: " << outcome(last).answer.value() << '\n';
  std::cout << grammar::write_text(model_of(earlier));

  // A solver uses the tuned kernels, and searches for part 2.
  std::cout << "Least power: " << skirmish::Solver(model).part2().value().advantage << '\n';

  // Run one rule of the grammar.
  std::cout << "Matched: " << grammar::match_rule("weaknesses", "weak to fire!").matched_text
            << '\n';
}
