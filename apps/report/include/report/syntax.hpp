#pragma once

// How the grammar read a text.

#include <string>
#include <string_view>

#include "skirmish/fragment.hpp"
#include "skirmish/inspect.hpp"

namespace skirmish::app {

/// The form is "text", "tokens", "tree" or, for Graphviz, "dot".
[[nodiscard]] std::string text_of_syntax(const grammar::Syntax& syntax, std::string_view form);

/// The nodes, as one line of JSON. `fragment` is what the rule made of the same text, if it is one.
[[nodiscard]] std::string syntax_json(const grammar::Syntax& syntax, std::string_view form,
                                      const grammar::Fragment<>* fragment = nullptr);

/// A line of JSON that holds nothing but a text.
[[nodiscard]] std::string text_json(const std::string& text);

/// Every rule, and what it matches.
[[nodiscard]] std::string text_of_rules();
[[nodiscard]] std::string rules_json();

}  // namespace skirmish::app
