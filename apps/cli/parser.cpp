#include "parser.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>

#include "report/format.hpp"

namespace skirmish::app {
namespace {

bool looks_like_option(const std::string& word) { return word.size() > 1 && word.front() == '-'; }

void read_options(const Command& command, std::vector<std::string> words, Call& call) {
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
      call.values[option.name] = given;
    }
  }
  call.operands = parser.remaining();
}

void refuse_unknown_options(const Command& command, const Call& call) {
  std::vector<std::string_view> names = {"--help"};
  for (const Option& option : command.options) {
    names.push_back(option.name);
  }
  for (const std::string& word : call.operands) {
    if (looks_like_option(word)) {
      require_choice(word.substr(0, word.find('=')), names,
                     formatted("option of '{}'", command.name));
    }
  }
}

}  // namespace

Call parse_arguments(const Command& command, std::span<const std::string> words, Host& host) {
  const auto divider = std::ranges::find(words, "--");
  Call call = {host};
  call.operands.assign(words.begin(), divider);
  // Setting a parser up takes a good part of the time of a solve.
  if (std::ranges::any_of(call.operands, looks_like_option)) {
    read_options(command, call.operands, call);
    refuse_unknown_options(command, call);
  }
  if (divider != words.end()) {
    call.divider = call.operands.size();
    call.operands.insert(call.operands.end(), divider + 1, words.end());
  }
  validate(call, command);
  return call;
}

}  // namespace skirmish::app
