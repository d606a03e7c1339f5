#include "log/maps.hpp"

#include <algorithm>
#include <map>

#include "skirmish/internal/output.hpp"
#include "skirmish/internal/text.hpp"
#include "source/unicode.hpp"

namespace skirmish::grammar {
namespace {

constexpr std::size_t widest_margin = 100;
constexpr std::size_t widest_square = 5;
/// With fewer rows inside its border, a cave has too little shape to be known by that alone.
constexpr std::size_t rows_with_a_shape = 6;

/// The commonest glyph that is no letter of a unit.
char32_t floor_among(const std::vector<Drawing::Mark>& marks) {
  std::map<char32_t, std::size_t> counts = {{U'.', 0}};
  for (const Drawing::Mark& mark : marks) {
    ++counts[mark.glyph];
  }
  counts.erase(U'E');
  counts.erase(U'G');
  return std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->first;
}

/// In a cave with few walls, the columns of a list may look like a map.
bool is_punctuation(char32_t glyph) { return glyph == U',' || glyph == U'(' || glyph == U')'; }

/// Whether a blank or the end of the line follows each row.
bool stands_apart(const Drawing& drawing, const std::deque<DrawnLine>& lines) {
  return std::ranges::equal(drawing.ends, lines, [](std::size_t end, const DrawnLine& line) {
    return line.at(end) == U' ';
  });
}

/// Whether the same cells stand between each square of a row and the next. The second cell of a
/// wide glyph counts as a blank.
bool has_even_gaps(const DrawnLine& line, std::size_t begin, std::size_t width,
                   std::size_t stride) {
  const auto gap_cell = [&](std::size_t offset) {
    const char32_t cell = line.at(begin + offset);
    return cell == line.at(begin + offset - (offset % stride)) ? U' ' : cell;
  };
  for (std::size_t offset = stride; offset < width; ++offset) {
    if (gap_cell(offset) != gap_cell(offset % stride)) {
      return false;
    }
  }
  return true;
}

bool is_unit_letter(char32_t glyph) { return glyph == U'E' || glyph == U'G'; }

/// Such walls may be no more than columns of text.
bool is_common_in_text(char32_t glyph) {
  const bool is_letter = (glyph >= U'a' && glyph <= U'z') || (glyph >= U'A' && glyph <= U'Z');
  return is_letter || glyph == U' ' || (glyph >= U'0' && glyph <= U'9');
}

bool has_digit_before(const DrawnLine& line, std::size_t column) {
  return (line.at(column) >= '0' && line.at(column) <= '9') ||
         (column > 0 && line.cells.size() >= column &&
          line.text.substr(0, line.cells[column - 1].end).find_first_of("0123456789") !=
              std::string_view::npos);
}

}  // namespace

DrawnLine::DrawnLine(std::string_view whole, std::uint32_t line, std::size_t most_cells)
    : text(whole), number(line) {
  cells.reserve(std::min(most_cells, text.size()));
  for (std::string_view rest = text; cells.size() < most_cells;) {
    const std::string_view glyph = take_glyph(rest);
    const auto end = static_cast<std::uint32_t>(text.size() - rest.size());
    if (glyph.empty()) {
      break;
    }
    if (glyph.size() == 1) {
      cells.push_back({static_cast<unsigned char>(glyph.front()), end});
    } else {
      cells.insert(cells.end(), display_width(glyph), {first_character(glyph).code, end});
    }
  }
}

std::string_view DrawnLine::from(std::size_t column) const {
  column = std::min(column, cells.size());
  return column == 0 ? text : text.substr(cells[column - 1].end);
}

MapFinder::MapFinder(const cave::Model& model) : map_(&model.map), units_(model.units.size()) {
  cave::Position least = {map_->width, map_->height};
  cave::Position most = {0, 0};
  for (int y = 0; y < map_->height; ++y) {
    for (int x = 0; x < map_->width; ++x) {
      if (!map_->is_wall({x, y})) {
        least = {std::min(least.x, x), std::min(least.y, y)};
        most = {std::max(most.x, x), std::max(most.y, y)};
      }
    }
  }
  top_ = least.y;
  height_ = static_cast<std::size_t>(std::max(most.y - least.y, 0)) + 1;
  for (const int border : {1, 0}) {
    const Crop crop = {least.x - border, most.x - least.x + 1 + (2 * border)};
    crops_.emplace_back(crop, first_wall(crop));
  }
}

std::optional<cave::Position> MapFinder::first_wall(Crop crop) const {
  for (int y = top_; y < top_ + static_cast<int>(height_); ++y) {
    for (int x = crop.left; x < crop.left + crop.width; ++x) {
      if (map_->is_wall({x, y})) {
        return cave::Position{x, y};
      }
    }
  }
  return std::nullopt;
}

std::size_t MapFinder::most_cells() const {
  return 2 * (widest_margin + (widest_square * static_cast<std::size_t>(map_->width + 2)));
}

std::vector<Drawing> MapFinder::find(const std::deque<DrawnLine>& lines) {
  std::vector<Drawing> drawings;
  if (lines.size() >= height_) {
    for (auto next = leftmost(lines); next; next = right_of(drawings.back(), lines)) {
      drawings.push_back(std::move(*next));
    }
  }
  return drawings;
}

/// Maps that stand side by side are drawn alike.
std::optional<Drawing> MapFinder::right_of(const Drawing& drawing,
                                           const std::deque<DrawnLine>& lines) const {
  Style style = usual_.value();
  if (!first_wall(style.crop)) {
    return std::nullopt;
  }
  const std::size_t end =
      std::min(drawing.ends.front() + widest_margin, lines.front().cells.size());
  for (style.column = drawing.ends.front(); style.column < end; ++style.column) {
    if (auto next = read(lines, style, 0)) {
      return next;
    }
  }
  return std::nullopt;
}

std::optional<Drawing> MapFinder::leftmost(const std::deque<DrawnLine>& lines) {
  // A bug may walk a unit into a wall or leave a hole in one, and that must not hide the map.
  if (usual_) {
    // In a passage one square wide, the border would pass for a row with one flaw.
    const std::size_t flaws_allowed = crops_.back().first.width == 1 ? 0 : (height_ + 1) / 4;
    if (auto drawing = read(lines, *usual_, flaws_allowed)) {
      return drawing;
    }
  }
  const std::size_t size = lines.front().cells.size();
  for (const auto& [crop, wall] : crops_) {
    for (std::size_t stride = 1; stride <= widest_square; ++stride) {
      const std::size_t width = stride * static_cast<std::size_t>(crop.width - 1);
      // With no wall to go by, a drawing must fill its lines. Trailing blanks may be missing.
      const std::size_t least_size = wall ? width / 2 : width;
      const std::size_t last = wall ? widest_margin : 0;
      for (std::size_t column = 0; column <= last && column + least_size < size; ++column) {
        Style style = {crop, column, stride};
        style.wall = wall_of(lines, style, wall);
        auto drawing = read(lines, style, 0);
        if (drawing && is_surely_a_map(*drawing, lines, style)) {
          usual_ = style;
          return drawing;
        }
      }
    }
  }
  return std::nullopt;
}

/// The fewer rows and walls a cave has, the more easily other text has its shape.
bool MapFinder::is_surely_a_map(const Drawing& drawing, const std::deque<DrawnLine>& lines,
                                const Style& style) const {
  const bool has_walls = first_wall(style.crop).has_value();
  if (drawing.marks.size() > units_ || (!has_walls && !stands_apart(drawing, lines))) {
    return false;
  }
  const bool has_plain_walls = has_walls && !is_common_in_text(style.wall);
  const bool log_has_plain_walls =
      usual_ && first_wall(usual_->crop) && !is_common_in_text(usual_->wall);
  if (log_has_plain_walls && !has_plain_walls) {
    return false;
  }
  if (height_ < rows_with_a_shape) {
    if (usual_ && usual_->wall != style.wall) {
      return false;
    }
    const bool has_border = style.crop.width == crops_.front().first.width;
    const bool is_as_in_the_puzzle =
        style.wall == U'#' && style.column == 0 &&
        std::ranges::all_of(drawing.marks, is_unit_letter, &Drawing::Mark::glyph);
    return has_border ? has_plain_walls : is_as_in_the_puzzle;
  }
  const std::size_t width = style.stride * static_cast<std::size_t>(style.crop.width - 1);
  return has_plain_walls || std::ranges::all_of(lines, [&](const DrawnLine& line) {
           return has_even_gaps(line, style.column, width, style.stride);
         });
}

char32_t MapFinder::wall_of(const std::deque<DrawnLine>& lines, const Style& style,
                            const std::optional<cave::Position>& wall) const {
  return wall ? lines[static_cast<std::size_t>(wall->y - top_)].at(
                    style.column +
                    (style.stride * static_cast<std::size_t>(wall->x - style.crop.left)))
              : U'#';
}

/// Counts no further than 2.
std::size_t MapFinder::flaws_in(const DrawnLine& line, int y, const Style& style) const {
  std::size_t flaws = 0;
  std::size_t column = style.column;
  for (int x = style.crop.left; x < style.crop.left + style.crop.width && flaws < 2; ++x) {
    flaws += (line.at(column) == style.wall) == map_->is_wall({x, y}) ? 0U : 1U;
    column += style.stride;
  }
  return flaws;
}

std::optional<Drawing> MapFinder::read(const std::deque<DrawnLine>& lines, const Style& style,
                                       std::size_t flaws_allowed) const {
  Drawing drawing;
  Style row_style = style;
  for (std::size_t row = 0; row < height_; ++row) {
    const DrawnLine& line = lines[row];
    const int y = top_ + static_cast<int>(row);
    std::size_t flaws = flaws_in(line, y, row_style);
    if (flaws > 0 && row > 0 && has_digit_before(line, row_style.column)) {
      // A row's number has grown by a digit.
      ++row_style.column;
      const bool has_moved = flaws_in(line, y, row_style) == 0;
      flaws = has_moved ? 0 : flaws;
      row_style.column -= has_moved ? 0 : 1;
    }
    if (flaws > std::min<std::size_t>(flaws_allowed, 1)) {
      return std::nullopt;
    }
    flaws_allowed -= flaws;
    std::size_t column = row_style.column;
    for (int x = style.crop.left; x < style.crop.left + style.crop.width; ++x) {
      if (line.at(column) != style.wall && map_->contains({x, y})) {
        drawing.marks.push_back(
            {line.at(column), map_->index_of({x, y}), static_cast<std::int16_t>(y)});
      }
      column += style.stride;
    }
    while (column < line.cells.size() && line.at(column) == style.wall && style.wall != ' ') {
      column += style.stride;
    }
    drawing.ends.push_back(column - style.stride + 1);
  }
  if (is_punctuation(style.wall) ||
      std::ranges::any_of(drawing.marks, is_punctuation, &Drawing::Mark::glyph)) {
    return std::nullopt;
  }
  const char32_t floor = floor_among(drawing.marks);
  std::erase_if(drawing.marks, [&](const Drawing::Mark& mark) { return mark.glyph == floor; });
  // With more marks than that, it shows distances or paths.
  const bool shows_units = !drawing.marks.empty() && drawing.marks.size() <= 2 * units_;
  return shows_units ? std::optional(std::move(drawing)) : std::nullopt;
}

}  // namespace skirmish::grammar
