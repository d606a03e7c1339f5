#include "platform/system.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>
#include <memory>

#include <uv.h>
// After windows.h, which libuv brings.
#include <shellapi.h>

namespace skirmish::app {

std::vector<std::string> words_of(int /*argc*/, char** /*argv*/) {
  // Those of main() are in the system's code page, which cannot hold every name.
  int count = 0;
  const std::unique_ptr<LPWSTR, decltype(&LocalFree)> wide(
      CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
  std::vector<std::string> words;
  for (int index = 1; index < count; ++index) {
    const std::u8string word = std::filesystem::path(wide.get()[index]).u8string();
    words.emplace_back(word.begin(), word.end());
  }
  return words;
}

void survive_failed_writes() {}  // No signal is sent for one.

void without_interruption(const std::function<void()>& work) {
  static volatile std::sig_atomic_t came = 0;
  const auto release = [](void (**before)(int)) {
    std::signal(SIGINT, *before);
    if (came != 0) {
      std::raise(SIGINT);
    }
  };
  auto* before = std::signal(SIGINT, [](int) { came = 1; });
  const std::unique_ptr<void (*)(int), decltype(release)> held(&before, release);
  work();
}

void await(int /*descriptor*/, bool /*for_writing*/) { Sleep(1); }

int write_to_terminal(int descriptor, std::string_view text) {
  // libuv speaks UTF-16 to the console, and stands in for one that knows no control codes.
  static std::array<uv_tty_t, 3> terminals = {};
  uv_tty_t& terminal = terminals.at(static_cast<std::size_t>(descriptor));
  if (terminal.loop == nullptr) {
    if (const int error = uv_tty_init(uv_default_loop(), &terminal, descriptor, 0); error != 0) {
      return error;
    }
  }
  const uv_buf_t buffer =
      uv_buf_init(const_cast<char*>(text.data()), static_cast<unsigned>(text.size()));
  return std::min(0, uv_try_write(reinterpret_cast<uv_stream_t*>(&terminal), &buffer, 1));
}

}  // namespace skirmish::app
