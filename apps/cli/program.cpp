#include "program.hpp"

#include <algorithm>
#include <csignal>

#include <unistd.h>

#include "commands/commands.hpp"
#include "commands/input.hpp"
#include "manual.hpp"
#include "parser.hpp"
#include "platform/files.hpp"
#include "platform/signals.hpp"
#include "report/diagnostics.hpp"
#include "report/json_writing.hpp"

namespace skirmish::app {
namespace {

/// Whether the word stands before any "--".
bool mentions(std::span<const std::string> words, std::string_view word) {
  return std::ranges::find(words, word) < std::ranges::find(words, "--");
}

const Command& command_named(const std::string& name) {
  std::vector<std::string_view> names;
  for (const Command& command : all_commands()) {
    names.push_back(command.name);
  }
  require_choice(name, names, "command");
  return *std::ranges::find(all_commands(), name, &Command::name);
}

Status dispatch(std::span<const std::string> words) {
  if (words.empty()) {
    tell(overview_help(all_commands()));
    return Status::trouble;
  }
  const std::string& first = words.front();
  if (first == "--version" || first == "-V") {
    print("skirmish " SKIRMISH_VERSION "\n");
    return Status::yes;
  }
  if (first == "--help" || first == "-h" || first == "help") {
    print(words.size() > 1 ? command_help(command_named(words[1])) : overview_help(all_commands()));
    return Status::yes;
  }
  const Command& command = command_named(first);
  if (mentions(words, "--help") || mentions(words, "-h")) {
    print(command_help(command));
    return Status::yes;
  }
  return command.run(parse_arguments(command, words.subspan(1)));
}

}  // namespace

Status run_program(std::span<const std::string> words) {
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  try {
    return dispatch(words);
  } catch (const OutputClosed&) {
    return Status::trouble;
  } catch (const Interrupted& interruption) {
    tell("");
    static_cast<void>(std::raise(interruption.signal));
  } catch (const std::exception&) {
    const Trouble trouble = current_trouble("");
    tell(render(trouble.file, trouble.diagnostics, error_style()));
    if (mentions(words, "--json")) {
      static_cast<void>(write_all(
          STDOUT_FILENO, json_line(with_error(Json::object({{"file", trouble.file}}), trouble))));
    }
  }
  return Status::trouble;
}

}  // namespace skirmish::app
