#pragma once

#include "skirmish/cave/model.hpp"
#include "source/source.hpp"

namespace skirmish::grammar {

/// The model is of no use if the source has errors afterwards.
[[nodiscard]] cave::Model read_cave(Span body, Source& source);

}  // namespace skirmish::grammar
