#include "cave/checks.hpp"

#include <string>

namespace skirmish::grammar {

Diagnostic wrong_row_length(std::size_t length, std::size_t width) {
  return {.code = "row-length",
          .message = std::string("this row is too ") + (length < width ? "short" : "long") +
                     ": it has " + counted(length, "square") + ", and the map is " +
                     std::to_string(width) + " wide",
          .reading = "a row of the map",
          .expected = counted(width, "square"),
          .found = counted(length, "square")};
}

Diagnostic no_units() {
  return {.code = "no-units", .message = "the map has no unit: no elf ('E') and no goblin ('G')"};
}

Diagnostic map_too_large() {
  return over_limit("squares along a side of the map", cave::max_side_length);
}

Diagnostic too_many_units() { return over_limit("units in a cave", cave::max_units); }

}  // namespace skirmish::grammar
