#pragma once

// Which bugs give exactly the answers that somebody's solver gave.

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "skirmish/evidence.hpp"

namespace skirmish {

/// How far a diagnosis has come.
struct DiagnoseProgress {
  std::size_t tried = 0;    ///< Sets of bugs.
  std::size_t planned = 0;  ///< It grows when less likely sets have to be tried too.
  /// If the set just tried gives the answers: each bug's name, or what it does if it has none.
  /// Only the final ranking says how much that proves.
  std::vector<std::string> fit = {};
};

/// At least one part must be given. A right answer helps too: it rules out most chance fits.
struct DiagnoseOptions {
  std::optional<Reply> part1 = {};
  std::optional<Reply> part2 = {};
  SolverOptions solver = {};
  /// Called after each set of bugs, by one worker at a time. Once it returns false no more sets are
  /// begun: they count as unfinished, and the diagnosis ranks the fits that it has.
  std::function<bool(const DiagnoseProgress&)> on_progress = {};
};

/// Up to three bugs that together give the answers.
template <Battle Game>
struct Fit {
  std::vector<std::string> mistakes;  ///< The names of those that are known ones.
  std::vector<Rule> rules;            ///< The rules that they break.
  std::vector<Mistake<typename Game::Rules>> bugs;
  typename Game::Rules wrong_rules;       ///< With all of them committed.
  std::optional<std::int64_t> advantage;  ///< Where part 2's search stopped.
  /// The probability that the answers have another cause, known or unknown, in another rule.
  double chance = 0;
  bool could_be_chance = false;
  std::vector<Evidence<Game>> evidence;  ///< For each bug, if this is one of the first three fits.
};

/// A small input on which the first fits answer differently from the truth, and from each other.
struct Confirmation {
  std::string input;
  int part = 1;
  std::int64_t right = 0;
  std::vector<Reply> wrong;  ///< For each of the first few fits.
};

template <Battle Game>
struct Diagnosis {
  Replies given;
  std::array<std::optional<std::int64_t>, 2> answers;  ///< The true ones, of the parts given.
  bool is_right = false;
  std::vector<Fit<Game>> candidates;  ///< The likeliest first.
  std::optional<Confirmation> test;
  std::size_t tried = 0;
  std::size_t unfinished = 0;  ///< Sets of bugs that the budget, or the caller, cut short.
};

/// Throws std::invalid_argument if no answer is given.
[[nodiscard]] Diagnosis<cave::Game> diagnose(const cave::Model& model,
                                             const DiagnoseOptions& options);
[[nodiscard]] Diagnosis<armies::Game> diagnose(const armies::Model& model,
                                               const DiagnoseOptions& options);

}  // namespace skirmish
