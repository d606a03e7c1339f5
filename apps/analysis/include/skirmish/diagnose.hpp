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
#include "skirmish/settings.hpp"

namespace skirmish {

/// How far a diagnosis has come.
struct DiagnoseProgress {
  std::size_t tried = 0;    ///< Sets of bugs that are dealt with. It never falls.
  std::size_t planned = 0;  ///< The most that there can be. It never changes.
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
  /// The attack power or boost of the one battle that the last answer given comes from.
  std::optional<std::int64_t> advantage = {};
};

/// A number that a solver seems to have built in.
struct FittedSetting {
  Setting kind = Setting::fixed_advantage;
  std::int64_t number = 0;  ///< The one that the fit's rules have.
  std::int64_t first = 0;   ///< Every number from this to `last` gives the answers.
  std::int64_t last = 0;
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
  /// For each bug alone, beside the true battle: if this is one of the first three fits, or the
  /// first of one of the first three findings.
  std::vector<BugEffect<Game>> evidence;
  std::optional<FittedSetting> setting = {};  ///< That of the last bug, if it has one.
  /// Nothing else that was tried gives the answers, and it is unlikely to be chance.
  bool is_only_explanation = false;
};

/// Fits that fight the same battle on this input, so that only another can tell them apart.
struct DiagnoseFinding {
  std::vector<std::size_t> candidates;  ///< Places in Diagnosis::candidates, in rising order.
  double chance = 0;                    ///< That the cause is in the rules of none of them.
  bool could_be_chance = false;
};

/// A small input on which the fits answer differently from each other.
struct Confirmation {
  std::string input;
  int part = 1;
  std::int64_t right = 0;
  std::vector<Reply> wrong;  ///< For each fit, up to a dozen.
};

template <Battle Game>
struct Diagnosis {
  Replies given;
  std::array<std::optional<std::int64_t>, 2> answers;  ///< The true ones, of the parts given.
  bool is_right = false;
  std::vector<Fit<Game>> candidates;  ///< The likeliest first.
  std::optional<Confirmation> test;
  /// Sets of bugs. Some were ruled out without a battle, since a fit could only have been chance.
  std::size_t tried = 0;
  std::size_t unfinished = 0;  ///< Sets of bugs that the budget, or the caller, cut short.
  std::vector<DiagnoseFinding> findings = {};  ///< Each candidate is in one; the likeliest first.
  /// If `test` leaves two fits, or a fit and the truth, with one answer.
  std::optional<Confirmation> second_test = {};
  /// If both answers were given and nothing fits both: the part, 1 or 2, that the candidates fit.
  std::optional<int> only_part_explained = {};
  std::optional<std::int64_t> advantage = {};        ///< As it was given.
  std::optional<std::int64_t> least_advantage = {};  ///< The true one, if part 2 was given.
};

/// Throws std::invalid_argument if no answer is given, or an advantage beyond the game's bounds.
[[nodiscard]] Diagnosis<cave::Game> diagnose(const cave::Model& model,
                                             const DiagnoseOptions& options);
[[nodiscard]] Diagnosis<armies::Game> diagnose(const armies::Model& model,
                                               const DiagnoseOptions& options);

}  // namespace skirmish
