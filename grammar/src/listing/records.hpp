#pragma once

// A record is a row of a cave or a group of an army. These find them in any text.

#include <optional>
#include <vector>

#include "skirmish/armies/model.hpp"
#include "source/source.hpp"

namespace skirmish::grammar {

using Records = std::vector<Span>;

inline constexpr std::size_t least_real_rows = 20;
inline constexpr std::size_t least_real_groups = 8;

[[nodiscard]] Records rows_in(Span text);
[[nodiscard]] Records groups_in(Span text);

/// The rows of each cave that has walls at its top and bottom, and units of both sides.
[[nodiscard]] std::vector<Records> caves_in(Span text);
/// The groups of each army; or of two, if nothing parts them.
[[nodiscard]] std::vector<Records> armies_in(Span text);

[[nodiscard]] inline Span between(Span first, Span second) {
  return {first.data() + first.size(), second.data()};
}

/// The side that the text mentions last, as a heading or a variable's name does.
[[nodiscard]] std::optional<armies::Side> side_named_in(Span text);

}  // namespace skirmish::grammar
