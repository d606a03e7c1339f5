#include "report/diagnostics.hpp"

#include <algorithm>
#include <array>

#include "report/format.hpp"
#include "report/json_writing.hpp"
#include "skirmish/internal/text.hpp"

namespace skirmish::app {
namespace {

using grammar::Diagnostic;
using grammar::printable;

constexpr std::array<std::string_view, 3> severity_names = {"note", "warning", "error"};
constexpr std::array severity_inks = {Ink::ally, Ink::caution, Ink::bad};

std::string render_one(std::string_view file, const Diagnostic& diagnostic, Style style) {
  const auto severity = static_cast<std::size_t>(diagnostic.severity);
  const auto& place = diagnostic.place;
  const std::string where =
      place ? formatted("{}:{}:{}:", display_name(file), place->line, place->column)
            : display_name(file) + ":";
  std::string text =
      formatted("{} {} {}{}\n", style(Ink::strong, where),
                style(severity_inks.at(severity), formatted("{}:", severity_names.at(severity))),
                diagnostic.json_path.empty() ? "" : printable(diagnostic.json_path) + ": ",
                printable(diagnostic.message));
  const std::string number = place ? formatted(" {} ", place->line) : " ";
  const std::string gutter(number.size(), ' ');
  if (place) {
    text += formatted(
        "{}| {}\n{}| {}{}\n", number, place->excerpt, gutter, std::string(place->caret_offset, ' '),
        style(severity_inks.at(severity), '^' + std::string(place->caret_width - 1, '~')));
  }
  text += diagnostic.reading.empty()
              ? ""
              : formatted("{}= while reading {}\n", gutter, diagnostic.reading);
  text += diagnostic.suggestion.empty()
              ? ""
              : formatted("{}= {} {}\n", gutter, style(Ink::good, "help:"),
                          printable(diagnostic.suggestion));
  return text;
}

}  // namespace

std::string display_name(std::string_view file) {
  if (file.empty()) {
    return "skirmish";
  }
  return file == "-" ? "<stdin>" : printable(file);
}

std::string render(std::string_view file, std::span<const Diagnostic> diagnostics, Style style) {
  return joined(each_as_text(diagnostics,
                             [&](const Diagnostic& diagnostic) {
                               return render_one(file, diagnostic, style);
                             }),
                "");
}

Json to_json(const Diagnostic& diagnostic) {
  Json json =
      Json::object({{"severity", severity_names.at(static_cast<std::size_t>(diagnostic.severity))},
                    {"code", diagnostic.code},
                    {"message", diagnostic.message}});
  if (const auto& place = diagnostic.place) {
    json["line"] = place->line;
    json["column"] = place->column;
    json["source"] = place->excerpt;
  }
  for (const auto& [key, text] : {std::pair{"path", &diagnostic.json_path},
                                  {"reading", &diagnostic.reading},
                                  {"expected", &diagnostic.expected},
                                  {"found", &diagnostic.found},
                                  {"suggestion", &diagnostic.suggestion}}) {
    if (!text->empty()) {
      json[key] = *text;
    }
  }
  return json;
}

std::string json_line(const CommandError& trouble) {
  return json_line(with_error(Json::object({{"file", trouble.file}}), trouble));
}

Json with_error(Json object, const CommandError& trouble) {
  object["error"] =
      to_json(*std::ranges::max_element(trouble.diagnostics, {}, &Diagnostic::severity));
  object["diagnostics"] =
      array_of(trouble.diagnostics, [](const Diagnostic& each) { return to_json(each); });
  return object;
}

}  // namespace skirmish::app
