#pragma once

// Runs a command for a front end that has no streams: its files are in memory, and all that it
// says comes back as a value.

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "commands/command.hpp"

namespace skirmish::app {

struct Request {
  std::vector<std::string> operands;
  /// By name, such as "--part". A flag has one empty value.
  std::map<std::string, std::vector<std::string>> options;
  std::map<std::string, std::string> files;

  /// For `check`. If the command's first word is one of the files, `source` is that file with any
  /// input in it swapped.
  std::function<Run(std::string_view input, std::string_view source, Seconds limit)> solver = {};
  /// To end the work, it may throw anything that is no std::exception.
  std::function<void(std::string_view)> on_progress = {};
  /// By default, all is done on the caller's thread.
  std::function<Workers(std::optional<std::size_t>)> workers = {};
};

struct Response {
  Status status = Status::error;
  std::string json;     ///< Empty if the command has no such form. An error has one.
  std::string text;     ///< What the program would print.
  std::string remarks;  ///< What it would write to standard error.
  std::string html;     ///< The documents among those two: see `as_html`.
};

[[nodiscard]] Response respond(const Command& command, const Request& request);

}  // namespace skirmish::app
