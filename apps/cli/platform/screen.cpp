#include "platform/screen.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "report/format.hpp"
#include "report/trouble.hpp"

namespace skirmish::app {
namespace {

// The other screen, no cursor and no wrapping; and back.
constexpr std::string_view take_over = "\x1B[?1049h\x1B[?25l\x1B[?7l";
constexpr std::string_view give_back = "\x1B[0m\x1B[?7h\x1B[?25h\x1B[?1049l";

/// Standard input may have brought the puzzle.
Descriptor open_keyboard() {
  return is_terminal(STDIN_FILENO) ? Descriptor(dup(STDIN_FILENO))
                                   : Descriptor::open("/dev/tty", O_RDONLY);
}

}  // namespace

Screen::Screen()
    : keyboard_(open_keyboard()), signals_({SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH}) {
  if (tcgetattr(keyboard_.get(), &saved_) != 0) {
    throw usage_error("there is no keyboard to play with", "write a page with '-o battle.html'");
  }
  enter();
}

void Screen::enter() {
  termios raw = saved_;
  raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
  raw.c_cc[VMIN] = 1;
  raw.c_cc[VTIME] = 0;
  tcsetattr(keyboard_.get(), TCSANOW, &raw);
  static_cast<void>(write_all(STDOUT_FILENO, take_over));
}

void Screen::leave() {
  static_cast<void>(write_all(STDOUT_FILENO, give_back));
  tcsetattr(keyboard_.get(), TCSANOW, &saved_);
}

Size Screen::size() {
  winsize window = {};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0
             ? Size{window.ws_col, window.ws_row}
             : Size{};
}

void Screen::draw(const Lines& lines, Size size) {
  std::string text;
  for (std::size_t row = 0; row < size.rows; ++row) {
    text += formatted("\x1B[{};1H\x1B[K{}", row + 1,
                      row < lines.size() ? clipped(lines[row], size.columns) : "");
  }
  print(text);
}

std::string Screen::take_key() {
  constexpr auto names =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"[A", "up"},
                                                                    {"[B", "down"},
                                                                    {"[C", "right"},
                                                                    {"[D", "left"},
                                                                    {"[H", "home"},
                                                                    {"[F", "end"},
                                                                    {"[1~", "home"},
                                                                    {"[4~", "end"},
                                                                    {"[5~", "page up"},
                                                                    {"[6~", "page down"},
                                                                    {"\n", "enter"},
                                                                    {"\r", "enter"},
                                                                    {"\x7F", "backspace"},
                                                                    {"\b", "backspace"},
                                                                    {"\x1B", "escape"}});
  const bool is_sequence =
      pending_.size() > 2 && (pending_.starts_with("\x1B[") || pending_.starts_with("\x1BO"));
  const std::size_t end =
      is_sequence ? std::min(pending_.find_first_not_of("0123456789;", 2), pending_.size() - 1) + 1
                  : 1;
  const std::string key = is_sequence ? '[' + pending_.substr(2, end - 2) : pending_.substr(0, 1);
  pending_.erase(0, end);
  const auto* const named =
      std::ranges::find(names, key, &std::pair<std::string_view, std::string_view>::first);
  return named == names.end() ? key : std::string(named->second);
}

std::optional<std::string> Screen::next_key(std::optional<std::chrono::milliseconds> timeout) {
  if (!pending_.empty()) {
    return take_key();
  }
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
    const ssize_t size = read(keyboard_.get(), bytes.data(), bytes.size());
    if (size <= 0) {
      throw Interrupted(SIGHUP);
    }
    pending_.assign(bytes.data(), static_cast<std::size_t>(size));
    return take_key();
  }
  return "";
}

}  // namespace skirmish::app
