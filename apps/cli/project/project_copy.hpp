#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "project/survey.hpp"

namespace skirmish::app {

/// A project's files in a folder of ours, each under the whole of its absolute path. The originals
/// are only read.
class ProjectCopy {
 public:
  /// What a run may leave for the next.
  enum class Keep : std::uint8_t { nothing, build_folders, all_that_is_compiled };

  /// The survey must outlive it.
  ProjectCopy(const Survey& survey, Path folder);

  [[nodiscard]] Path copy_of(const Path& original) const;
  /// Gives a file these bytes. In a text, paths into the project are made to lead into the copy.
  void write(const Survey::File& file, const std::string& bytes) const;

  /// Makes absolute paths into the project lead into the copy, but for those to what was left out.
  [[nodiscard]] std::string leading_into_copy(std::string text) const;
  [[nodiscard]] std::string leading_back(std::string text) const;

  /// Undoes all changes. Returns the paths that had been changed, made or removed.
  std::vector<Path> reset(Keep keep);

 private:
  /// One way to write the path of a top.
  struct Spelling {
    Path top;
    std::string original;
    std::string copy;
    bool is_general = false;
  };

  void add_spellings_of(const Path& top);
  [[nodiscard]] std::string redirected(std::string text, bool spares_what_is_left_out) const;
  void make_folders() const;
  void restore(std::size_t file);

  const Survey* survey_;
  Path folder_;
  std::vector<Spelling> spellings_;
  std::vector<FileStatus> untouched_;  ///< Of each file in the copy.
  // By their paths in the copy:
  std::map<Path::string_type, std::size_t> file_indices_;
  std::set<Path::string_type> folders_;
  std::set<Path::string_type> never_reset_;  ///< The links to packages, and the empty repository.
};

/// Each `from` becomes `to`.
[[nodiscard]] std::string replaced(std::string text, std::string_view from, std::string_view to);

}  // namespace skirmish::app
