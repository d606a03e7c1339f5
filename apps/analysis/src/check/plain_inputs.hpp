#pragma once

// Inputs with no tie and no stalemate, so that nearly any solver fights them rightly. Each family
// varies in one measure alone, which shows the numbers that a solver has built in.

#include <cstdint>
#include <vector>

#include "skirmish/solve.hpp"

namespace skirmish::app {

/// Its least winning advantage is `least`, or the next that the family has, if it has one.
[[nodiscard]] cave::Model plain_input_needing(cave::Game game, std::int64_t least);
[[nodiscard]] armies::Model plain_input_needing(armies::Game game, std::int64_t least);

/// Its battle lasts so many rounds, or the next number that the family has, if it has one. For
/// armies, the battle that wins part 2 does too.
[[nodiscard]] cave::Model plain_input_lasting(cave::Game game, std::int64_t rounds);
[[nodiscard]] armies::Model plain_input_lasting(armies::Game game, std::int64_t rounds);

/// Three caves with as many elves as real ones have, and up to as many goblins.
[[nodiscard]] std::vector<cave::Model> plain_crowded_caves();

}  // namespace skirmish::app
