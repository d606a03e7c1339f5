#pragma once

// How the grammar read a text.

#include <string>

#include "report/json.hpp"
#include "skirmish/inspect.hpp"

namespace skirmish::app {

[[nodiscard]] std::string render_tokens(const grammar::Syntax& syntax);
[[nodiscard]] std::string render_tree(const grammar::Syntax& syntax);
/// For Graphviz.
[[nodiscard]] std::string render_dot(const grammar::Syntax& syntax);
[[nodiscard]] Json to_json(const grammar::Syntax& syntax);

}  // namespace skirmish::app
