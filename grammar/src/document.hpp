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

/// Abandons the source, with the reason, if its bytes are too many or are not text.
void require_text(std::string_view bytes, Source& source);

/// Unwraps the text and tells its kind, or abandons the source and says what it is instead.
[[nodiscard]] Document find_document(Source& source);

/// Whether a puzzle of this kind begins here.
[[nodiscard]] bool begins(Kind kind, Span text);

}  // namespace skirmish::grammar
