#include "platform/console.hpp"

#include <array>
#include <csignal>
#include <utility>

#include <uv.h>

#include "platform/files.hpp"
#include "platform/system.hpp"

namespace skirmish::app {
namespace {

/// libuv turns the console's key events into a terminal's bytes.
class WindowsConsole final : public Console {
 public:
  explicit WindowsConsole(Descriptor keyboard) : keyboard_(std::move(keyboard)) {
    uv_loop_init(&loop_);
    loop_.data = this;
    uv_timer_init(&loop_, &timer_);
    uv_signal_init(&loop_, &resizing_);
    uv_signal_start(&resizing_, [](uv_signal_t* watch, int) { owner(watch).note(""); }, SIGWINCH);
    uv_tty_init(&loop_, &keys_, keyboard_.get(), 0);
    uv_tty_set_mode(&keys_, UV_TTY_MODE_RAW);
    const auto lend = [](uv_handle_t* keys, std::size_t, uv_buf_t* buffer) {
      auto& chunk = owner(keys).chunk_;
      *buffer = uv_buf_init(chunk.data(), static_cast<unsigned>(chunk.size()));
    };
    const auto take = [](uv_stream_t* keys, ssize_t count, const uv_buf_t* buffer) {
      owner(keys).note(count < 0 ? ctrl_c
                                 : std::string_view(buffer->base, static_cast<std::size_t>(count)));
    };
    uv_read_start(reinterpret_cast<uv_stream_t*>(&keys_), lend, take);
    static_cast<void>(write_to_terminal(standard_output, entering));
  }

  ~WindowsConsole() override {
    static_cast<void>(write_to_terminal(standard_output, leaving));
    uv_tty_set_mode(&keys_, UV_TTY_MODE_NORMAL);
    uv_walk(&loop_, [](uv_handle_t* handle, void*) { uv_close(handle, nullptr); }, nullptr);
    uv_run(&loop_, UV_RUN_DEFAULT);
    uv_loop_close(&loop_);
  }

  Size size() override {
    CONSOLE_SCREEN_BUFFER_INFO screen = {};
    if (GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &screen) == 0) {
      return {};
    }
    const SMALL_RECT& window = screen.srWindow;
    return {static_cast<std::size_t>(window.Right - window.Left + 1),
            static_cast<std::size_t>(window.Bottom - window.Top + 1)};
  }

  std::optional<std::string> read(std::optional<std::chrono::milliseconds> timeout) override {
    uv_timer_stop(&timer_);
    uv_update_time(&loop_);
    if (timeout) {
      uv_timer_start(
          &timer_, [](uv_timer_t* timer) { uv_stop(timer->loop); },
          static_cast<std::uint64_t>(timeout->count()), 0);
    }
    uv_run(&loop_, UV_RUN_DEFAULT);
    if (typed_ && typed_->find(ctrl_c) != std::string::npos) {
      throw Interrupted(SIGINT);
    }
    return std::exchange(typed_, std::nullopt);
  }

 private:
  static constexpr std::string_view ctrl_c = "\x03";

  template <class Handle>
  static WindowsConsole& owner(Handle* handle) {
    return *static_cast<WindowsConsole*>(handle->loop->data);
  }

  void note(std::string_view bytes) {
    typed_ = typed_.value_or("").append(bytes);
    uv_stop(&loop_);
  }

  Descriptor keyboard_;
  uv_loop_t loop_ = {};
  uv_timer_t timer_ = {};
  uv_signal_t resizing_ = {};
  uv_tty_t keys_ = {};
  std::array<char, 256> chunk_ = {};
  std::optional<std::string> typed_;
};

}  // namespace

std::unique_ptr<Console> Console::take_over() {
  // Standard input may have brought the puzzle.
  Descriptor keyboard = Descriptor::open("CONIN$", UV_FS_O_RDWR);
  if (!is_terminal(keyboard.get())) {
    return nullptr;
  }
  return std::make_unique<WindowsConsole>(std::move(keyboard));
}

}  // namespace skirmish::app
