#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace skirmish::app {

/// In rising order, and each once.
using NumberSet = std::vector<std::int64_t>;

/// The whole numbers of three digits or more. Smaller ones, and fractions, agree by chance or tell
/// the time.
[[nodiscard]] NumberSet large_numbers_in(std::string_view text);

[[nodiscard]] NumberSet as_set(std::vector<std::int64_t> numbers);
[[nodiscard]] NumberSet in_both(const NumberSet& one, const NumberSet& other);
[[nodiscard]] NumberSet in_first_only(const NumberSet& one, const NumberSet& other);

}  // namespace skirmish::app
