#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "report/layout.hpp"

namespace skirmish::app {

/// The whole terminal, with keys read as they are pressed. It is put back on every way out.
class Console {
 public:
  Console() = default;
  Console(const Console&) = delete;
  Console(Console&&) = delete;
  Console& operator=(const Console&) = delete;
  Console& operator=(Console&&) = delete;
  virtual ~Console() = default;

  /// Nothing if there is no keyboard.
  [[nodiscard]] static std::unique_ptr<Console> take_over();

  [[nodiscard]] virtual Size size() = 0;
  /// The bytes that were typed: none if the screen must be drawn again, and nothing if the time ran
  /// out. Throws Interrupted.
  [[nodiscard]] virtual std::optional<std::string> read(
      std::optional<std::chrono::milliseconds> timeout) = 0;

 protected:
  // The other screen, no cursor and no wrapping; and back.
  static constexpr std::string_view entering = "\x1B[?1049h\x1B[?25l\x1B[?7l";
  static constexpr std::string_view leaving = "\x1B[0m\x1B[?7h\x1B[?25h\x1B[?1049l";
};

}  // namespace skirmish::app
