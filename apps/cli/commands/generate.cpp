#include <algorithm>
#include <limits>

#include "commands/commands.hpp"
#include "commands/options.hpp"
#include "platform/files.hpp"
#include "report/format.hpp"
#include "skirmish/internal/generation.hpp"
#include "skirmish/write.hpp"

namespace skirmish::app {
namespace {

Shape shape_from(const Arguments& arguments) {
  constexpr int least_side = 4;
  constexpr int most_usual_units = 1500;
  const auto number = [&](std::string_view name, int least, int most, int usual) {
    return static_cast<int>(arguments.number(name, least, most).value_or(usual));
  };
  Shape shape;
  const int side = number("--size", least_side, cave::max_side_length, shape.width);
  const int real_area = shape.width * shape.height;
  shape.width = number("--width", least_side, cave::max_side_length, side);
  shape.height = number("--height", least_side, cave::max_side_length, side);
  const int room = (shape.width - 2) * (shape.height - 2) / 2;
  const int usual_units =
      std::clamp((shape.elves + shape.goblins) * shape.width * shape.height / real_area,
                 std::min(room, 5), most_usual_units);
  const int units = number("--units", 2, std::min(room, cave::max_units), usual_units);
  shape.elves = std::max(1, units / 3);
  shape.goblins = units - shape.elves;
  shape.groups = number("--groups", 1, armies::max_groups, shape.groups);
  return shape;
}

template <Battle Game>
Status generate_from(const Arguments& arguments) {
  forbid_for<Game>(arguments, {"--size", "--width", "--height", "--units"}, {"--groups"});
  const std::optional<std::string> name = arguments.text("--exposes");
  Dice dice(static_cast<std::uint64_t>(
      arguments.number("--seed", 0, std::numeric_limits<std::int64_t>::max()).value_or(1)));
  const auto model =
      generate<Game>(shape_from(arguments), dice, name ? &mistake_named<Game>(*name) : nullptr,
                     options_from(arguments));
  if (!model) {
    tell(formatted("skirmish: no input of this size was found {}; try another size or seed\n",
                   name ? "that exposes " + *name : "with both answers"));
    return Status::no;
  }
  print(arguments.has("--json") ? grammar::write_json(*model, grammar::JsonLayout::one_line) + "\n"
                                : grammar::write_text(*model));
  return Status::yes;
}

Status run(const Arguments& arguments) {
  return battle_named_in(arguments) == "cave" ? generate_from<cave::Game>(arguments)
                                              : generate_from<armies::Game>(arguments);
}

}  // namespace

Command generate_command() {
  return {
      .name = "generate",
      .operands = "cave|armies",
      .first_operand_choices = battle_names,
      .summary = "Make a new input",
      .description =
          "Prints a new input that looks and behaves like a real one, with an answer to both "
          "parts. A seed gives the same input on every platform.",
      .options = {option::seed,
                  {"--size", "N", "A cave's width and height (default 32)"},
                  {"--width", "N", "Its width alone"},
                  {"--height", "N", "Its height alone"},
                  {"--units", "N",
                   "Its units, a third of them elves (default: as crowded as a real one)"},
                  {"--groups", "N", "The groups in each army (default 10)"},
                  {"--exposes", "NAME", "Make one on which this mistake changes an answer", "",
                   mistake_names},
                  option::json,
                  option::budget},
      .examples = {{"cave --seed 7", "A cave of real size."},
                   {"armies --groups 3 --exposes targets-immune", "A small test for that bug."}},
      .run = run,
  };
}

}  // namespace skirmish::app
