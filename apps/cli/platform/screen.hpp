#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>

#include <termios.h>

#include "platform/files.hpp"
#include "platform/signals.hpp"
#include "report/layout.hpp"

namespace skirmish::app {

/// The whole terminal, with keys read as they are pressed. It is put back on every way out.
class Screen {
 public:
  Screen();
  Screen(const Screen&) = delete;
  Screen(Screen&&) = delete;
  Screen& operator=(const Screen&) = delete;
  Screen& operator=(Screen&&) = delete;
  ~Screen() { leave(); }

  [[nodiscard]] static Size size();
  static void draw(const Lines& lines, Size size);

  /// A character, or a name such as "left" or "enter". It is empty if the screen must be drawn
  /// again, and nothing if the time ran out. Throws Interrupted.
  [[nodiscard]] std::optional<std::string> next_key(
      std::optional<std::chrono::milliseconds> timeout);

 private:
  void enter();
  void leave();
  [[nodiscard]] std::string take_key();

  Descriptor keyboard_;
  termios saved_ = {};
  SignalWatch signals_;
  std::string pending_;
};

}  // namespace skirmish::app
