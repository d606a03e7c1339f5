#pragma once

// Text before or after a map, which is skipped only if that cannot change the battle.

#include "cave/drawing.hpp"
#include "source/findings.hpp"

namespace skirmish::grammar {

/// Says what is wrong with a line that is meant as a row.
void report_bad_row(Span line, Source& source);

/// Whether the line does nothing but name a round, as "Round 23:" does.
[[nodiscard]] bool is_round_title(Span line);

/// Skips and forgets the lines, which stand next to the map's `edge`, or reports a row among them.
/// Returns where they name a round other than 0, or an empty span.
Span skip_remarks(SkippedText& lines, const DrawnRow& edge, Source& source);

}  // namespace skirmish::grammar
