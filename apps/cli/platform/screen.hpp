#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "platform/console.hpp"
#include "report/layout.hpp"

namespace skirmish::app {

/// A console, in lines and named keys.
class Screen {
 public:
  Screen();

  [[nodiscard]] Size size() const { return console_->size(); }
  /// The text that puts these lines on it.
  [[nodiscard]] static std::string drawing(const Lines& lines, Size size);

  /// A character, or a name such as "left" or "enter". It is empty if the screen must be drawn
  /// again, and nothing if the time ran out. Throws Interrupted.
  [[nodiscard]] std::optional<std::string> next_key(
      std::optional<std::chrono::milliseconds> timeout);

 private:
  [[nodiscard]] std::string take_key();

  std::unique_ptr<Console> console_;
  std::string pending_;
};

}  // namespace skirmish::app
