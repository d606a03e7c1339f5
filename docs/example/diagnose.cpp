#include <iostream>
#include <string>

#include <skirmish/diagnose.hpp>
#include <skirmish/read.hpp>

int main() {
  const auto reading = skirmish::grammar::read_puzzle("#####\n#G.G#\n#.E.#\n#####\n");
  const auto& model = std::get<skirmish::cave::Model>(*reading.puzzle);

  // The right answer is 33 rounds * 301 = 9933. This solver counted 34.
  for (const auto& candidate : skirmish::diagnose(model, {.part1 = 10234}).candidates) {
    for (const std::string& name : candidate.mistakes) {
      std::cout << name << '\n';
    }
  }
}
