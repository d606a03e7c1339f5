#pragma once

// Errors, warnings and notes.

#include <span>
#include <string>
#include <string_view>

#include "report/command_error.hpp"
#include "report/document.hpp"
#include "report/json.hpp"
#include "skirmish/diagnostic.hpp"

namespace skirmish::app {

/// What to call a file on a terminal.
[[nodiscard]] std::string display_name(std::string_view file);

[[nodiscard]] std::string_view name_of(grammar::Severity severity);
/// Led by its path, if it concerns a part of some JSON.
[[nodiscard]] std::string message_of(const grammar::Diagnostic& diagnostic);

[[nodiscard]] Document document_of(const std::string& file,
                                   std::span<const grammar::Diagnostic> diagnostics);
[[nodiscard]] Document document_of(const CommandError& error);

[[nodiscard]] Json to_json(const grammar::Diagnostic& diagnostic);

/// The object with "error" for the first error, and "diagnostics" for all that there is to say.
[[nodiscard]] Json with_error(Json object, const CommandError& error);

[[nodiscard]] std::string json_line(const CommandError& error);

}  // namespace skirmish::app
