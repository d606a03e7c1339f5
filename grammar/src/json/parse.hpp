#pragma once

#include <cstddef>

#include <nlohmann/json_fwd.hpp>

#include "source/source.hpp"

namespace skirmish::grammar {

inline constexpr std::size_t max_json_depth = 32;
inline constexpr std::size_t max_json_values = 1'000'000;

/// The one value in `body`. Abandons the source if that is no JSON or is over the limits, and
/// reports what the value would hide: a repeated key, or a number that was rounded to a whole one.
[[nodiscard]] nlohmann::json parse_json(Span body, Source& source);

}  // namespace skirmish::grammar
