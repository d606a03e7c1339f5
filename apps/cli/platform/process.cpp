#include "platform/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <system_error>
#include <utility>

#include "platform/signals.hpp"
#include "report/format.hpp"
#include "report/trouble.hpp"

namespace skirmish::app {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr std::size_t kept_bytes = std::size_t{128} << 10U;
constexpr std::size_t flood_bytes = std::size_t{256} << 20U;

/// What a child writes to one pipe.
struct Capture {
  Descriptor pipe;
  std::string text = {};
  std::size_t total = 0;

  /// False if there was nothing to read.
  bool read_some() {
    std::array<char, 65536> chunk = {};
    const ssize_t size = read(pipe.get(), chunk.data(), chunk.size());
    if (size > 0) {
      total += static_cast<std::size_t>(size);
      text.append(chunk.data(), static_cast<std::size_t>(size));
      if (text.size() > 4 * kept_bytes) {
        text.replace(kept_bytes, text.size() - (2 * kept_bytes), "\n");
      }
    }
    return size > 0;
  }
};

/// Descendants that left the child's process group have come to us as orphans.
void end_orphans() {
#ifdef __linux__
  const Descriptor list =
      Descriptor::open(formatted("/proc/self/task/{}/children", getpid()), O_RDONLY);
  for (std::array<char, 32> first = {}; pread(list.get(), first.data(), first.size() - 1, 0) > 0;
       first = {}) {
    const auto orphan = static_cast<pid_t>(std::strtol(first.data(), nullptr, 10));
    if (orphan <= 0 || kill(orphan, SIGKILL) != 0) {
      return;
    }
    waitpid(orphan, nullptr, 0);
  }
#endif
}

/// The leader of a process group, all of which ends with this object.
class Child {
 public:
  explicit Child(pid_t id) : id_(id) {}
  Child(const Child&) = delete;
  Child(Child&&) = delete;
  Child& operator=(const Child&) = delete;
  Child& operator=(Child&&) = delete;
  ~Child() {
    kill(-id_, SIGKILL);
    waitpid(id_, nullptr, 0);
    end_orphans();
  }

  /// It is left unreaped, so that its number cannot pass to another process before the group is
  /// ended.
  [[nodiscard]] std::optional<siginfo_t> exit() const {
    siginfo_t info = {};
    waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT);
    return info.si_pid == id_ ? std::optional(info) : std::nullopt;
  }

 private:
  pid_t id_;
};

std::string describe(const siginfo_t& exit) {
  if (exit.si_code == CLD_EXITED) {
    return formatted("exit status {}", exit.si_status);
  }
  // NOLINTNEXTLINE(concurrency-mt-unsafe): one thread runs programs.
  return formatted("signal {}, {}", exit.si_status, strsignal(exit.si_status));
}

class ScratchFolder {
 public:
  ScratchFolder() {
    std::string pattern = fs::absolute(fs::temp_directory_path() / "skirmish-XXXXXX");
    if (mkdtemp(pattern.data()) == nullptr) {
      throw Trouble(pattern, "io", "cannot make a scratch folder: " + last_error());
    }
    path_ = pattern;
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder(ScratchFolder&&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ScratchFolder& operator=(ScratchFolder&&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace

Subject::Subject(std::vector<std::string> command, const std::optional<std::string>& input_name)
    : command_(std::move(command)),
      input_name_(fs::path(input_name.value_or("input.txt")).lexically_normal()),
      runs_in_scratch_(input_name.has_value()) {
  if (input_name_.is_absolute() || !input_name_.has_filename() || input_name_ == "." ||
      *input_name_.begin() == "..") {
    throw usage_error(
        "the input's name must be a file within the scratch folder, such as 'input.txt'");
  }
  for (std::string& word : command_) {
    std::error_code ignored;
    const bool is_path = &word != command_.data() || word.find('/') != std::string::npos;
    if (runs_in_scratch_ && is_path && fs::path(word).lexically_normal() != input_name_ &&
        fs::exists(word, ignored)) {
      word = fs::absolute(word);
    }
  }
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

int Subject::spawn(const fs::path& scratch, int output, int errors) const {
  const std::string path = scratch / input_name_;
  std::vector<std::string> words = command_;
  std::vector<char*> arguments;
  for (std::string& word : words) {
    for (std::size_t at = word.find("{}"); at != std::string::npos;
         at = word.find("{}", at + path.size())) {
      word.replace(at, 2, path);
    }
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);
  const Descriptor input = Descriptor::open(path, O_RDONLY);
  auto [failure_in, failure_out] = make_pipe();
  const pid_t id = fork();
  if (id == 0) {
    setsid();
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    static_cast<void>(std::signal(SIGPIPE, SIG_DFL));
    if (dup2(input.get(), STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0 &&
        dup2(errors, STDERR_FILENO) >= 0 && (!runs_in_scratch_ || chdir(scratch.c_str()) == 0)) {
      execvp(arguments.front(), arguments.data());
    }
    const int cause = errno;
    _exit(write(failure_out.get(), &cause, sizeof cause) > 0 ? 126 : 127);
  }
  int cause = errno;
  failure_out = Descriptor();
  if (id < 0 || read(failure_in.get(), &cause, sizeof cause) > 0) {
    waitpid(id, nullptr, 0);
    throw Trouble(command_.front(), "cannot-run",
                  cause == ENOENT ? "the program was not found"
                                  : "cannot run it: " + std::generic_category().message(cause),
                  "no shell is involved: give the program and each argument as a word of its own, "
                  "as in '-- python3 day15.py'");
  }
  return id;
}

Run Subject::run(std::string_view input, Seconds limit) const {
  const SignalWatch signals({SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGCHLD});
  const ScratchFolder scratch;
  const fs::path path = scratch.path() / input_name_;
  fs::create_directories(path.parent_path());
  if (const Descriptor file = Descriptor::open(path, O_WRONLY | O_CREAT | O_EXCL);
      !write_all(file.get(), input)) {
    throw Trouble(path, "io", "cannot write it: " + last_error());
  }
  auto [output_in, output_out] = make_pipe();
  auto [errors_in, errors_out] = make_pipe();
  std::array<Capture, 2> captures = {{{std::move(output_in)}, {std::move(errors_in)}}};
  const Clock::time_point start = Clock::now();
  const Child child(spawn(scratch.path(), output_out.get(), errors_out.get()));
  for (const Capture& capture : captures) {
    fcntl(capture.pipe.get(), F_SETFL, O_NONBLOCK);
  }

  Run run;
  for (bool is_over = false; !is_over;) {
    std::array<pollfd, 3> sources = {{{captures[0].pipe.get(), POLLIN, 0},
                                      {captures[1].pipe.get(), POLLIN, 0},
                                      {signals.descriptor(), POLLIN, 0}}};
    const std::optional<siginfo_t> exit = child.exit();
    poll(sources.data(), sources.size(), exit ? 0 : 100);
    if (const std::optional<int> signal = signals.take(); signal && *signal != SIGCHLD) {
      throw Interrupted(*signal);
    }
    const bool was_quiet = std::ranges::count_if(captures, &Capture::read_some) == 0;
    run.time = Clock::now() - start;
    const std::size_t total = captures[0].total + captures[1].total;
    is_over = true;
    if (exit && was_quiet) {
      run.end = exit->si_code == CLD_EXITED && exit->si_status == 0 ? Run::End::finished
                                                                    : Run::End::crashed;
      run.how = describe(*exit);
    } else if (total > flood_bytes || run.time > limit) {
      run.end = total > 8 * kept_bytes ? Run::End::flooded : Run::End::timed_out;
    } else {
      is_over = false;
    }
  }
  run.output = std::move(captures[0].text);
  run.errors = std::move(captures[1].text);
  return run;
}

}  // namespace skirmish::app
