#include "commands/manual.hpp"

#include <map>

#include "report/format.hpp"
#include "report/layout.hpp"

namespace skirmish::app {
namespace {

constexpr std::string_view tagline = "solve, show and debug Advent of Code 2018, days 15 and 24";
constexpr std::string_view way_in =
    "If your solver gives a wrong answer, start with check. Go to the folder where you run your "
    "solver, and put 'skirmish check --' before its usual command:";
constexpr std::string_view way_in_example = "skirmish check -- python3 day15.py";
constexpr std::string_view about_words =
    "The battle of day 15 is called the cave, and that of day 24 the armies. In part 2, the elves "
    "get a higher attack power, and the immune system gets a boost. A solver is your own program.";
constexpr std::string_view about_files =
    "FILE is a puzzle input for either day, as text or as the JSON that parse prints. Give '-' to "
    "read it from standard input. Results go to standard output, and everything else to standard "
    "error. Set NO_COLOR to turn colour off.";
constexpr std::string_view about_status =
    "The exit status is 0 if all is well. It is 1 if the solver fails, the log differs, no bug "
    "fits "
    "or no answer exists. It is 2 if the command could not be done, or came to no verdict.";

std::string usage_of(const Command& command) {
  return formatted("skirmish {}{}{}{}", command.name, command.options.empty() ? "" : " [OPTIONS]",
                   command.operands.empty() ? "" : " ", command.operands);
}

std::string spelling_of(const Option& option) {
  return formatted("{}{}{}{}{}", option.letter, option.letter.empty() ? "" : ", ", option.name,
                   option.value.empty() ? "" : " ", option.value);
}

std::string help_of(const Option& option) {
  constexpr std::size_t most_listed = 6;
  const std::vector<std::string_view> choices =
      option.choices == nullptr ? std::vector<std::string_view>() : option.choices();
  const bool lists_choices = !choices.empty() && choices.size() <= most_listed;
  return std::string(option.help) +
         (lists_choices ? ": " + listed({choices.begin(), choices.end()}, "or") : "");
}

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char letter : text) {
    switch (letter) {
      case '\\':
        escaped += "\\e";
        break;
      case '-':
        escaped += "\\-";
        break;
      case '\'':
        escaped += "\\(aq";
        break;
      default:
        escaped += letter;
    }
  }
  return escaped;
}

}  // namespace

std::string overview_help(std::span<const Command> commands) {
  const std::map<std::string_view, std::string_view> heading_before = {
      {"check", "Find a bug in your solver:"},
      {"solve", "Work with a puzzle input:"},
      {"manual", "About this program:"}};
  std::string text =
      formatted("skirmish: {}\n\n{}\n  {}\n\nUsage: skirmish COMMAND [OPTIONS] ...\n", tagline,
                wrapped(way_in), way_in_example);
  for (const Command& command : commands) {
    if (heading_before.contains(command.name)) {
      text += formatted("\n{}\n", heading_before.at(command.name));
    }
    text += wrapped(command.summary, formatted("  {:<10}", command.name));
  }
  return formatted("{}\n{}\n{}", text, wrapped(about_words),
                   wrapped("'skirmish COMMAND --help' tells more about a command, and 'skirmish "
                           "--version' prints the version."));
}

std::string command_help(const Command& command) {
  std::string text =
      formatted("Usage: {}\n\n{}\nOptions:\n", usage_of(command), wrapped(command.description));
  std::size_t width = 18;
  for (const Option& option : command.options) {
    width = std::max(width, spelling_of(option).size());
  }
  for (const Option& option : command.options) {
    text += wrapped(help_of(option), formatted("  {:<{}}  ", spelling_of(option), width));
  }
  text += formatted("  {:<{}}  Show this help\n\nExamples:\n", "-h, --help", width);
  for (const Example& example : command.examples) {
    text +=
        formatted("  skirmish {} {}\n      {}\n", command.name, example.arguments, example.purpose);
  }
  if (command.operands.starts_with("FILE")) {
    text += '\n' + wrapped(about_files);
  }
  return text + '\n' + wrapped(about_status);
}

std::string man_page(std::span<const Command> commands) {
  std::string text =
      formatted(".TH SKIRMISH 1 {} \"skirmish {}\"\n.SH NAME\nskirmish \\- {}\n.SH SYNOPSIS\n.nf\n",
                SKIRMISH_RELEASE_DATE, SKIRMISH_VERSION, tagline);
  for (const Command& command : commands) {
    text += roff(usage_of(command)) + "\n";
  }
  text += formatted("{}\n.fi\n.SH DESCRIPTION\n{}\n.IP\n{}\n.PP\n{}\n.PP\n{}\n.SH COMMANDS\n",
                    roff("skirmish --help | --version"), roff(way_in), roff(way_in_example),
                    roff(about_words), roff(about_files));
  for (const Command& command : commands) {
    text += formatted(".SS {}\n{}\n", command.name, roff(command.description));
    for (const Option& option : command.options) {
      text += formatted(".TP\n\\fB{}\\fR\n{}\n", roff(spelling_of(option)), roff(help_of(option)));
    }
    for (const Example& example : command.examples) {
      text += formatted(".TP\n$ skirmish {} {}\n{}\n", command.name, roff(example.arguments),
                        roff(example.purpose));
    }
  }
  return text + formatted(
                    ".SH EXIT STATUS\n{}\n.SH NOTES\nThe puzzles are by Eric Wastl. skirmish is "
                    "not affiliated with Advent of Code.\n",
                    roff(about_status));
}

std::string markdown_reference(std::span<const Command> commands) {
  std::string text = formatted(
      "# Commands\n\n<!-- Written by `skirmish manual markdown`. Edit the commands in "
      "apps/commands/src. -->\n\n{}\n```sh\n{}\n```\n\n{}\n{}\n{}\n| command | use |\n|---|---|\n",
      wrapped(way_in), way_in_example, wrapped(about_words), wrapped(about_files),
      wrapped(about_status));
  for (const Command& command : commands) {
    text += formatted("| [`{0}`](#{0}) | {1} |\n", command.name, command.summary);
  }
  for (const Command& command : commands) {
    text += formatted("\n## {}\n\n`{}`\n\n{}", command.name, usage_of(command),
                      wrapped(command.description));
    text += command.options.empty() ? "" : "\n| option | effect |\n|---|---|\n";
    for (const Option& option : command.options) {
      text += formatted("| `{}` | {} |\n", spelling_of(option), help_of(option));
    }
    text += "\n```sh\n";
    for (const Example& example : command.examples) {
      text += formatted("# {}\nskirmish {} {}\n", example.purpose, command.name, example.arguments);
    }
    text += "```\n";
  }
  return text;
}

}  // namespace skirmish::app
