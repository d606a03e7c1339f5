#include "platform/console.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "platform/files.hpp"
#include "platform/posix/signals.hpp"
#include "platform/system.hpp"

namespace skirmish::app {
namespace {

timeval as_timeval(std::chrono::microseconds time) {
  return {.tv_sec = static_cast<time_t>(time.count() / std::micro::den),
          .tv_usec = static_cast<suseconds_t>(time.count() % std::micro::den)};
}

/// libuv's raw mode would take Ctrl-C and Ctrl-Z from the shell's job control.
class PosixConsole final : public Console {  // NOLINT(*-special-member-functions): as its base.
 public:
  PosixConsole(Descriptor keyboard, const termios& saved)
      : keyboard_(std::move(keyboard)), saved_(saved) {
    enter();
  }
  ~PosixConsole() override { leave(); }

  Size size() override {
    winsize window = {};
    return ioctl(standard_output, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 &&
                   window.ws_row > 0
               ? Size{window.ws_col, window.ws_row}
               : Size{};
  }

  std::optional<std::string> read(std::optional<std::chrono::milliseconds> timeout) override {
    // The `poll` of macOS does not serve /dev/tty.
    fd_set sources = {};
    FD_SET(keyboard_.get(), &sources);
    FD_SET(signals_.descriptor(), &sources);
    timeval patience = as_timeval(timeout.value_or(std::chrono::milliseconds()));
    const int ready = select(std::max(keyboard_.get(), signals_.descriptor()) + 1, &sources,
                             nullptr, nullptr, timeout ? &patience : nullptr);
    if (ready == 0) {
      return std::nullopt;
    }
    if (const std::optional<int> signal = signals_.take()) {
      if (*signal == SIGTSTP) {
        leave();
        static_cast<void>(std::raise(SIGSTOP));
        enter();
      } else if (*signal != SIGWINCH) {
        throw Interrupted(*signal);
      }
    } else if (ready > 0 && FD_ISSET(keyboard_.get(), &sources)) {
      std::array<char, 256> bytes = {};
      const ssize_t count = ::read(keyboard_.get(), bytes.data(), bytes.size());
      if (count <= 0) {
        throw Interrupted(SIGHUP);
      }
      return std::string(bytes.data(), static_cast<std::size_t>(count));
    }
    return "";
  }

 private:
  void enter() {
    termios raw = saved_;
    raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(keyboard_.get(), TCSANOW, &raw);
    static_cast<void>(write_all(standard_output, entering));
  }

  void leave() {
    static_cast<void>(write_all(standard_output, leaving));
    tcsetattr(keyboard_.get(), TCSANOW, &saved_);
  }

  Descriptor keyboard_;
  termios saved_;
  SignalWatch signals_ = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH};
};

}  // namespace

std::unique_ptr<Console> Console::take_over() {
  // Standard input may have brought the puzzle.
  Descriptor keyboard = is_terminal(standard_input) ? Descriptor(dup(standard_input))
                                                    : Descriptor::open("/dev/tty", O_RDONLY);
  termios saved = {};
  if (tcgetattr(keyboard.get(), &saved) != 0) {
    return nullptr;
  }
  return std::make_unique<PosixConsole>(std::move(keyboard), saved);
}

}  // namespace skirmish::app
