#pragma once

// Folders and what is in them. This goes through libuv, since MinGW's std::filesystem takes a link
// for a folder, and knows times only to the second.

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

namespace skirmish::app {

using Path = std::filesystem::path;

struct FileStatus {
  enum class Kind : std::uint8_t { missing, file, folder, link, other };

  Kind kind = Kind::missing;
  std::uint64_t size = 0;
  std::int64_t modified = 0;  ///< In nanoseconds.
  int permissions = 0;

  [[nodiscard]] bool exists() const { return kind != Kind::missing; }
  [[nodiscard]] bool is_file() const { return kind == Kind::file; }
  [[nodiscard]] bool is_folder() const { return kind == Kind::folder; }
  [[nodiscard]] bool is_executable() const { return is_file() && (permissions & 0100) != 0; }
  bool operator==(const FileStatus&) const = default;
};

/// Of what a link leads to.
[[nodiscard]] FileStatus status_of(const Path& path);
/// Of a link itself.
[[nodiscard]] FileStatus own_status_of(const Path& path);

/// With no link in it; or as it is, if it does not exist.
[[nodiscard]] Path real_path(const Path& path);
/// Empty if there is none.
[[nodiscard]] Path home_folder();
/// Or is that very folder.
[[nodiscard]] bool lies_in(const Path& path, const Path& folder);

/// In no order. None if the folder cannot be read.
[[nodiscard]] std::vector<Path> entries_of(const Path& folder, std::size_t most = SIZE_MAX);

/// A new file that we may write, in place of whatever is there. Throws CommandError.
void create_file(const Path& path, std::string_view bytes, int permissions = 0600);
/// Says whether it could.
bool duplicate_file(const Path& original, const Path& copy);
void set_time_modified(const Path& path, std::int64_t nanoseconds);
/// On Windows it is a junction, which needs no privilege. Where neither can be made, nothing is.
void link_folder(const Path& target, const Path& link);
/// As far as it can. It follows no link.
void remove_tree(const Path& path);

/// A new folder that others cannot read. It is removed with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder(ScratchFolder&&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ScratchFolder& operator=(ScratchFolder&&) = delete;
  ~ScratchFolder() { remove_tree(path_); }

  [[nodiscard]] const Path& path() const { return path_; }

 private:
  Path path_;
};

}  // namespace skirmish::app
