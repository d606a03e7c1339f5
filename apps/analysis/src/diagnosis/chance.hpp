#pragma once

// How much a fit proves. It is set against the other fits, and against a bug that is in no table
// and lands on the same number. The deviations that were tried stand in for such bugs.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "prediction.hpp"
#include "skirmish/evidence.hpp"

namespace skirmish::app {

/// Of the wrong answers of public solvers, about this share came from bugs that no table had.
inline constexpr double share_of_unknown_bugs = 0.6;
/// A fit that has another cause this often is called doubtful.
inline constexpr double doubtful_chance = 0.2;

/// What one suspect answers.
struct Testimony {
  Habits habits;
  std::vector<Rule> rules = {};
  bool is_named = true;  ///< All of its bugs are known mistakes.
  double prior = 0;
  Replies replies = {};  ///< Part 2 is fought only if part 1 fits.
  std::optional<std::int64_t> advantage = {};
  bool is_unfinished = false;
};

[[nodiscard]] bool gives(const Testimony& testimony, const Replies& given);

struct Ranked {
  std::size_t suspect = 0;
  double chance = 0;
};

/// Those that give the replies, the likeliest first. It leaves out any that would fit without one
/// of its bugs, and any unnamed one that adds no rule to those before it.
[[nodiscard]] std::vector<Ranked> rank(std::span<const Testimony> testimonies, const Replies& given,
                                       const std::array<Number, 2>& right);

}  // namespace skirmish::app
