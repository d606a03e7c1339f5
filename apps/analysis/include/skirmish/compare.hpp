#pragma once

// Where another solver's debug output first departs from the true battle, and why. The log may have
// any layout: what its numbers mean is learnt from the rounds in which they are right.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "skirmish/solve.hpp"

namespace skirmish {

inline constexpr std::size_t max_log_bytes = std::size_t{256} << 20U;

template <Battle Game>
struct CompareOptions {
  typename Game::Rules rules = {};  ///< What is taken for the truth.
  /// Otherwise the attack power or boost of each logged battle is inferred.
  bool advantage_is_fixed = false;
  SolverOptions solver = {};
};

/// A line of the log, counted from 1, and its beginning as printable text.
struct LogLine {
  std::size_t number = 0;
  std::string text = {};
};

/// Numbers that stand in the same place in lines of the same shape, or the units on maps.
struct LogField {
  LogLine example;
  bool is_map = false;
  bool is_beside_map = false;  ///< Then numbers are counted from the map's right edge.
  std::size_t place = 0;       ///< Of its first number among those of the example, from 1.
  bool is_list = false;        ///< A line may have more of them.
  std::string meaning = {};    ///< Such as "each group's units after each round".
  std::size_t verified = 0;
  std::size_t values = 0;      ///< All that the log has there.
  bool is_of_the_end = false;  ///< Its numbers are those of a battle's last state.
};

struct LoggedBattle {
  std::size_t line = 1;
  std::optional<std::int64_t> advantage = {};  ///< Unless it is the puzzle's own.
  std::size_t agreeing = 0;                    ///< States, or events in a log that has no states.
  std::size_t states = 0;        ///< Those, and about as many as were left unverified.
  std::int64_t first_round = 0;  ///< Of those that agree.
  std::int64_t last_round = 0;
  bool is_misnumbered = false;  ///< Its states are right, but its numbers for the rounds are not.
};

/// A decision that the log's solver takes otherwise than the rules do.
template <Battle Game>
struct Fault {
  std::vector<Rule> rules;  ///< Any of which could explain it; the likeliest first.
  /// The habit that fits best, if the solver decides so whenever it can.
  const Mistake<typename Game::Rules>* habit = nullptr;
  std::int64_t round = 0;       ///< The first in which it matters; 0 for one in reading or scoring.
  std::size_t occurrences = 1;  ///< The verified rounds that it changes.
  typename Game::State before = {};  ///< That round, as the solver has the battle.
  /// The first events of that round that differ, the right one with its reasons. One may be
  /// missing.
  std::optional<typename Game::Event> right = {};
  std::optional<typename Game::Event> wrong = {};
  std::optional<typename Game::Model> as_read = {};  ///< If the input was misread.
};

/// A true number that the log should have.
template <Battle Game>
struct TrueValue {
  std::int64_t value = 0;  ///< On a map, the index of a square.
  std::optional<typename Game::Side> side = {};
  /// The index of its unit's square, or its group's place in a state.
  std::optional<std::size_t> owner = {};
  bool is_logged = false;
};

template <Battle Game>
struct Departure {
  std::int64_t round = 0;           ///< Of the first thing in the log that differs.
  std::int64_t earliest_round = 0;  ///< The cause lies in a round from this one to that.
  LogLine line;
  LogField field;
  std::int64_t true_round = 0;  ///< Of `truth`: the nearest, if the log leaves rounds out.
  std::vector<TrueValue<Game>> truth = {};
  std::vector<std::int64_t> instead = {};  ///< What the log has and the truth lacks.

  typename Game::Rules rules = {};  ///< The true ones, with the battle's advantage.
  /// In order, each found by going on from the state to which those before it lead.
  std::vector<Fault<Game>> faults = {};
  std::int64_t explained_to = 0;  ///< The last round that the faults reproduce.
  bool is_explained = false;      ///< They reproduce all that the log has of the battle.
  /// Sets of known mistakes that do so too, the likeliest first.
  std::vector<std::vector<const Mistake<typename Game::Rules>*>> candidates = {};
};

/// A log agrees if every field that was understood is right to its end. If it neither agrees nor
/// has a departure, it is not possible to tell.
template <Battle Game>
struct Comparison {
  bool agrees = false;
  std::optional<Departure<Game>> departure = {};
  std::vector<LogField> fields = {};         ///< Those that were understood, the weightiest first.
  std::vector<LoggedBattle> battles = {};    ///< Up to the one that departs.
  std::optional<LogLine> first_unread = {};  ///< The first that a field leaves unverified.
  std::size_t lines = 0;
  std::optional<typename Game::Outcome> outcome = {};  ///< Of the last battle, if the log agrees.
};

/// Throws LimitReached for a log of more than `max_log_bytes`, or when the budget is spent.
[[nodiscard]] Comparison<cave::Game> compare(const cave::Model& model, std::string_view log,
                                             const CompareOptions<cave::Game>& options = {});
[[nodiscard]] Comparison<armies::Game> compare(const armies::Model& model, std::string_view log,
                                               const CompareOptions<armies::Game>& options = {});

}  // namespace skirmish
