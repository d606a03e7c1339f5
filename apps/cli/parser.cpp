#include "parser.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>

#include "report/format.hpp"

namespace skirmish::app {
namespace {

bool looks_like_option(const std::string& word) { return word.size() > 1 && word.front() == '-'; }

void read_options(const Command& command, std::vector<std::string> words, Arguments& arguments) {
  CLI::App parser;
  parser.set_help_flag();
  parser.allow_extras();
  for (const Option& option : command.options) {
    const std::string names = option.letter.empty()
                                  ? std::string(option.name)
                                  : formatted("{},{}", option.letter, option.name);
    CLI::Option* const added = option.value.empty()
                                   ? parser.add_flag(names)->disable_flag_override()
                                   : parser.add_option(names)->type_name(std::string(option.value));
    added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  }
  std::ranges::reverse(words);
  try {
    parser.parse(words);
  } catch (const CLI::ParseError& error) {
    throw usage_error(error.what(), formatted("see 'skirmish {} --help'", command.name));
  }
  for (const Option& option : command.options) {
    if (const auto& given = parser.get_option(std::string(option.name))->results();
        !given.empty()) {
      arguments.values[option.name] = given;
    }
  }
  arguments.operands = parser.remaining();
}

void check_options(const Command& command, const Arguments& arguments) {
  std::vector<std::string_view> names = {"--help"};
  for (const Option& option : command.options) {
    names.push_back(option.name);
    const std::vector<std::string> values = arguments.all(option.name);
    if (values.size() > 1 && !option.repeatable && !option.value.empty()) {
      throw usage_error(formatted("{} is given more than once", option.name));
    }
    for (const std::string& value : values) {
      if (option.choices != nullptr) {
        require_choice(value, option.choices(), formatted("value of {}", option.name));
      }
    }
  }
  for (const std::string& word : arguments.operands) {
    if (looks_like_option(word)) {
      require_choice(word.substr(0, word.find('=')), names,
                     formatted("option of '{}'", command.name));
    }
  }
}

}  // namespace

Arguments parse_arguments(const Command& command, std::span<const std::string> words) {
  const auto divider = std::ranges::find(words, "--");
  Arguments arguments;
  arguments.operands.assign(words.begin(), divider);
  // Setting a parser up takes a good part of the time of a solve.
  if (std::ranges::any_of(arguments.operands, looks_like_option)) {
    read_options(command, arguments.operands, arguments);
    check_options(command, arguments);
  }
  arguments.operands.insert(arguments.operands.end(),
                            divider == words.end() ? divider : divider + 1, words.end());
  if (arguments.operands.size() > command.most_operands) {
    throw usage_error(
        formatted("'{}' is one argument too many", arguments.operands[command.most_operands]),
        formatted("usage: skirmish {} [OPTIONS] {}", command.name, command.operands));
  }
  if (command.first_operand_choices != nullptr && !arguments.operands.empty()) {
    require_choice(arguments.operands.front(), command.first_operand_choices(),
                   formatted("argument of '{}'", command.name));
  }
  return arguments;
}

}  // namespace skirmish::app
