#pragma once

#include <span>
#include <string>
#include <string_view>

#include "report/command_error.hpp"
#include "report/json.hpp"
#include "report/layout.hpp"
#include "skirmish/diagnostic.hpp"

namespace skirmish::app {

/// What to call a file on a terminal.
[[nodiscard]] std::string display_name(std::string_view file);

/// As a compiler would.
[[nodiscard]] std::string render(std::string_view file,
                                 std::span<const grammar::Diagnostic> diagnostics, Style style);

[[nodiscard]] Json to_json(const grammar::Diagnostic& diagnostic);

/// The object with "error" for the first error, and "diagnostics" for all that there is to say.
[[nodiscard]] Json with_error(Json object, const CommandError& trouble);

/// Of a command that could not be done.
[[nodiscard]] std::string json_line(const CommandError& trouble);

}  // namespace skirmish::app
