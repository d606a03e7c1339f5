#pragma once

// The labels and the bars that the terminal, the page and the GIF have in common.

#include <cstdint>
#include <string>
#include <vector>

#include "report/format.hpp"
#include "report/layout.hpp"
#include "report/words.hpp"
#include "skirmish/internal/recording.hpp"

namespace skirmish::app {

/// Such as "boost 12"; empty for the battle as it is written.
template <Battle Game>
[[nodiscard]] std::string describe_advantage(const Recording<Game>& recording) {
  return recording.advantage ? formatted("{} {}", words<Game>.advantage, *recording.advantage) : "";
}

/// "thinned to one round in 12", or nothing for a stride of 1.
[[nodiscard]] std::string describe_stride(std::int64_t stride);

/// The units of each group that `first` has on this side; 0 for those that `now` lacks.
[[nodiscard]] std::vector<std::int64_t> units_by_group(const armies::Model& first,
                                                       const armies::Model& now, armies::Side side);

/// The units of the largest group, which sets the scale of the bars.
[[nodiscard]] std::int64_t largest_group(const armies::Model& model);

/// So much of `whole` as `value` is of `most`, rounded up so that the living never vanish.
[[nodiscard]] int share_of(int whole, std::int64_t value, std::int64_t most);

}  // namespace skirmish::app
