#include "report/diagnostics.hpp"

#include <algorithm>
#include <array>

#include "report/format.hpp"
#include "report/json_writing.hpp"
#include "skirmish/internal/text.hpp"

namespace skirmish::app {

using grammar::Diagnostic;

std::string display_name(std::string_view file) {
  if (file.empty()) {
    return "skirmish";
  }
  return file == "-" ? "<stdin>" : grammar::printable(file);
}

std::string_view name_of(grammar::Severity severity) {
  constexpr std::array<std::string_view, 3> names = {"note", "warning", "error"};
  return names.at(static_cast<std::size_t>(severity));
}

std::string message_of(const Diagnostic& diagnostic) {
  return (diagnostic.json_path.empty() ? "" : diagnostic.json_path + ": ") + diagnostic.message;
}

Document document_of(const std::string& file, std::span<const Diagnostic> diagnostics) {
  Document document;
  for (const Diagnostic& diagnostic : diagnostics) {
    document.add(doc::Remark{file, diagnostic});
  }
  return document;
}

Document document_of(const CommandError& error) {
  Document document = document_of(error.file, error.diagnostics);
  for (const NextStep& step : error.next_steps) {
    document.add(step);
  }
  return document;
}

Json to_json(const Diagnostic& diagnostic) {
  Json json = Json::object({{"severity", name_of(diagnostic.severity)},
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

std::string json_line(const CommandError& error) {
  return json_line(with_error(Json::object({{"file", error.file}}), error));
}

Json with_error(Json object, const CommandError& error) {
  std::vector<Diagnostic> diagnostics = error.diagnostics;
  Diagnostic& worst = *std::ranges::max_element(diagnostics, {}, &Diagnostic::severity);
  if (worst.suggestion.empty()) {
    worst.suggestion = instructions_for(error.next_steps);
  }
  object["error"] = to_json(worst);
  object["diagnostics"] =
      array_of(diagnostics, [](const Diagnostic& each) { return to_json(each); });
  return object;
}

}  // namespace skirmish::app
