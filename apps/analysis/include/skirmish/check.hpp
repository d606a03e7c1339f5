#pragma once

// Which rules somebody's solver breaks, from its answers to small inputs.

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "skirmish/evidence.hpp"
#include "skirmish/run.hpp"

namespace skirmish {

/// Runs the solver on an input, for no longer than the limit. It may throw to end the check.
using Runner = std::function<Run(std::string_view input, Seconds limit)>;

/// How a solver needs its input to be.
struct Presentation {
  enum class End : std::uint8_t { line_break, blank_line, no_line_break };

  bool real_size = false;  ///< 32 by 32 squares, or 10 groups a side.
  End end = End::line_break;

  bool operator==(const Presentation&) const = default;
};

template <Battle Game>
struct CheckOptions {
  std::optional<int> part = {};  ///< By default, those that the solver is found to answer.
  /// A regular expression whose groups, or matches, are the answers. By default they are learnt.
  std::optional<std::string> pattern = {};
  bool real_size = false;  ///< By default, only if the solver is found to need it.
  std::optional<typename Game::Model> real_input = {};
  std::uint64_t seed = 1;
  std::size_t random_inputs = 100;
  Seconds run_limit = Seconds(10);
  Seconds time_limit = Seconds(50);  ///< No run begins that would end after it.
  /// Hears what is being done. It may throw to end the check.
  std::function<void(std::string_view doing)> on_progress = {};
  bool needs_real_input = false;  ///< There is no pass unless the solver finishes the real input.
  /// The attack power or boost that the solver has set by hand. By default it is found out.
  std::optional<std::int64_t> advantage = {};
  /// For a solver that has been seen to read inputs in this form. By default that is proved first.
  std::optional<Presentation> presentation = {};
};

/// One run of the solver.
struct Attempt {
  std::string input;  ///< As it was given.
  std::array<std::optional<std::int64_t>, 2> expected = {};
  std::array<std::optional<std::int64_t>, 2> found = {};
  Run run = {};  ///< Only the end of its output is kept.
  bool is_real_input = false;

  [[nodiscard]] bool passed() const { return run.end == Run::End::finished && found == expected; }
};

/// A rule that a solver breaks.
template <Battle Game>
struct Breach {
  Evidence<Game> evidence;  ///< On the smallest input that was seen to show it.
  std::string small_input;  ///< As text, without any wall that the solver needed around it.
  Attempt attempt;          ///< The run on that input.
  /// Whether the evidence's mistake gives the solver's answers wherever it matters. If not, only
  /// the rule is known, and the evidence shows one way to come to the wrong answer.
  bool is_exact = false;
  std::optional<bool> spoils_real_input = {};  ///< If there is one, and that can be told.
};

enum class Standing : std::uint8_t { holds, broken, suspected, not_reached };

struct RuleStanding {
  Rule rule = Rule::reading;
  Standing standing = Standing::not_reached;
};

template <Battle Game>
struct Examination {
  bool passed = false;  ///< No input failed, and the suite was finished.
  bool finished_suite = false;
  std::size_t runs = 0;
  std::size_t inputs_passed = 0;  ///< These two leave out the runs that shrink a failure.
  std::size_t inputs_failed = 0;

  Presentation presentation;
  std::array<bool, 2> parts = {};     ///< Which were checked.
  std::array<std::string, 2> places;  ///< A sentence on where each answer was found.

  /// Those that spoil the real input first, and otherwise the surest.
  std::vector<Breach<Game>> breaches;
  std::vector<Rule> suspects;  ///< For wrong answers that no breach accounts for; at most two.
  std::vector<RuleStanding> card;
  /// The smallest input that failed, if any did.
  std::optional<Attempt> failure;
  /// The smallest failure that no breach accounts for: a wrong answer, a crash or a hang.
  std::optional<Attempt> mystery;
  /// Whether the output was seen to follow the input. If not, nothing was checked, and `failure` is
  /// the run on a plain input.
  bool is_fed = true;
};

/// Throws std::invalid_argument for a bad pattern or part.
[[nodiscard]] Examination<cave::Game> check_cave(const Runner& solver,
                                                 const CheckOptions<cave::Game>& options = {});
[[nodiscard]] Examination<armies::Game> check_armies(
    const Runner& solver, const CheckOptions<armies::Game>& options = {});

}  // namespace skirmish
