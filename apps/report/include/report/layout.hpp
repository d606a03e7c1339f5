#pragma once

// Colour, and the arranging of text that may hold it.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace skirmish::app {

using Lines = std::vector<std::string>;

/// Of a window, in cells.
struct Size {
  std::size_t columns = 80;
  std::size_t rows = 24;
};

enum class Ink : std::uint8_t { strong, faint, ally, foe, good, bad, caution, mark, reversed };

/// Whether a stream takes colour.
struct Style {
  bool colour = false;

  [[nodiscard]] std::string operator()(Ink ink, std::string_view text) const;
};

/// Terminal cells, not counting colour codes.
[[nodiscard]] std::size_t width_of(std::string_view text);
[[nodiscard]] std::string padded(std::string_view text, std::size_t width);
/// The first so many cells.
[[nodiscard]] std::string clipped(std::string_view text, std::size_t width);

[[nodiscard]] Lines lines_of(std::string_view text);
/// Each line indented and ended.
[[nodiscard]] std::string block(const Lines& lines, std::size_t indent = 0);
/// A paragraph of at most 80 columns. Its later lines are indented as far as `lead` is wide.
[[nodiscard]] std::string paragraph(std::string_view text, std::string_view lead = "");
[[nodiscard]] Lines side_by_side(const Lines& left, const Lines& right, std::size_t gap = 3);

/// Aligns columns, each as its character in `alignment` says: '<' or '>'.
[[nodiscard]] Lines table(const std::vector<Lines>& rows, std::string_view alignment);

}  // namespace skirmish::app
