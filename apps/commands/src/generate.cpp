#include "skirmish/generate.hpp"

#include "commands/commands.hpp"
#include "commands/options.hpp"
#include "report/format.hpp"
#include "skirmish/write.hpp"

namespace skirmish::app {
namespace {

std::optional<int> size_from(const Call& call, std::string_view name, int least, int most) {
  const std::optional<std::int64_t> size = call.number(name, least, most);
  return size ? std::optional(static_cast<int>(*size)) : std::nullopt;
}

std::optional<cave::Model> generated(const Call& call, GenerateCaveOptions options) {
  const auto side = [&](std::string_view name, int usual) {
    return size_from(call, name, min_generated_side, cave::max_side_length).value_or(usual);
  };
  options.width = side("--width", side("--size", options.width));
  options.height = side("--height", side("--size", options.height));
  options.units = size_from(call, "--units", 2, cave::max_units);
  return generate_cave(options);
}

std::optional<armies::Model> generated(const Call& call, GenerateArmiesOptions options) {
  options.groups = size_from(call, "--groups", 1, armies::max_groups).value_or(options.groups);
  return generate_armies(options);
}

template <Battle Game, class Options>
Status print_generated(const Call& call) {
  forbid_for<Game>(call, {"--size", "--width", "--height", "--units"}, {"--groups"});
  const std::optional<std::string> name = call.text("--exposes");
  const auto model = generated(
      call,
      Options{.seed = static_cast<std::uint64_t>(call.number("--seed", 0, INT64_MAX).value_or(1)),
              .exposes = name ? &mistake_named<Game>(*name) : nullptr,
              .solver = options_from(call)});
  if (!model) {
    call.host.tell(
        formatted("skirmish: no input of this size was found {}; try another size or seed\n",
                  name ? "that exposes " + *name : "with both answers"));
    return Status::no;
  }
  call.host.print(call.has("--json")
                      ? grammar::write_json(*model, grammar::JsonLayout::one_line) + "\n"
                      : grammar::write_text(*model));
  return Status::yes;
}

Status run_generate(const Call& call) {
  return battle_named_in(call) == "cave"
             ? print_generated<cave::Game, GenerateCaveOptions>(call)
             : print_generated<armies::Game, GenerateArmiesOptions>(call);
}

}  // namespace

Command generate_command() {
  return {
      .name = "generate",
      .operands = "cave|armies",
      .first_operand_choices = battle_names,
      .summary = "Make a new puzzle input",
      .description =
          "Prints a new input that looks and behaves like a real one, and has an answer to both "
          "parts. The same seed gives the same input on every computer.",
      .options =
          {option::seed,
           {"--size", "N", "Set a cave's width and height (default 32)"},
           {"--width", "N", "Set only its width"},
           {"--height", "N", "Set only its height"},
           {"--units", "N",
            "Set how many units it has; a third are elves (default: as crowded as a real one)"},
           {"--groups", "N", "Set how many groups each army has (default 10)"},
           {"--exposes", "NAME", "Make one on which this mistake changes an answer", "",
            mistake_names},
           option::json,
           option::budget},
      .examples = {{"cave --seed 7", "Make a cave of real size."},
                   {"armies --groups 3 --exposes targets-immune",
                    "Make a small test for that bug."}},
      .run = run_generate,
  };
}

}  // namespace skirmish::app
