#include "platform/screen.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "report/command_error.hpp"
#include "report/format.hpp"

namespace skirmish::app {

Screen::Screen() : console_(Console::take_over()) {
  if (!console_) {
    throw usage_error("there is no keyboard to play with", "write a page with '-o battle.html'");
  }
}

std::string Screen::drawing(const Lines& lines, Size size) {
  std::string text;
  for (std::size_t row = 0; row < size.rows; ++row) {
    text += formatted("\x1B[{};1H\x1B[K{}", row + 1,
                      row < lines.size() ? clipped(lines[row], size.columns) : "");
  }
  return text;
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
  const auto named =
      std::ranges::find(names, key, &std::pair<std::string_view, std::string_view>::first);
  return named == names.end() ? key : std::string(named->second);
}

std::optional<std::string> Screen::next_key(std::optional<std::chrono::milliseconds> timeout) {
  if (pending_.empty()) {
    std::optional<std::string> typed = console_->read(timeout);
    if (!typed || typed->empty()) {
      return typed;
    }
    pending_ = std::move(*typed);
  }
  return take_key();
}

}  // namespace skirmish::app
