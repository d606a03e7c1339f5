#include "gif/canvas.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <cstdlib>

#include "gif/font.hpp"

namespace skirmish::app::gif {
namespace {

constexpr int advance = glyph_width + 1;

Glyph glyph_for(char character) {
  const auto capital = static_cast<char>(std::toupper(static_cast<unsigned char>(character)));
  const auto found = std::ranges::find(font, capital, &Glyph::character);
  return found == font.end() ? Glyph{} : *found;
}

}  // namespace

Canvas::Canvas(int width, int height)
    : width_(width),
      height_(height),
      pixels_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height),
              Colour::background) {}

std::span<const Colour> Canvas::row(int y) const {
  const auto width = static_cast<std::size_t>(width_);
  return std::span(pixels_).subspan(static_cast<std::size_t>(y) * width, width);
}

void Canvas::fill(Box box, Colour colour) {
  const int left = std::clamp(box.x, 0, width_);
  const int right = std::clamp(box.x + box.width, left, width_);
  for (int y = std::max(0, box.y); y < std::min(height_, box.y + box.height); ++y) {
    std::fill_n(pixels_.begin() + (std::ptrdiff_t{y} * width_) + left, right - left, colour);
  }
}

void Canvas::line(Point from, Point to, Colour colour) {
  const int steps = std::max({1, std::abs(to.x - from.x), std::abs(to.y - from.y)});
  for (int step = 0; step <= steps; ++step) {
    fill({from.x + ((to.x - from.x) * step / steps), from.y + ((to.y - from.y) * step / steps), 1,
          1},
         colour);
  }
}

void Canvas::write(Point at, std::string_view text, int scale, Colour colour) {
  for (const char character : text) {
    const Glyph glyph = glyph_for(character);
    for (int y = at.y; const unsigned bits : glyph.rows) {
      for (int column = 0; column < glyph_width; ++column) {
        if (((bits >> static_cast<unsigned>(glyph_width - 1 - column)) & 1U) != 0) {
          fill({at.x + (column * scale), y, scale, scale}, colour);
        }
      }
      y += scale;
    }
    at.x += advance * scale;
  }
}

int text_width(std::string_view text, int scale) {
  return ((static_cast<int>(text.size()) * advance) - 1) * scale;
}

}  // namespace skirmish::app::gif
