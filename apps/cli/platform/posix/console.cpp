#include "platform/console.hpp"

#include <array>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "platform/files.hpp"
#include "platform/posix/signals.hpp"
#include "platform/system.hpp"

namespace skirmish::app {
namespace {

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
    std::array<pollfd, 2> sources = {
        {{keyboard_.get(), POLLIN, 0}, {signals_.descriptor(), POLLIN, 0}}};
    if (poll(sources.data(), sources.size(), timeout ? static_cast<int>(timeout->count()) : -1) ==
        0) {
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
    } else if (sources[0].revents != 0) {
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
