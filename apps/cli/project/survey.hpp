#pragma once

#include <optional>
#include <string>
#include <vector>

#include "project/wanted.hpp"

namespace skirmish::app {

/// What to copy of a project. All paths are absolute.
struct Survey {
  struct File {
    Path path;
    FileStatus status;
    bool is_named = false;  ///< These two are as in ProjectFile.
    bool is_near = false;
    /// A large file is not held in memory, unless the command names it.
    std::optional<std::string> bytes = {};
  };

  std::vector<Path> tops;  ///< Each file lies in one of these, or is one.
  std::vector<Path> folders;
  std::vector<File> files;  ///< The nearest first.
  std::vector<Path> node_modules;
  std::vector<Path> linked;    ///< Packages in those that are used where they are.
  std::vector<Path> left_out;  ///< Files, and folders of which all or a part was.
};

/// Goes outwards from the current folder and what the command names, within fixed limits.
[[nodiscard]] Survey survey_project(const Path& current_folder, const Wanted& wanted);

}  // namespace skirmish::app
