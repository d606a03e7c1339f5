#pragma once

// How much a fit proves. It is set against the other fits, and against a bug that is in no table
// and lands on the same number. The deviations that were tried stand in for such bugs.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "search/catalogue.hpp"
#include "search/prediction.hpp"
#include "skirmish/evidence.hpp"

namespace skirmish::app {

/// A fit that has another cause this often is called doubtful.
inline constexpr double doubtful_chance = 0.2;

/// What one suspect answers.
struct Testimony {
  MistakeSet mistakes;
  std::vector<Rule> rules = {};
  bool is_named = true;  ///< All of its bugs are known mistakes, or settings.
  double prior = 0;
  Replies replies = {};  ///< Part 2 is fought only if part 1 fits.
  std::optional<std::int64_t> advantage = {};
  bool is_unfinished = false;
  /// Its reply to part 2 was picked from many to match the user's, so it says nothing of chance.
  bool is_picked = false;
  bool has_setting = false;  ///< Beside its mistakes.

  [[nodiscard]] bool is_one_mistake() const { return mistakes.size() == 1 && !has_setting; }
};

[[nodiscard]] bool gives(const Testimony& testimony, const Replies& given);

struct Ranked {
  std::size_t suspect = 0;
  double support = 0;  ///< The weight of the fits that break the same rules,
  double total = 0;    ///< out of that of all causes, known or unknown.
  bool has_rivals = false;

  [[nodiscard]] double chance() const { return 1 - (support / total); }
};

/// Those that give the replies, the likeliest first. It leaves out any that would fit without one
/// of its bugs, and any unnamed one that adds no rule to those before it. Other evidence makes an
/// unknown bug `doubt` times as likely as usual.
[[nodiscard]] std::vector<Ranked> rank(std::span<const Testimony> testimonies, const Replies& given,
                                       const std::array<Number, 2>& right, double doubt);

/// That the cause is in the rules of none of these fits.
[[nodiscard]] double chance_of_none(std::span<const Testimony> testimonies,
                                    std::span<const Ranked> fits);

}  // namespace skirmish::app
