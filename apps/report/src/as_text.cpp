#include <algorithm>
#include <array>
#include <span>

#include "report/diagnostics.hpp"
#include "report/document.hpp"

namespace skirmish::app {
namespace {

using Blocks = std::span<const doc::Content* const>;

constexpr std::size_t text_indent = 2;

struct TextWriter {
  Style style;
  Spoilers spoilers;
  std::size_t label_width = 0;  ///< Of the present list of facts.

  [[nodiscard]] std::string line(const Text& text) const { return style(text, spoilers); }

  [[nodiscard]] Lines lines(const std::vector<Text>& texts) const {
    return each_as_text(texts, [&](const Text& text) { return line(text); });
  }

  std::string operator()(const doc::Heading& heading) const {
    Text stressed = heading.text;
    for (Span& span : stressed.spans) {
      span.ink = span.ink == Ink::plain ? Ink::strong : span.ink;
    }
    return wrapped(line(stressed));
  }

  std::string operator()(const doc::Paragraph& paragraph) const {
    return wrapped(line(paragraph.text));
  }

  std::string operator()(const doc::Fact& fact) const {
    const std::string label = style(fact.is_fix ? Ink::good : Ink::plain, fact.label);
    return wrapped(line(fact.text), formatted("  {}  ", padded(label, label_width)));
  }

  std::string operator()(const doc::Entry& entry) const {
    std::string text = wrapped(line(entry.title));
    for (const Text& detail : entry.details) {
      text += wrapped(line(detail), "  ");
    }
    return text;
  }

  std::string operator()(const doc::Table& table) const {
    std::vector<Lines> rows;
    if (!table.header.empty()) {
      rows.push_back(lines(table.header));
    }
    for (const std::vector<Text>& row : table.rows) {
      rows.push_back(lines(row));
    }
    return indented(in_columns(rows, table.alignment), text_indent);
  }

  /// Each row has its y before it, under the tens and the ones of x.
  [[nodiscard]] Lines with_axes(const doc::Map& map) const {
    const std::size_t margin = std::to_string(map.top + std::ssize(map.squares) - 1).size();
    std::string tens;
    std::string ones(margin + 1, ' ');
    for (int x = map.left; x < map.left + std::ssize(map.squares.front()); ++x) {
      if (x % 10 == 0 && x > 0) {
        tens = padded(tens, ones.size()) + std::to_string(x);
      }
      ones += std::to_string(x % 10);
    }
    Lines result = {style(Ink::strong, map.title), style(Ink::faint, tens),
                    style(Ink::faint, ones)};
    std::erase(result, "");
    Lines rows;
    for (int y = map.top; const std::vector<Span>& squares : map.squares) {
      std::string& row = rows.emplace_back(style(Ink::faint, formatted("{:>{}} ", y++, margin)));
      for (const Span& square : squares) {
        row += style(square.ink, square.text);
      }
    }
    std::ranges::copy(side_by_side(rows, lines(map.notes)), std::back_inserter(result));
    return result;
  }

  std::string operator()(const doc::Drawing& drawing) const {
    Lines result;
    for (const doc::Map& map : drawing.maps) {
      result = result.empty() ? with_axes(map) : side_by_side(result, with_axes(map));
    }
    Lines legend = lines(drawing.legend);
    legend.insert(legend.begin(), "");
    return indented(side_by_side(result, legend), text_indent);
  }

  std::string operator()(const doc::Input& input) const { return indented(lines_of(input.text)); }

  std::string operator()(const doc::Quotation& quotation) const {
    return indented(lines(quotation.lines), text_indent);
  }

  /// As a compiler would.
  std::string operator()(const doc::Remark& remark) const {
    constexpr std::array inks = {Ink::ally, Ink::caution, Ink::bad};
    const grammar::Diagnostic& diagnostic = remark.diagnostic;
    const Ink ink = inks.at(static_cast<std::size_t>(diagnostic.severity));
    const auto& place = diagnostic.place;
    const std::string where = display_name(remark.file) +
                              (place ? formatted(":{}:{}:", place->line, place->column) : ":");
    std::string text = formatted("{} {} {}\n", style(Ink::strong, where),
                                 style(ink, formatted("{}:", name_of(diagnostic.severity))),
                                 line(message_of(diagnostic)));
    const std::string number = place ? formatted(" {} ", place->line) : " ";
    const std::string gutter(number.size(), ' ');
    if (place) {
      text += formatted("{}| {}\n{}| {}{}\n", number, place->excerpt, gutter,
                        padded("", place->caret_offset),
                        style(ink, '^' + std::string(place->caret_width - 1, '~')));
    }
    if (!diagnostic.reading.empty()) {
      text += formatted("{}= while reading {}\n", gutter, diagnostic.reading);
    }
    if (!diagnostic.suggestion.empty()) {
      text +=
          formatted("{}= {} {}\n", gutter, style(Ink::good, "help:"), line(diagnostic.suggestion));
    }
    return text;
  }

  std::string operator()(const NextStep& step) const {
    const auto [sentence, command_line] = instruction_for(step);
    return wrapped(sentence) + indented(lines_of(style(Ink::strong, command_line)), text_indent);
  }
};

/// Of the facts with which the blocks begin.
std::size_t widest_label(Blocks blocks) {
  std::size_t width = 0;
  for (const doc::Content* block : blocks) {
    const auto* fact = std::get_if<doc::Fact>(block);
    if (fact == nullptr) {
      break;
    }
    width = std::max(width, fact->label.size());
  }
  return width;
}

template <class... Kinds>
bool is_one_of(const doc::Content& block) {
  return (std::holds_alternative<Kinds>(block) || ...);
}

/// Otherwise a blank line parts them.
bool belong_together(const doc::Content& above, const doc::Content& below) {
  const auto* heading = std::get_if<doc::Heading>(&above);
  const bool is_under_its_heading = heading != nullptr &&
                                    heading->level != doc::Heading::Level::verdict &&
                                    !is_one_of<doc::Heading, doc::Input>(below);
  const bool continues_a_list = above.index() == below.index() &&
                                is_one_of<doc::Fact, doc::Entry, doc::Remark, NextStep>(below);
  const bool is_introduced = is_one_of<doc::Paragraph>(above) && is_one_of<doc::Quotation>(below);
  return is_under_its_heading || continues_a_list || is_introduced;
}

}  // namespace

std::string as_text(const Document& document, Style style, Spoilers spoilers) {
  const std::vector<const doc::Content*> blocks = document.blocks(spoilers);
  TextWriter writer = {style, spoilers};
  std::string text;
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    if (index > 0 && !belong_together(*blocks[index - 1], *blocks[index])) {
      text += '\n';
    }
    if (index == 0 || !is_one_of<doc::Fact>(*blocks[index - 1])) {
      writer.label_width = widest_label(Blocks(blocks).subspan(index));
    }
    text += std::visit(writer, *blocks[index]);
  }
  return text;
}

}  // namespace skirmish::app
