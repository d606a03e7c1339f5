#pragma once

// Writes PEGTL's rules in the notation of parsing expression grammars.

#include <map>
#include <string>
#include <string_view>

namespace skirmish::test {

/// The definition of every rule that a reader can reach, by its name.
[[nodiscard]] std::map<std::string_view, std::string> definitions_of_rules();

/// In double quotes, with escapes for what cannot be seen.
[[nodiscard]] std::string as_literal(std::string_view text);

}  // namespace skirmish::test
