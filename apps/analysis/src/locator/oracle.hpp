#pragma once

// All that the inference knows of a game: what each deviation would make of each probe.

#include <algorithm>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "prediction.hpp"

namespace skirmish::app {

/// A deviation that is committed every time.
struct Habit {
  Rule rule = Rule::reading;
  std::string_view decision;
  double weight = 0;
  bool is_named = false;
};

/// A kind of decision, and on how many criteria the alternative ties with the rule's choice.
struct Situation {
  Rule rule = Rule::reading;
  std::string_view decision;
  int ties = 0;

  bool operator==(const Situation&) const = default;
};

/// What comes of deciding otherwise just once, in one situation of one battle.
struct LapseResults {
  Situation situation;
  std::size_t occasions = 0;
  std::size_t tried = 0;
  std::vector<Number> answers;  ///< Of those that were tried, and changed the answer.
};

/// How many lapses of a situation are tried: to explain a wrong number, and to see if it matters.
inline constexpr std::size_t thorough_samples = 14;
inline constexpr std::size_t quick_samples = 3;

/// Probes and parts are counted from 0. Answers are remembered, so asking again is cheap.
class Oracle {
 public:
  Oracle() = default;
  Oracle(const Oracle&) = delete;
  Oracle(Oracle&&) = delete;
  Oracle& operator=(const Oracle&) = delete;
  Oracle& operator=(Oracle&&) = delete;
  virtual ~Oracle() = default;

  [[nodiscard]] virtual std::span<const Habit> habits() const = 0;
  /// Grows with the units or groups, and a little with the rest.
  [[nodiscard]] virtual int size_of(std::size_t probe) const = 0;
  [[nodiscard]] virtual Number answer(std::size_t probe, const Habits& habits,
                                      std::size_t part) = 0;
  /// Tries up to `samples` lapses in each situation.
  [[nodiscard]] virtual std::span<const LapseResults> lapses(std::size_t probe,
                                                             const Habits& habits, std::size_t part,
                                                             std::size_t samples) = 0;

  /// The habits with one more, which takes the place of any other at its decision.
  [[nodiscard]] Habits with(Habits known, std::size_t habit) const {
    std::erase_if(known, [&](std::size_t other) {
      return habits()[other].decision == habits()[habit].decision;
    });
    known.insert(std::ranges::upper_bound(known, habit), habit);
    return known;
  }
};

}  // namespace skirmish::app
