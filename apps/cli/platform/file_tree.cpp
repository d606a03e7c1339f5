#include "platform/file_tree.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <system_error>

#include "platform/file_call.hpp"
#include "platform/files.hpp"
#include "report/command_error.hpp"

namespace skirmish::app {
namespace {

constexpr std::int64_t nanoseconds_in_a_second = 1'000'000'000;

FileStatus status_from(const FileCall& call) {
  using enum FileStatus::Kind;
  if (call.result() != 0) {
    return {};
  }
  FileStatus::Kind kind = other;
  if (call.is_of_kind(S_IFREG)) {
    kind = file;
  } else if (call.is_of_kind(S_IFDIR)) {
    kind = folder;
  } else if (call.is_of_kind(S_IFLNK)) {
    kind = link;
  }
  const uv_stat_t& status = call.status();
  return {kind, status.st_size,
          (status.st_mtim.tv_sec * nanoseconds_in_a_second) + status.st_mtim.tv_nsec,
          static_cast<int>(status.st_mode & 0777U)};
}

}  // namespace

FileStatus status_of(const Path& path) {
  return status_from(FileCall(uv_fs_stat, name_of(path).c_str()));
}

FileStatus own_status_of(const Path& path) {
  return status_from(FileCall(uv_fs_lstat, name_of(path).c_str()));
}

Path real_path(const Path& path) {
  const FileCall call(uv_fs_realpath, name_of(path).c_str());
  return call.result() == 0 ? path_named(call.resolved_path()) : path;
}

Path home_folder() {
  std::array<char, 4096> name = {};
  std::size_t size = name.size();
  return uv_os_homedir(name.data(), &size) == 0 ? real_path(path_named(name.data())) : Path();
}

bool lies_in(const Path& path, const Path& folder) {
  // Not every library's paths are ranges.
  // NOLINTNEXTLINE(modernize-use-ranges)
  const auto [left, _] = std::mismatch(folder.begin(), folder.end(), path.begin(), path.end());
  return left == folder.end();
}

std::vector<Path> entries_of(const Path& folder, std::size_t most) {
  std::vector<Path> entries;
  std::error_code failure;
  for (std::filesystem::directory_iterator next(folder, failure), end;
       !failure && next != end && entries.size() < most; next.increment(failure)) {
    entries.push_back(next->path());
  }
  return entries;
}

void create_file(const Path& path, std::string_view bytes, int permissions) {
  const auto create = [&, name = name_of(path)] {
    constexpr int only_if_new = UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_EXCL;
    const Descriptor file(
        FileCall(uv_fs_open, name.c_str(), only_if_new, permissions | 0600).result());
    return file.get() < 0 ? file.get() : write_all(file.get(), bytes);
  };
  if (create() == 0) {
    return;
  }
  remove_tree(path);
  std::error_code ignored;
  std::filesystem::create_directories(path.parent_path(), ignored);
  if (const int error = create(); error != 0) {
    throw CommandError(name_of(path), "io", "cannot write it: " + error_text(error));
  }
}

bool duplicate_file(const Path& original, const Path& copy) {
  remove_tree(copy);
  return FileCall(uv_fs_copyfile, name_of(original).c_str(), name_of(copy).c_str(),
                  UV_FS_COPYFILE_EXCL | UV_FS_COPYFILE_FICLONE)
             .result() == 0;
}

void set_time_modified(const Path& path, std::int64_t nanoseconds) {
  const double seconds = static_cast<double>(nanoseconds) / double{nanoseconds_in_a_second};
  const FileCall call(uv_fs_utime, name_of(path).c_str(), seconds, seconds);
}

void link_folder(const Path& target, const Path& link) {
  const FileCall call(uv_fs_symlink, name_of(target).c_str(), name_of(link).c_str(),
                      UV_FS_SYMLINK_JUNCTION);
}

void remove_tree(const Path& path) {
  std::vector<Path> folders;
  std::vector<Path> waiting = {path};
  while (!waiting.empty()) {
    const Path next = std::move(waiting.back());
    waiting.pop_back();
    if (own_status_of(next).is_folder()) {
      const FileCall unlocking(uv_fs_chmod, name_of(next).c_str(), 0700);
      std::ranges::move(entries_of(next), std::back_inserter(waiting));
      folders.push_back(next);
    } else {
      const FileCall removal(uv_fs_unlink, name_of(next).c_str());
    }
  }
  for (; !folders.empty(); folders.pop_back()) {
    const FileCall removal(uv_fs_rmdir, name_of(folders.back()).c_str());
  }
}

ScratchFolder::ScratchFolder() {
  const std::string pattern =
      name_of(real_path(std::filesystem::absolute(std::filesystem::temp_directory_path())) /
              "skirmish-XXXXXX");
  const FileCall call(uv_fs_mkdtemp, pattern.c_str());
  if (call.result() != 0) {
    throw CommandError(pattern, "io", "cannot make a scratch folder: " + error_text(call.result()));
  }
  path_ = path_named(call.made_path());
}

}  // namespace skirmish::app
