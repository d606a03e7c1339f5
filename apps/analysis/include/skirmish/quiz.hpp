#pragma once

// check, with a person to run the solver: each answer so far decides the next input.

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "skirmish/evidence.hpp"

namespace skirmish {

inline constexpr std::size_t max_quiz_inputs = 5;

struct QuizInput {
  std::string input;
  std::array<std::int64_t, 2> expected = {};
  Replies given = {};
  bool is_right = false;
};

template <Battle Game>
struct QuizSuspect {
  RuleStatement rule;
  /// The likeliest way of breaking it, if one gives some of the wrong answers exactly.
  std::optional<Mistake<typename Game::Rules>> mistake;
};

template <Battle Game>
struct Quiz {
  std::vector<QuizInput> answered;
  std::optional<std::string> question;      ///< The next input; nothing once the quiz is over.
  bool passed = false;                      ///< It is over, and every answer was right.
  std::vector<QuizSuspect<Game>> suspects;  ///< At most two, once it is over.
};

/// The same answers always lead to the same quiz. Throws std::invalid_argument if one has neither
/// part, or if there are more than there were questions.
[[nodiscard]] Quiz<cave::Game> quiz_cave(std::span<const Replies> answers = {});
[[nodiscard]] Quiz<armies::Game> quiz_armies(std::span<const Replies> answers = {});

}  // namespace skirmish
