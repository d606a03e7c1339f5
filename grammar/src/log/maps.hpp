#pragma once

// Finds drawings of a cave by its walls, whatever glyphs they are drawn with.

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "skirmish/cave/model.hpp"

namespace skirmish::grammar {

/// The start of a line as a terminal would show it.
struct DrawnLine {
  struct Cell {
    char32_t glyph = ' ';
    std::uint32_t end = 0;  ///< In the bytes of `text`.
  };

  DrawnLine(std::string_view whole, std::uint32_t line, std::size_t most_cells);

  [[nodiscard]] char32_t at(std::size_t column) const {
    return column < cells.size() ? cells[column].glyph : U' ';
  }
  [[nodiscard]] std::string_view from(std::size_t column) const;

  std::string_view text;
  std::uint32_t number;
  std::vector<Cell> cells;
};

struct Drawing {
  struct Mark {
    char32_t glyph = 0;
    std::size_t square = 0;
    std::int16_t row = 0;
  };

  std::vector<Mark> marks;        ///< All that is neither wall nor floor.
  std::vector<std::size_t> ends;  ///< The column after each row.
};

class MapFinder {
 public:
  explicit MapFinder(const cave::Model& model);

  /// Only the rows from the first with floor to the last are looked for.
  [[nodiscard]] int top() const { return top_; }
  [[nodiscard]] std::size_t height() const { return height_; }
  [[nodiscard]] std::size_t most_cells() const;

  /// The drawings whose top rows are in the first line, from left to right.
  [[nodiscard]] std::vector<Drawing> find(const std::deque<DrawnLine>& lines);

 private:
  /// The columns of the map that are drawn.
  struct Crop {
    int left = 0;
    int width = 0;
  };
  struct Style {
    Crop crop;
    std::size_t column = 0;
    std::size_t stride = 1;
    char32_t wall = '#';
  };

  [[nodiscard]] std::optional<Drawing> leftmost(const std::deque<DrawnLine>& lines);
  [[nodiscard]] std::optional<Drawing> right_of(const Drawing& drawing,
                                                const std::deque<DrawnLine>& lines) const;
  [[nodiscard]] std::optional<Drawing> read(const std::deque<DrawnLine>& lines, const Style& style,
                                            std::size_t flaws_allowed) const;
  [[nodiscard]] std::size_t flaws_in(const DrawnLine& line, int y, const Style& style) const;
  [[nodiscard]] bool is_surely_a_map(const Drawing& drawing, const std::deque<DrawnLine>& lines,
                                     const Style& style) const;
  [[nodiscard]] char32_t wall_of(const std::deque<DrawnLine>& lines, const Style& style,
                                 const std::optional<cave::Position>& wall) const;
  [[nodiscard]] std::optional<cave::Position> first_wall(Crop crop) const;

  const cave::Map* map_;
  std::size_t units_;
  int top_ = 0;
  std::size_t height_ = 0;
  /// With and without the border, each with the first wall in it.
  std::vector<std::pair<Crop, std::optional<cave::Position>>> crops_;
  std::optional<Style> usual_;
};

}  // namespace skirmish::grammar
