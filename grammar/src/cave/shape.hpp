#pragma once

// What the shape of a map says about the way it was copied. JSON may hold any map; text may not.

#include <cstddef>
#include <optional>

#include "cave/drawing.hpp"
#include "skirmish/diagnostic.hpp"

namespace skirmish::grammar {

struct RowFault {
  std::size_t row = 0;
  Diagnostic diagnostic;
};

/// Why one or more rows of one length are probably not one whole map.
[[nodiscard]] std::optional<RowFault> fault_in_shape(DrawnRows rows);

}  // namespace skirmish::grammar
