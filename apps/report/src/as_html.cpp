#include <array>

#include "report/diagnostics.hpp"
#include "report/document.hpp"

namespace skirmish::app {
namespace {

std::string html_escaped(std::string_view text) {
  constexpr std::string_view special = "&<>\"";
  constexpr std::array<std::string_view, 4> entities = {"&amp;", "&lt;", "&gt;", "&quot;"};
  std::string html;
  for (const char byte : text) {
    const std::size_t which = special.find(byte);
    html += which == std::string_view::npos ? std::string_view(&byte, 1) : entities.at(which);
  }
  return html;
}

std::string element(std::string_view tag, std::string_view classes, std::string_view html) {
  return formatted("<{0}{1}>{2}</{0}>", tag,
                   classes.empty() ? "" : formatted(" class=\"{}\"", classes), html);
}

std::string_view class_of(Ink ink) {
  constexpr std::array<std::string_view, 12> names = {"",     "strong",   "faint", "ally",
                                                      "foe",  "good",     "bad",   "caution",
                                                      "mark", "reversed", "wall",  "floor"};
  return names.at(static_cast<std::size_t>(ink));
}

/// A place at the end of its line is shown as a space.
Text marked_excerpt(const grammar::Place& place) {
  const std::size_t cells = place.caret_offset + place.caret_width;
  const std::string excerpt = padded(place.excerpt, cells);
  const std::size_t begin = clipped(excerpt, place.caret_offset).size();
  const std::size_t end = clipped(excerpt, cells).size();
  return phrase("{}{}{}", excerpt.substr(0, begin),
                Text(Ink::mark, excerpt.substr(begin, end - begin)), excerpt.substr(end));
}

struct HtmlWriter {
  Spoilers spoilers;

  [[nodiscard]] std::string line(const Text& text) const {
    std::string html;
    for (const Span& span : text.spans) {
      const std::string words = html_escaped(span.shown(spoilers));
      html += span.ink == Ink::plain ? words : element("span", class_of(span.ink), words);
    }
    return html;
  }

  [[nodiscard]] std::string each_in(std::string_view tag, std::string_view classes,
                                    const std::vector<Text>& texts) const {
    std::string html;
    for (const Text& text : texts) {
      html += element(tag, classes, line(text));
    }
    return html;
  }

  std::string operator()(const doc::Heading& heading) const {
    constexpr std::array<std::string_view, 3> tags = {"h2", "h3", "h4"};
    return element(tags.at(static_cast<std::size_t>(heading.level)), "", line(heading.text));
  }

  std::string operator()(const doc::Paragraph& paragraph) const {
    return element("p", "", line(paragraph.text));
  }

  std::string operator()(const doc::Fact& fact) const {
    return element("div", fact.is_fix ? "fact fix" : "fact",
                   element("dt", "", line(fact.label)) + element("dd", "", line(fact.text)));
  }

  std::string operator()(const doc::Entry& entry) const {
    return element("div", "entry",
                   element("p", "", line(entry.title)) + each_in("p", "detail", entry.details));
  }

  std::string operator()(const doc::Table& table) const {
    const auto row_of = [&](std::string_view tag, const std::vector<Text>& cells) {
      std::string html;
      for (std::size_t column = 0; const Text& cell : cells) {
        html += element(tag, table.alignment.at(column++) == '>' ? "number" : "", line(cell));
      }
      return element("tr", "", html);
    };
    std::string html = table.header.empty() ? "" : row_of("th", table.header);
    for (const std::vector<Text>& row : table.rows) {
      html += row_of("td", row);
    }
    return element("table", "data", html);
  }

  [[nodiscard]] std::string table_of(const doc::Map& map) const {
    std::string axis = element("th", "", "");
    for (int x = map.left; x < map.left + std::ssize(map.squares.front()); ++x) {
      axis += element("th", "", std::to_string(x));
    }
    std::string html = map.title.empty() ? "" : element("caption", "", line(map.title));
    html += element("tr", "", axis);
    for (std::size_t row = 0; row < map.squares.size(); ++row) {
      std::string cells = element("th", "", std::to_string(map.top + static_cast<int>(row)));
      for (const Span& square : map.squares[row]) {
        cells += element("td", class_of(square.ink), html_escaped(square.text));
      }
      cells += map.notes.empty() ? "" : element("td", "note", line(map.notes.at(row)));
      html += element("tr", "", cells);
    }
    return element("table", "map", html);
  }

  std::string operator()(const doc::Drawing& drawing) const {
    std::string html;
    for (const doc::Map& map : drawing.maps) {
      html += table_of(map);
    }
    if (!drawing.legend.empty()) {
      html += element("ul", "legend", each_in("li", "", drawing.legend));
    }
    return element("div", "drawing", html);
  }

  std::string operator()(const doc::Input& input) const {
    return element("pre", "input", html_escaped(input.text));
  }

  std::string operator()(const doc::Quotation& quotation) const {
    const Lines lines = each_as_text(quotation.lines, [&](const Text& text) { return line(text); });
    return element("pre", "quotation", joined(lines, "\n"));
  }

  std::string operator()(const doc::Remark& remark) const {
    const grammar::Diagnostic& diagnostic = remark.diagnostic;
    const auto& place = diagnostic.place;
    const std::string where =
        place ? formatted("Line {}, column {}: ", place->line, place->column) : "";
    std::string html = element("p", "", line(capitalised(where + message_of(diagnostic))));
    if (place) {
      html += element("pre", "quotation", line(marked_excerpt(*place)));
    }
    if (!diagnostic.suggestion.empty()) {
      html += element("p", "help", line(capitalised(diagnostic.suggestion)));
    }
    return element("div", formatted("diagnostic {}", name_of(diagnostic.severity)), html);
  }

  std::string operator()(const NextStep& step) const {
    return formatted(R"(<p class="next-step" data-action="{}" data-argument="{}">{}</p>)",
                     name_of(step.action), line(step.argument),
                     line(capitalised(purpose_of(step))));
  }
};

}  // namespace

std::string as_html(const Document& document, Spoilers spoilers) {
  std::string html;
  bool is_in_list = false;
  for (const doc::Content* block : document.blocks(spoilers)) {
    if (std::holds_alternative<doc::Fact>(*block) != is_in_list) {
      is_in_list = !is_in_list;
      html += is_in_list ? "<dl>" : "</dl>";
    }
    html += std::visit(HtmlWriter{spoilers}, *block) + '\n';
  }
  return is_in_list ? html + "</dl>" : html;
}

}  // namespace skirmish::app
