#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>

namespace skirmish::grammar {

enum class Severity : std::uint8_t { note, warning, error };

/// A stretch of the user's own file.
struct Place {
  std::size_t line = 1;
  std::size_t column = 1;  ///< In characters as people count them; a tab is one.
  /// The line around the place, safe to print, and shortened with "..." if it is long.
  std::string excerpt;
  std::size_t caret_offset = 0;  ///< In terminal cells, from the start of the excerpt.
  std::size_t caret_width = 1;

  bool operator==(const Place&) const = default;
};

/// Something to tell the user about an input. Text that does not apply is empty.
struct Diagnostic {
  Severity severity = Severity::error;
  std::string code = {};  ///< A fixed name for this kind of finding, such as "row-length".
  std::string message = {};
  std::optional<Place> place = {};
  std::string json_path = {};  ///< Such as "$.units[2].x".
  std::string reading = {};    ///< What was being read.
  std::string expected = {};
  std::string found = {};
  std::string suggestion = {};

  bool operator==(const Diagnostic&) const = default;
};

/// For the messages of failed tests. It is a template so that a program's own operator wins.
template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const Diagnostic& diagnostic) {
  if (const std::optional<Place>& place = diagnostic.place) {
    out << std::to_string(place->line) + ":" + std::to_string(place->column) + ": ";
  }
  return out << diagnostic.message + " [" + diagnostic.code + "]";
}

}  // namespace skirmish::grammar
