#include "commands/manual.hpp"

#include "report/format.hpp"
#include "report/layout.hpp"

namespace skirmish::app {
namespace {

constexpr std::string_view tagline = "solve, show and debug Advent of Code 2018, days 15 and 24";
constexpr std::string_view about_files =
    "FILE is a cave, armies or the JSON of either, told apart by content. With '-', or with none "
    "and a pipe, it is standard input. "
    "Results go to standard output; notes, warnings, errors and progress go to standard error. "
    "Colour is used only on a terminal, and never if NO_COLOR is set.";
constexpr std::string_view about_status =
    "The exit status is 0 for yes; 1 for a negative finding (no answer exists, the logs differ, "
    "the solver fails, no mistake fits); "
    "and 2 for trouble (usage, bad input, a limit, input or output).";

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
  std::string text = formatted(
      "skirmish: {}\n\nUsage: skirmish COMMAND [OPTIONS] ...\n       skirmish --help | "
      "--version\n\nCommands:\n",
      tagline);
  for (const Command& command : commands) {
    text += wrapped(command.summary, formatted("  {:<10}", command.name));
  }
  text +=
      "\nExamples:\n"
      "  skirmish solve input.txt                       both answers\n"
      "  skirmish diagnose input.txt --part1 203101     why yours is wrong\n"
      "  skirmish check cave -- python3 day15.py        test your solver\n"
      "  skirmish replay input.txt -o battle.html       watch the battle\n"
      "  skirmish solve --help                          more about a command\n\n";
  return text + wrapped(about_files) + "\n" + wrapped(about_status);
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
  return text;
}

std::string man_page(std::span<const Command> commands) {
  std::string text =
      formatted(".TH SKIRMISH 1 {} \"skirmish {}\"\n.SH NAME\nskirmish \\- {}\n.SH SYNOPSIS\n.nf\n",
                SKIRMISH_RELEASE_DATE, SKIRMISH_VERSION, tagline);
  for (const Command& command : commands) {
    text += roff(usage_of(command)) + "\n";
  }
  text += formatted("{}\n.fi\n.SH DESCRIPTION\n{}\n.SH COMMANDS\n",
                    roff("skirmish --help | --version"), roff(about_files));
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
  std::string text =
      "# Commands\n\n<!-- Written by `skirmish manual markdown`. Edit the commands in "
      "apps/commands/src. -->\n\n" +
      wrapped(about_files) + "\n" + wrapped(about_status);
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
