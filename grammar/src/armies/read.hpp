#pragma once

#include "skirmish/armies/model.hpp"
#include "source/source.hpp"

namespace skirmish::grammar {

/// The model is of no use if the source has errors afterwards.
[[nodiscard]] armies::Model read_armies(Span body, Source& source);

}  // namespace skirmish::grammar
