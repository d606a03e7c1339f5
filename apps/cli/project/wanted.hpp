#pragma once

// Which files and folders belong to a solver's project, as far as their names tell.

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "commands/host.hpp"
#include "platform/file_tree.hpp"

namespace skirmish::app {

/// The home folder, those above it, and the temporary folder: none is a project.
[[nodiscard]] bool is_general_folder(const Path& folder);
[[nodiscard]] bool is_repository(const Path& folder);
/// The nearest repository; without one, three folders up. It stays below a general folder.
[[nodiscard]] Path top_of_project(const Path& folder);

[[nodiscard]] bool is_hidden(const Path& path);
/// Such as "target" or "build".
[[nodiscard]] bool is_build_folder(const Path& folder);
/// Node's or Python's. They are large, and are used where they are.
[[nodiscard]] bool is_package_folder(const Path& folder);
/// A program, a library, or a part of one.
[[nodiscard]] bool is_compiled(const Path& path, const FileStatus& status);

/// What a solver's command says about the files that it needs.
class Wanted {
 public:
  Wanted(const SolverCommand& command, const Path& current_folder);

  /// The files and folders that it names, other than the system's own.
  [[nodiscard]] const std::vector<Path>& named() const { return named_; }
  /// Inputs outside the project that it or one of its scripts names. Nothing around them is needed.
  [[nodiscard]] const std::vector<Path>& inputs_elsewhere() const { return inputs_elsewhere_; }
  [[nodiscard]] bool names_build_tool() const { return names_build_tool_; }
  /// Whether the name has a day's number, or occurs in the command or in a script that it names.
  [[nodiscard]] bool suggests(const Path& path) const;

 private:
  void add_path(const Path& path, bool is_input);
  void note_words_of(std::string_view text);
  void note_inputs_named_in(std::string_view script, const Path& its_folder);

  Path current_folder_;
  Path top_;
  std::vector<Path> named_;
  std::vector<Path> inputs_elsewhere_;
  std::set<std::string> mentioned_words_;
  bool names_build_tool_ = false;
};

}  // namespace skirmish::app
