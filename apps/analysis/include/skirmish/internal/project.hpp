#pragma once

// Somebody's solver with the files around it, as a host offers it to `check`.

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "skirmish/internal/started_run.hpp"

namespace skirmish::app {

struct ProjectFile {
  std::string path;       ///< As the user would type it, with forward slashes.
  std::string_view text;  ///< It lives as long as the project.
  bool is_named = false;  ///< By the command.
  /// It lies in the solver's repository, or else under the current folder or the solver's own.
  bool is_near = true;

  [[nodiscard]] bool is_binary() const { return text.find('\0') != std::string_view::npos; }
  [[nodiscard]] std::string_view name() const {
    return std::string_view(path).substr(path.rfind('/') + 1);
  }
};

/// How the project is for one run.
struct Delivery {
  std::string input;  ///< For standard input, `{}` and the file that `--input-name` gives.
  /// The new text of some files, by their index; or nothing, for one to be left out.
  std::map<std::size_t, std::optional<std::string>> files = {};
  /// The solver runs among the user's own files, which stay as they are.
  bool is_in_place = false;
};

struct Project {
  std::vector<std::string> command;
  std::function<StartedRun(const Delivery&, Seconds limit)> start;
  std::vector<ProjectFile> files = {};  ///< The nearest first.

  /// A project on a disk runs in a copy, of which these tell.
  struct Copy {
    std::string folder_name;  ///< Of the current folder.
    std::vector<std::string> left_out;
    std::function<bool()> was_written_to;  ///< By any run so far, other than by building.
  };
  std::optional<Copy> copy = {};
  std::string redirected_input = {};  ///< If the user's command ended in `< input.txt`.
  std::size_t most_at_once = 1;       ///< Of the runs that are not in place.
};

/// Whether the text has the whole number, such as the 15 of "day15.py".
[[nodiscard]] bool mentions_number(std::string_view text, std::string_view digits);

}  // namespace skirmish::app
