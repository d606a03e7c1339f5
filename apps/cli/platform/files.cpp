#include "platform/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/progress.hpp"
#include "report/trouble.hpp"

namespace skirmish::app {
namespace {

using FileStatus = struct stat;
constexpr mode_t anyone_may_write = 0666;

/// Whether a call that failed should be made again. A descriptor that we inherit may be
/// non-blocking.
bool may_retry(int descriptor, short event) {
  pollfd wanted = {descriptor, event, 0};
  return errno == EINTR || (errno == EAGAIN && (poll(&wanted, 1, -1) >= 0 || errno == EINTR));
}

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
  return value == nullptr ? "" : value;
}

Style style_of(int descriptor) {
  return {environment("NO_COLOR").empty() && environment("TERM") != "dumb" &&
          is_terminal(descriptor)};
}

[[noreturn]] void cannot_write(const std::string& path, const std::string& reason) {
  throw Trouble(path, "io", "cannot write it: " + reason);
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) {
    close(number_);
  }
}

Descriptor Descriptor::open(const std::string& path, int flags) {
  return Descriptor(::open(path.c_str(), flags | O_CLOEXEC, anyone_may_write));
}

std::string last_error() { return std::generic_category().message(errno); }

std::string read_file(const std::string& path, std::size_t limit) {
  const Descriptor file =
      path == "-" ? Descriptor(dup(STDIN_FILENO)) : Descriptor::open(path, O_RDONLY);
  if (file.get() < 0) {
    throw Trouble(path, "io", "cannot open it: " + last_error());
  }
  std::string bytes;
  std::array<char, 4096> chunk = {};
  while (bytes.size() <= limit) {
    const ssize_t size =
        read(file.get(), chunk.data(), std::min(chunk.size(), limit + 1 - bytes.size()));
    if (size == 0) {
      break;
    }
    if (size > 0) {
      bytes.append(chunk.data(), static_cast<std::size_t>(size));
    } else if (errno == EISDIR) {
      throw Trouble(path, "folder", "this is a folder (a directory), not a file",
                    "name a file inside it");
    } else if (!may_retry(file.get(), POLLIN)) {
      throw Trouble(path, "io", "cannot read it: " + last_error());
    }
  }
  return bytes;
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t size = write(descriptor, bytes.data(), bytes.size());
    if (size < 0 && !may_retry(descriptor, POLLOUT)) {
      return false;
    }
    bytes.remove_prefix(size < 0 ? 0 : static_cast<std::size_t>(size));
  }
  return true;
}

void replace_file(const std::string& path, std::string_view bytes) {
  FileStatus status = {};
  const bool exists = stat(path.c_str(), &status) == 0;
  if (exists && !S_ISREG(status.st_mode)) {  // A device or a pipe must not be replaced.
    const Descriptor device = Descriptor::open(path, O_WRONLY);
    if (device.get() < 0 || !write_all(device.get(), bytes)) {
      cannot_write(path, last_error());
    }
    return;
  }
  if (exists && access(path.c_str(), W_OK) != 0) {
    cannot_write(path, last_error());
  }
  if (!exists && errno != ENOENT) {  // Such as links that lead in a circle.
    cannot_write(path, last_error());
  }
  std::filesystem::path target = path;
  while (std::filesystem::is_symlink(target)) {  // What it names need not exist yet.
    target = target.parent_path() / std::filesystem::read_symlink(target);
  }
  const std::string draft =
      target.parent_path() / (".skirmish-" + std::to_string(getpid()) + ".tmp");
  const Descriptor file = Descriptor::open(draft, O_WRONLY | O_CREAT | O_EXCL);
  if (file.get() < 0) {
    cannot_write(path, last_error());
  }
  if ((exists && fchmod(file.get(), status.st_mode) != 0) || !write_all(file.get(), bytes) ||
      fsync(file.get()) != 0 || std::rename(draft.c_str(), target.c_str()) != 0) {
    const std::string reason = last_error();
    unlink(draft.c_str());
    cannot_write(path, reason);
  }
}

bool is_same_file(const std::string& input, const std::string& output) {
  FileStatus in = {};
  FileStatus out = {};
  return (input == "-" ? fstat(STDIN_FILENO, &in) : stat(input.c_str(), &in)) == 0 &&
         stat(output.c_str(), &out) == 0 && in.st_dev == out.st_dev && in.st_ino == out.st_ino;
}

void print(std::string_view text) {
  clear_progress();
  if (write_all(STDOUT_FILENO, text)) {
    return;
  }
  if (errno == EPIPE) {
    throw OutputClosed();
  }
  throw Trouble("", "io", "cannot write to standard output: " + last_error());
}

void tell(std::string_view text) {
  clear_progress();
  static_cast<void>(write_all(STDERR_FILENO, text));
}

std::string unused_stem(const std::string& folder, std::string_view name,
                        std::initializer_list<std::string_view> endings) {
  std::error_code failure;
  std::filesystem::create_directories(folder, failure);
  if (failure) {
    throw Trouble(folder, "io", "cannot make this folder: " + failure.message());
  }
  for (int number = 1;; ++number) {
    std::string stem = (std::filesystem::path(folder) / name).string() +
                       (number == 1 ? "" : "-" + std::to_string(number));
    if (std::ranges::none_of(endings, [&](std::string_view ending) {
          return exists(std::filesystem::symlink_status(stem + std::string(ending), failure));
        })) {
      return stem;
    }
  }
}

bool has_keyboard() { return is_terminal(STDIN_FILENO) && is_terminal(STDOUT_FILENO); }

std::optional<std::string> read_line() {
  std::string line;
  for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
    if (byte == EOF) {
      return line.empty() ? std::nullopt : std::optional(line);
    }
    line += static_cast<char>(byte);
  }
  return line;
}

bool is_terminal(int descriptor) { return isatty(descriptor) != 0; }

Style output_style() { return style_of(STDOUT_FILENO); }

Style error_style() { return style_of(STDERR_FILENO); }

}  // namespace skirmish::app
