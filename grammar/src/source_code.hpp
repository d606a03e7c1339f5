#pragma once

#include "source/source.hpp"

namespace skirmish::grammar {

/// If the text is a program that keeps a puzzle in its string literals, masks all else.
void mask_source_code(Source& source);

}  // namespace skirmish::grammar
