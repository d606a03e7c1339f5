#pragma once

// A picture in a small palette, and the few things that can be drawn on it.

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace skirmish::app::gif {

enum class Colour : std::uint8_t {
  background,
  wall,
  floor,
  text,
  faint,
  gold,
  ally,
  ally_dim,
  foe,
  foe_dim,
  unchanged
};

/// 0xRRGGBB for each Colour. The format wants a power of two.
inline constexpr std::array<std::uint32_t, 16> palette = {0x10141C, 0x394356, 0x1A202C, 0xF0F2F6,
                                                          0x97A1B3, 0xFFD35C, 0x3DD6C3, 0x1E625F,
                                                          0xFF7F5C, 0x7A3D33};

struct Point {
  int x = 0;
  int y = 0;
};

struct Box {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

/// Whatever falls outside it is dropped.
class Canvas {
 public:
  Canvas(int width, int height);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] std::span<const Colour> row(int y) const;

  void fill(Box box, Colour colour);
  void line(Point from, Point to, Colour colour);
  /// In capitals, from its top left corner.
  void write(Point at, std::string_view text, int scale, Colour colour);

 private:
  int width_;
  int height_;
  std::vector<Colour> pixels_;
};

[[nodiscard]] int text_width(std::string_view text, int scale);

}  // namespace skirmish::app::gif
