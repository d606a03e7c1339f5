#pragma once

#include "skirmish/read.hpp"
#include "source/source.hpp"

namespace skirmish::grammar {

/// The model is of no use if the source has errors afterwards.
[[nodiscard]] Puzzle read_json(Span body, Source& source);

}  // namespace skirmish::grammar
