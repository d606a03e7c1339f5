#include "report/layout.hpp"

#include <algorithm>
#include <array>

#include "skirmish/internal/text.hpp"

namespace skirmish::app {
namespace {

constexpr std::size_t page_width = 80;
constexpr std::string_view reset = "\x1B[0m";

/// The next colour code, or the text up to one.
std::string_view next_run(std::string_view text) {
  return text.substr(0, text.starts_with('\x1B') ? std::min(text.find('m'), text.size() - 1) + 1
                                                 : text.find('\x1B'));
}

std::string without_trailing_spaces(std::string text) {
  text.erase(text.find_last_not_of(' ') + 1);
  return text;
}

}  // namespace

std::string Style::operator()(Ink ink, std::string_view text) const {
  constexpr std::array<std::string_view, 12> codes = {
      "", "1", "2", "1;36", "1;31", "1;32", "1;31", "1;33", "1;35", "1;7", "", "2"};
  const std::string_view code = codes.at(static_cast<std::size_t>(ink));
  const bool is_coloured = colour && !code.empty() && !text.empty();
  return is_coloured ? formatted("\x1B[{}m{}{}", code, text, reset) : std::string(text);
}

std::string Style::operator()(const Text& text, Spoilers spoilers) const {
  std::string result;
  for (const Span& span : text.spans) {
    result += (*this)(span.ink, span.shown(spoilers));
  }
  return result;
}

std::size_t width_of(std::string_view text) {
  std::size_t width = 0;
  for (; !text.empty(); text.remove_prefix(next_run(text).size())) {
    width += text.starts_with('\x1B') ? 0 : grammar::display_width(next_run(text));
  }
  return width;
}

std::string padded(std::string_view text, std::size_t width) {
  return std::string(text).append(width - std::min(width, width_of(text)), ' ');
}

std::string clipped(std::string_view text, std::size_t width) {
  const auto continues = [](char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
  };
  std::string result;
  for (std::size_t used = 0; !text.empty();) {
    const bool is_code = text.starts_with('\x1B');
    const std::string_view piece =
        is_code ? next_run(text)
                : std::string_view(text.begin(),
                                   std::find_if_not(text.begin() + 1, text.end(), continues));
    used += width_of(piece);
    if (is_code || used <= width) {
      result += piece;
    }
    text.remove_prefix(piece.size());
  }
  return result;
}

Lines lines_of(std::string_view text) {
  Lines lines;
  while (!text.empty()) {
    lines.emplace_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

std::string indented(const Lines& lines, std::size_t indent) {
  std::string text;
  for (const std::string& line : lines) {
    text.append(line.empty() ? 0 : indent, ' ').append(line).append("\n");
  }
  return text;
}

std::string wrapped(std::string_view text, std::string_view lead) {
  const std::size_t indent = width_of(lead);
  std::string result(lead);
  for (std::size_t column = indent; !text.empty();) {
    const std::string_view word = text.substr(0, text.find(' '));
    if (column > indent && column + 1 + width_of(word) > page_width) {
      column = indent;
      result.append("\n").append(indent, ' ');
    }
    result.append(column > indent ? " " : "").append(word);
    column += (column > indent ? 1 : 0) + width_of(word);
    text.remove_prefix(std::min(text.size(), word.size() + 1));
  }
  return result + "\n";
}

Lines side_by_side(const Lines& left, const Lines& right, std::size_t gap) {
  std::size_t width = 0;
  for (const std::string& line : left) {
    width = std::max(width, width_of(line));
  }
  Lines lines = left;
  lines.resize(std::max(left.size(), right.size()));
  for (std::size_t row = 0; row < right.size(); ++row) {
    lines[row] = without_trailing_spaces(padded(lines[row], width + gap) + right[row]);
  }
  return lines;
}

Lines in_columns(const std::vector<Lines>& rows, std::string_view alignment) {
  std::vector<std::size_t> widths(alignment.size());
  for (const Lines& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths.at(column) = std::max(widths.at(column), width_of(row[column]));
    }
  }
  Lines lines;
  for (const Lines& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      line.append(alignment[column] == '>' ? widths[column] - width_of(row[column]) : 0, ' ');
      line.append(alignment[column] == '>' ? row[column] : padded(row[column], widths[column]))
          .append("  ");
    }
    lines.push_back(without_trailing_spaces(line));
  }
  return lines;
}

}  // namespace skirmish::app
