#pragma once

// For a terminal: colour, and the arranging of text that may hold it.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "report/text.hpp"

namespace skirmish::app {

using Lines = std::vector<std::string>;

/// Of a window, in cells.
struct Size {
  std::size_t columns = 80;
  std::size_t rows = 24;
};

/// Whether a stream takes colour.
struct Style {
  bool colour = false;

  [[nodiscard]] std::string operator()(Ink ink, std::string_view text) const;
  [[nodiscard]] std::string operator()(const Text& text, Spoilers spoilers = Spoilers::shown) const;
};

/// Terminal cells, not counting colour codes.
[[nodiscard]] std::size_t width_of(std::string_view text);
[[nodiscard]] std::string padded(std::string_view text, std::size_t width);
/// The first so many cells.
[[nodiscard]] std::string clipped(std::string_view text, std::size_t width);

[[nodiscard]] Lines lines_of(std::string_view text);
/// Each line indented and ended.
[[nodiscard]] std::string indented(const Lines& lines, std::size_t indent = 0);
/// A paragraph of at most 80 columns. Its later lines are indented as far as `lead` is wide.
[[nodiscard]] std::string wrapped(std::string_view text, std::string_view lead = "");
[[nodiscard]] Lines side_by_side(const Lines& left, const Lines& right, std::size_t gap = 3);

/// Aligns columns, each as its character in `alignment` says: '<' or '>'.
[[nodiscard]] Lines in_columns(const std::vector<Lines>& rows, std::string_view alignment);

}  // namespace skirmish::app
