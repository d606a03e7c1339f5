#pragma once

#include <cstdint>
#include <string_view>

#include "source/findings.hpp"
#include "source/source.hpp"

namespace skirmish::grammar {

enum class Kind : std::uint8_t { cave, armies, json };

struct Document {
  Kind kind = Kind::cave;
  Span body;  ///< What the reader of that kind is to read.
};

/// For more than `max_input_bytes`, which are refused before they are decoded.
[[nodiscard]] Diagnostic input_too_long();

/// Unwraps the text and tells its kind, or abandons the source and says what it is instead.
[[nodiscard]] Document find_document(Source& source);

/// Whether a puzzle of this kind begins here.
[[nodiscard]] bool begins(Kind kind, Span text);

}  // namespace skirmish::grammar
