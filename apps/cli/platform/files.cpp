#include "platform/files.hpp"

#include <algorithm>
#include <array>
#include <system_error>

#include <uv.h>

#include "platform/file_call.hpp"
#include "platform/system.hpp"
#include "report/command_error.hpp"
#include "report/format.hpp"

namespace skirmish::app {
namespace {

constexpr int anyone_may_write = 0666;
constexpr int write_access = 2;  // W_OK, which Windows does not name.
constexpr std::size_t most_peeked_at = std::size_t{1} << 20U;
constexpr std::size_t largest_write = std::size_t{1} << 30U;

/// Reads or writes once, waiting as long as that takes. Returns the count, or the error.
int transfer(int descriptor, bool is_writing, const char* bytes, std::size_t size) {
  // NOLINTNEXTLINE(*-const-cast): libuv has one type of buffer for both ways.
  const uv_buf_t buffer = uv_buf_init(const_cast<char*>(bytes), static_cast<unsigned>(size));
  for (;;) {
    const int result =
        FileCall(is_writing ? uv_fs_write : uv_fs_read, descriptor, &buffer, 1U, -1).result();
    if (result != UV_EAGAIN && result != UV_EINTR) {
      return result;
    }
    await(descriptor, is_writing);
  }
}

void require_written(const std::string& path, int result) {
  if (result < 0) {
    throw CommandError(path, "io", "cannot write it: " + error_text(result));
  }
}

void write_draft(const std::string& path, const std::string& draft, std::string_view bytes,
                 const FileCall& old) {
  const Descriptor file = Descriptor::open(draft, UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_EXCL);
  require_written(path, file.get());
  if (old.result() == 0) {
    require_written(
        path,
        FileCall(uv_fs_chmod, draft.c_str(), static_cast<int>(old.status().st_mode)).result());
  }
  require_written(path, write_all(file.get(), bytes));
  require_written(path, FileCall(uv_fs_fsync, file.get()).result());
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) {
    const FileCall closing(uv_fs_close, number_);
  }
}

Descriptor Descriptor::open(const std::string& path, int flags) {
  return Descriptor(FileCall(uv_fs_open, path.c_str(), flags, anyone_may_write).result());
}

std::filesystem::path path_named(std::string_view name) {
  return std::u8string(name.begin(), name.end());
}

std::string name_of(const std::filesystem::path& path) {
  const std::u8string name = path.u8string();
  return {name.begin(), name.end()};
}

std::string error_text(int error) { return capitalised(uv_strerror(error)); }

std::string read_file(const std::string& path, std::size_t limit) {
  const Descriptor file = path == "-" ? Descriptor() : Descriptor::open(path, UV_FS_O_RDONLY);
  const int descriptor = path == "-" ? standard_input : file.get();
  std::string bytes;
  std::array<char, 4096> chunk = {};
  int result = descriptor;
  while (result >= 0 && bytes.size() <= limit) {
    result =
        transfer(descriptor, false, chunk.data(), std::min(chunk.size(), limit + 1 - bytes.size()));
    if (result == 0 || result == UV_EOF) {
      return bytes;
    }
    bytes.append(chunk.data(), static_cast<std::size_t>(std::max(0, result)));
  }
  if (result >= 0) {
    return bytes;
  }
  if (result == UV_EISDIR || FileCall(uv_fs_stat, path.c_str()).is_of_kind(S_IFDIR)) {
    throw CommandError(path, "folder", "this is a folder (a directory), not a file",
                       "name a file inside it");
  }
  throw CommandError(
      path, "io", (descriptor < 0 ? "cannot open it: " : "cannot read it: ") + error_text(result));
}

std::optional<std::string> try_to_read(const std::filesystem::path& path, std::size_t limit) {
  try {
    std::string bytes = read_file(name_of(path), limit);
    return bytes.size() <= limit ? std::optional(std::move(bytes)) : std::nullopt;
  } catch (const CommandError&) {
    return std::nullopt;
  }
}

std::string peek_at_standard_input() {
  if (!FileCall(uv_fs_fstat, standard_input).is_of_kind(S_IFREG)) {
    return "";
  }
  std::string bytes(most_peeked_at, '\0');
  const uv_buf_t buffer = uv_buf_init(bytes.data(), static_cast<unsigned>(bytes.size()));
  const int size = FileCall(uv_fs_read, standard_input, &buffer, 1U, 0).result();
  bytes.resize(static_cast<std::size_t>(std::max(0, size)));
  return bytes;
}

int write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size goes with it.
    const int result =
        transfer(descriptor, true, bytes.data(), std::min(bytes.size(), largest_write));
    if (result < 0) {
      return result;
    }
    bytes.remove_prefix(static_cast<std::size_t>(result));
  }
  return 0;
}

void replace_file(const std::string& path, std::string_view bytes) {
  const FileCall old(uv_fs_stat, path.c_str());
  if (old.result() == 0 && !old.is_of_kind(S_IFREG)) {  // A device or a pipe must not be replaced.
    const Descriptor device = Descriptor::open(path, UV_FS_O_WRONLY);
    require_written(path, device.get() < 0 ? device.get() : write_all(device.get(), bytes));
    return;
  }
  if (old.result() != UV_ENOENT) {  // It may be read-only, or links may lead in a circle.
    require_written(path, FileCall(uv_fs_access, path.c_str(), write_access).result());
  }
  std::filesystem::path target = path_named(path);
  while (std::filesystem::is_symlink(target)) {  // What it names need not exist yet.
    target = target.parent_path() / std::filesystem::read_symlink(target);
  }
  const std::string draft =
      name_of(target.parent_path() / (".skirmish-" + std::to_string(uv_os_getpid()) + ".tmp"));
  without_interruption([&] {
    try {
      write_draft(path, draft, bytes, old);
      require_written(path,
                      FileCall(uv_fs_rename, draft.c_str(), name_of(target).c_str()).result());
    } catch (const CommandError&) {
      const FileCall removal(uv_fs_unlink, draft.c_str());
      throw;
    }
  });
}

bool is_same_file(const std::string& input, const std::string& output) {
  const FileCall in =
      input == "-" ? FileCall(uv_fs_fstat, standard_input) : FileCall(uv_fs_stat, input.c_str());
  const FileCall out(uv_fs_stat, output.c_str());
  return in.result() == 0 && out.result() == 0 && in.status().st_dev == out.status().st_dev &&
         in.status().st_ino == out.status().st_ino;
}

std::string unused_stem(const std::string& folder, std::string_view name,
                        std::span<const std::string_view> endings) {
  std::error_code failure;
  std::filesystem::create_directories(path_named(folder), failure);
  if (failure) {
    throw CommandError(folder, "io", "cannot make this folder: " + failure.message());
  }
  for (int number = 1;; ++number) {
    std::string stem =
        name_of(path_named(folder) / name) + (number == 1 ? "" : "-" + std::to_string(number));
    if (std::ranges::none_of(endings, [&](std::string_view ending) {
          return FileCall(uv_fs_lstat, (stem + std::string(ending)).c_str()).result() == 0;
        })) {
      return stem;
    }
  }
}

bool is_terminal(int descriptor) { return uv_guess_handle(descriptor) == UV_TTY; }

}  // namespace skirmish::app
