#include "program.hpp"

#include <algorithm>
#include <csignal>

#include "commands/commands.hpp"
#include "commands/input.hpp"
#include "commands/manual.hpp"
#include "parser.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "platform/system_host.hpp"
#include "report/diagnostics.hpp"
#include "server/server.hpp"

namespace skirmish::app {
namespace {

/// Whether the word stands before any "--".
bool mentions(std::span<const std::string> words, std::string_view word) {
  return std::ranges::find(words, word) < std::ranges::find(words, "--");
}

Status dispatch(std::span<const std::string> words, Host& host) {
  if (words.empty()) {
    host.tell(overview_help(all_commands()));
    return Status::error;
  }
  const std::string& first = words.front();
  if (first == "--version" || first == "-V") {
    host.print("skirmish " SKIRMISH_VERSION "\n");
    return Status::yes;
  }
  if (first == "--serve-python") {
    serve();
  }
  if (first == "--help" || first == "-h" || first == "help") {
    host.print(words.size() > 1 ? command_help(command_named(words[1]))
                                : overview_help(all_commands()));
    return Status::yes;
  }
  const Command& command = command_named(first);
  if (mentions(words, "--help") || mentions(words, "-h")) {
    host.print(command_help(command));
    return Status::yes;
  }
  return command.run(parse_arguments(command, words.subspan(1), host));
}

}  // namespace

Status run_program(std::span<const std::string> words) {
  survive_failed_writes();
  SystemHost host;
  try {
    return dispatch(words, host);
  } catch (const OutputClosed&) {
    return Status::error;
  } catch (const Interrupted& interruption) {
    host.tell("");
    static_cast<void>(std::raise(interruption.signal));
  } catch (const std::exception&) {
    const CommandError error = current_error("");
    host.remark(document_of(error));
    if (mentions(words, "--json")) {
      static_cast<void>(write_all(standard_output, json_line(error)));
    }
  }
  return Status::error;
}

}  // namespace skirmish::app
