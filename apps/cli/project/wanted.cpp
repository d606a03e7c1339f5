#include "project/wanted.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <system_error>

#include "platform/files.hpp"
#include "skirmish/internal/listing.hpp"
#include "skirmish/internal/text.hpp"

namespace skirmish::app {
namespace {

constexpr int most_folders_up = 3;
constexpr std::size_t longest_script = std::size_t{1} << 18U;

constexpr auto build_folders = std::to_array<std::string_view>(
    {"target", "build", "_build", "obj", "dist-newstyle", "zig-cache", ".zig-cache", ".build",
     ".gradle", ".stack-work", ".venv"});
constexpr auto build_tools = std::to_array<std::string_view>(
    {"cargo", "make", "cmake", "ninja", "gradle", "gradlew", "mvn", "mvnw", "dotnet", "cabal",
     "stack", "sbt", "lein", "mix", "dune", "swift", "zig", "uv"});
constexpr auto compiled_endings = std::to_array<std::string_view>(
    {".exe", ".dll", ".so", ".dylib", ".jar", ".class", ".o", ".obj"});

bool is_among(const auto& names, const Path& name) {
  return std::ranges::count(names, name_of(name)) > 0;
}

std::vector<std::string> pieces_between(std::string_view separators, std::string_view text) {
  std::vector<std::string> pieces;
  while (!text.empty()) {
    const std::string_view piece = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(text.size(), piece.size() + 1));
    if (!piece.empty()) {
      pieces.emplace_back(piece);
    }
  }
  return pieces;
}

/// Nothing if it is not a text, or cannot be read.
std::optional<std::string> script_at(const Path& path) {
  if (!status_of(path).is_file()) {
    return std::nullopt;
  }
  std::optional<std::string> text = try_to_read(path, longest_script);
  return text && text->find('\0') == std::string::npos ? text : std::nullopt;
}

Path path_from(const Path& folder, std::string_view name) {
  const Path path = name.starts_with("~/") ? home_folder() / path_named(name.substr(2))
                                           : folder / path_named(name);
  const Path normal = path.lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

bool is_bare_input(std::string_view text) {
  const grammar::NamedText file = {"", text};
  return std::ranges::any_of(grammar::find_puzzles({&file, 1}), &grammar::FoundPuzzle::is_bare);
}

bool lies_among_packages(const Path& path) {
  for (Path folder = path; folder.has_relative_path(); folder = folder.parent_path()) {
    if (is_package_folder(folder)) {
      return true;
    }
  }
  return false;
}

/// Outside the project, only a script or an input can be the user's own; and not one that is
/// installed.
bool is_users_own(const Path& path, const Path& top) {
  if (lies_among_packages(path) || is_general_folder(path)) {
    return false;
  }
  const FileStatus status = status_of(path);
  if (lies_in(path, top) && !is_general_folder(top)) {
    return status.is_file() || status.is_folder();
  }
  constexpr auto system_folders =
      std::to_array<std::string_view>({"bin", "Scripts", "shims", "dev", "proc", "sys"});
  const Path first_folder = *path.relative_path().begin();
  const bool is_installed = is_among(system_folders, path.parent_path().filename()) ||
                            is_among(system_folders, first_folder);
  if (status.is_folder()) {
    return !is_installed && lies_in(path, top);
  }
  return !is_installed && ((status.is_file() && path.parent_path() == top) || script_at(path));
}

}  // namespace

bool is_general_folder(const Path& folder) {
  static const Path home = home_folder();
  static const Path temporary = [] {
    std::error_code ignored;
    return real_path(std::filesystem::temp_directory_path(ignored));
  }();
  const Path on_its_drive = folder.relative_path();  // Wine puts /tmp on a drive too.
  return on_its_drive.empty() || lies_in(home, folder) || folder == temporary ||
         on_its_drive == "tmp" || on_its_drive == "private/tmp";
}

bool is_repository(const Path& folder) {
  return !is_general_folder(folder) &&
         (status_of(folder / ".git").exists() || status_of(folder / ".hg").exists());
}

Path top_of_project(const Path& folder) {
  Path top = folder;
  int steps = 0;
  for (Path above = folder; !is_general_folder(above); above = above.parent_path()) {
    if (is_repository(above)) {
      return above;
    }
    if (steps++ <= most_folders_up) {
      top = above;
    }
  }
  return top;
}

bool is_hidden(const Path& path) { return name_of(path.filename()).starts_with('.'); }

bool is_build_folder(const Path& folder) { return is_among(build_folders, folder.filename()); }

bool is_package_folder(const Path& folder) {
  return folder.filename() == "node_modules" || status_of(folder / "pyvenv.cfg").exists();
}

bool is_compiled(const Path& path, const FileStatus& status) {
  return status.is_executable() || is_among(compiled_endings, path.extension());
}

Wanted::Wanted(const SolverCommand& command, const Path& current_folder)
    : current_folder_(current_folder), top_(top_of_project(current_folder)) {
  std::vector<std::string> words = command.words;
  for (const std::string& word : command.words) {
    // It may be a shell's command line, an option with its value, or a list of paths.
    std::ranges::move(pieces_between(" \t\n=<>|;&:'\"()", word), std::back_inserter(words));
  }
  for (const std::string& word : words) {
    note_words_of(word);
    names_build_tool_ = names_build_tool_ || is_among(build_tools, path_named(word).stem());
    add_path(path_from(current_folder, word), false);
  }
  if (command.input_file) {
    add_path(path_from(current_folder, *command.input_file), true);
  }
}

void Wanted::add_path(const Path& path, bool is_input) {
  if (std::ranges::count(named_, path) > 0 || !is_users_own(path, top_)) {
    return;
  }
  const std::string text = script_at(path).value_or("");
  if (!lies_in(path, top_) && (is_input || is_bare_input(text))) {
    inputs_elsewhere_.push_back(path);
    return;
  }
  named_.push_back(path);
  note_words_of(text);
  note_inputs_named_in(text, path.parent_path());
}

void Wanted::note_words_of(std::string_view text) {
  for (std::string& word : pieces_between(" \t\r\n=<>|;&:'\"`()[]{},./\\", text)) {
    mentioned_words_.insert(std::move(word));
  }
}

void Wanted::note_inputs_named_in(std::string_view script, const Path& its_folder) {
  constexpr std::size_t longest_path = 260;
  for (const std::string& piece : pieces_between("'\"`\r\n", script)) {
    // Two slashes begin a comment, or the name of another machine.
    const bool may_be_path =
        piece.size() < longest_path && piece.find_first_of("/\\") != std::string::npos &&
        piece.find_first_not_of("/\\") < 2 && grammar::printable(piece) == piece;
    if (!may_be_path) {
      continue;
    }
    for (const Path& path : {path_from(current_folder_, piece), path_from(its_folder, piece)}) {
      if (!lies_in(path, top_) && is_bare_input(script_at(path).value_or(""))) {
        inputs_elsewhere_.push_back(path);
      }
    }
  }
}

bool Wanted::suggests(const Path& path) const {
  const std::string name = name_of(path.stem());
  return mentions_number(name, "15") || mentions_number(name, "24") || name.starts_with("input") ||
         mentioned_words_.contains(name);
}

}  // namespace skirmish::app
