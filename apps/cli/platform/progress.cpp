#include "platform/progress.hpp"

#include <chrono>
#include <mutex>
#include <optional>
#include <utility>

#include <unistd.h>

#include "platform/files.hpp"
#include "skirmish/diagnostic.hpp"
#include "skirmish/internal/text.hpp"

namespace skirmish::app {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

struct ProgressLine {
  std::mutex mutex;
  std::optional<Clock::time_point> next_update;
  bool is_shown = false;
};

ProgressLine& progress_line() {
  static ProgressLine line;
  return line;
}

}  // namespace

void show_progress(std::string_view text) {
  ProgressLine& line = progress_line();
  const std::scoped_lock lock(line.mutex);
  const Clock::time_point now = Clock::now();
  line.next_update = line.next_update.value_or(now + 500ms);
  if (now >= *line.next_update && is_terminal(STDERR_FILENO)) {
    line.next_update = now + 100ms;
    line.is_shown =
        write_all(STDERR_FILENO, "\r" + clipped(grammar::printable(text), 78) + "\x1B[K");
  }
}

void clear_progress() {
  ProgressLine& line = progress_line();
  const std::scoped_lock lock(line.mutex);
  if (std::exchange(line.is_shown, false)) {
    static_cast<void>(write_all(STDERR_FILENO, "\r\x1B[K"));
  }
}

}  // namespace skirmish::app
