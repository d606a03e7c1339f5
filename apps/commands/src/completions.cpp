#include "completions.hpp"

#include "report/format.hpp"

namespace skirmish::app {
namespace {

std::string words_of(std::vector<std::string_view> (*choices)()) {
  const std::vector<std::string_view> words =
      choices == nullptr ? std::vector<std::string_view>() : choices();
  return joined({words.begin(), words.end()}, " ");
}

/// Help with nothing in it that means something inside a shell's quotes or zsh's brackets.
std::string plain(std::string_view help) {
  std::string text(help.substr(0, help.find_first_of(";:(")));
  std::erase_if(text, [](char letter) {
    return std::string_view("'[]\\").find(letter) != std::string_view::npos;
  });
  return text;
}

bool takes_file(const Option& option) { return option.value == "FILE"; }

}  // namespace

std::string bash_completions(std::span<const Command> commands) {
  std::string text =
      "_skirmish() {\n  local word=${COMP_WORDS[COMP_CWORD]} words='' options=''\n  case "
      "$COMP_CWORD:${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD - 1]} in\n";
  text += formatted(
      "    1:*) words='{}' options='--help --version' ;;\n",
      joined(each_as_text(commands, [](const Command& command) { return command.name; }), " "));
  for (const Command& command : commands) {
    for (const Option& option : command.options) {
      if (option.choices != nullptr) {
        text += formatted("    *:{}:{}) words='{}' ;;\n", command.name, option.name,
                          words_of(option.choices));
      }
    }
    const std::string options = joined(
        each_as_text(command.options, [](const Option& option) { return option.name; }), " ");
    if (command.first_operand_choices != nullptr) {
      text += formatted("    2:{}:*) words='{}' options='{} --help' ;;\n", command.name,
                        words_of(command.first_operand_choices), options);
    }
    text += formatted("    *:{}:*) options='{} --help' ;;\n", command.name, options);
  }
  return text +
         "  esac\n  [[ $word == -* ]] && words=$options\n  mapfile -t COMPREPLY < <(compgen -W "
         "\"$words\" -- \"$word\")\n}\n"
         "complete -o default -F _skirmish skirmish\n";
}

std::string zsh_completions(std::span<const Command> commands) {
  std::string text = "#compdef skirmish\n\nif (( CURRENT == 2 )); then\n  local -a names=(\n";
  for (const Command& command : commands) {
    text += formatted("    '{}:{}'\n", command.name, plain(command.summary));
  }
  text +=
      "  )\n  _describe command names\n  return\nfi\nshift words\n(( CURRENT-- ))\ncase $words[1] "
      "in\n";
  for (const Command& command : commands) {
    text += formatted("  {}) _arguments -S \\\n", command.name);
    for (const Option& option : command.options) {
      const std::string action =
          takes_file(option) ? "_files" : formatted("({})", words_of(option.choices));
      text += formatted("    '{}{}[{}]{}' \\\n", option.repeatable ? "*" : "", option.name,
                        plain(option.help), option.value.empty() ? "" : ":value:" + action);
    }
    text += command.first_operand_choices == nullptr
                ? ""
                : formatted("    '1:argument:({})' \\\n", words_of(command.first_operand_choices));
    text += "    '*:file:_files' ;;\n";
  }
  return text + "esac\n";
}

std::string fish_completions(std::span<const Command> commands) {
  std::string text;
  for (const Command& command : commands) {
    text += formatted("complete -c skirmish -f -n __fish_use_subcommand -a {} -d '{}'\n",
                      command.name, plain(command.summary));
    const std::string within =
        formatted("complete -c skirmish -n '__fish_seen_subcommand_from {}'", command.name);
    if (command.first_operand_choices != nullptr) {
      text += formatted("{} -a '{}'\n", within, words_of(command.first_operand_choices));
    }
    for (const Option& option : command.options) {
      const std::string value =
          takes_file(option) ? " -r" : formatted(" -x -a '{}'", words_of(option.choices));
      text += formatted("{} -l {}{} -d '{}'\n", within, option.name.substr(2),
                        option.value.empty() ? "" : value, plain(option.help));
    }
  }
  return text;
}

}  // namespace skirmish::app
