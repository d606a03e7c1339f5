#include "skirmish/generate.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "skirmish/internal/generation.hpp"

namespace skirmish {
namespace {

int size_within(int size, int least, int most, const std::string& what) {
  if (size < least || size > most) {
    throw std::invalid_argument(what + " must be from " + std::to_string(least) + " to " +
                                std::to_string(most) + ", not " + std::to_string(size));
  }
  return size;
}

}  // namespace

std::optional<cave::Model> generate_cave(const GenerateCaveOptions& options) {
  constexpr int most_usual_units = 1500;
  const app::Shape real;
  const int width =
      size_within(options.width, min_generated_side, cave::max_side_length, "the width");
  const int height =
      size_within(options.height, min_generated_side, cave::max_side_length, "the height");
  const int room = (width - 2) * (height - 2) / 2;
  const int usual_units =
      std::clamp((real.elves + real.goblins) * width * height / (real.width * real.height),
                 std::min(room, 5), most_usual_units);
  const int units =
      size_within(options.units.value_or(usual_units), 2, std::min(room, cave::max_units),
                  "the units in a cave of this size");
  const int elves = std::max(1, units / 3);
  app::Random random(options.seed);
  return app::generate<cave::Game>({width, height, elves, units - elves}, random, options.exposes,
                                   options.solver);
}

std::optional<armies::Model> generate_armies(const GenerateArmiesOptions& options) {
  app::Random random(options.seed);
  return app::generate<armies::Game>(
      {.groups = size_within(options.groups, 1, armies::max_groups, "the groups in an army")},
      random, options.exposes, options.solver);
}

}  // namespace skirmish
