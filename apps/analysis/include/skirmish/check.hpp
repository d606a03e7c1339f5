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

#include "skirmish/diagnose.hpp"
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
  bool crowded = false;  ///< A cave of real size also has 10 elves and 20 goblins.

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
  std::size_t random_inputs = 90;  ///< At most. They end once what was found explains all runs.
  Seconds run_limit = Seconds(10);
  Seconds time_limit = Seconds(50);  ///< No run begins that would end after it.
  /// Hears what is being done. It may throw to end the check.
  std::function<void(std::string_view doing)> on_progress = {};
  bool needs_real_input = false;  ///< There is no pass unless the solver finishes the real input.
  /// The attack power or boost that the solver has set by hand. By default it is found out.
  std::optional<std::int64_t> advantage = {};
  /// Inputs that it failed before. They are tried first, and while one fails, the suite is not.
  std::vector<typename Game::Model> earlier_failures = {};
  /// Hears of each rule once, as soon as it is proved to be broken.
  std::function<void(Rule)> on_broken_rule = {};
};

/// One run of the solver.
struct Attempt {
  std::string input;  ///< As it was given.
  std::array<std::optional<std::int64_t>, 2> expected = {};
  std::array<std::optional<std::int64_t>, 2> found = {};
  Run run = {};  ///< Only the end of its output is kept.
  bool is_real_input = false;
  bool is_large = false;  ///< As large as a real input in some way, so that it may take long.

  /// The solver was too slow for it, which is no failure.
  [[nodiscard]] bool is_unfinished() const { return is_large && !run.has_ended(); }
  [[nodiscard]] bool passed() const { return run.end == Run::End::finished && found == expected; }
};

/// Both ends included.
struct NumberRange {
  std::int64_t least = 0;
  std::int64_t most = 0;

  bool operator==(const NumberRange&) const = default;
};

/// That an answer is the outcome of one battle, at an attack power or boost that was set by hand.
struct HandSet {
  int part = 2;
  std::int64_t advantage = 0;
  NumberRange alike;  ///< The advantages that would give the same answers.
};

/// A rule that a solver breaks.
template <Battle Game>
struct Breach {
  BugEffect<Game> evidence;  ///< On the smallest input that was seen to show it.
  std::string small_input;   ///< As text, without any wall that the solver needed around it.
  Attempt attempt;           ///< The run on that input.
  /// Whether the evidence's mistake gives the solver's answers wherever it matters. If not, only
  /// the rule is known, and the evidence shows one way to come to the wrong answer.
  bool is_exact = false;
  /// In either part; if there is a real input, and that can be told.
  std::optional<bool> spoils_real_input = {};
  std::array<std::optional<bool>, 2> spoils_real_parts = {};
  /// If the mistake has a number: all that would give the same answers.
  std::optional<NumberRange> alike = {};
};

enum class Standing : std::uint8_t {
  holds,  ///< Inputs that test it were passed, and no failure is left that it could have caused.
  broken,
  suspected,
  not_reached,
  unsure,  ///< A failure is unexplained, which it may or may not have caused.
};

struct RuleStanding {
  Rule rule = Rule::reading;
  Standing standing = Standing::not_reached;
};

/// What came of the user's own input.
template <Battle Game>
struct RealInputResult {
  /// Nothing if a hand-set advantage does not win there, so that the solver has no answer to give.
  std::optional<Attempt> attempt;
  std::optional<std::int64_t> least_advantage;
  /// Of a wrong answer that no breach accounts for.
  std::optional<Diagnosis<Game>> diagnosis = {};
};

template <Battle Game>
struct Examination {
  /// Nothing that was seen was wrong, the suite was finished, and so was a real input that had to
  /// be.
  bool passed = false;
  bool finished_suite = false;
  std::size_t runs = 0;
  std::size_t inputs_passed = 0;  ///< These two leave out the runs that shrink a failure.
  std::size_t inputs_failed = 0;

  Presentation presentation;
  std::array<bool, 2> parts = {};               ///< Which were checked.
  std::array<std::string, 2> answer_positions;  ///< A sentence on where each answer was found.

  /// Those that spoil the real input first, and otherwise the surest.
  std::vector<Breach<Game>> breaches;
  std::vector<Rule> suspects;  ///< For wrong answers that no breach accounts for; at most two.
  std::vector<RuleStanding> card;
  /// The input to look at first, if any failed: that of the first breach, or else `unexplained`.
  std::optional<Attempt> failure;
  /// The smallest failure that no breach accounts for: a wrong answer, a crash or a hang.
  std::optional<Attempt> unexplained;
  /// Whether the output was seen to follow the input. If not, nothing was checked, and `failure` is
  /// the run on a plain input.
  bool is_fed = true;

  /// If the true answers of a part are taken to be those at this advantage. Beside a part 1, a
  /// hand-set part 2 is a breach instead.
  std::optional<HandSet> hand_set = {};
  std::optional<RealInputResult<Game>> real_input = {};
  bool is_unexplained_first = false;  ///< It matters more than the breaches do.
  std::size_t inputs_left_out = 0;    ///< Beyond the suite, for lack of time.
};

/// Throws std::invalid_argument for a bad pattern or part.
[[nodiscard]] Examination<cave::Game> check_cave(const Runner& solver,
                                                 const CheckOptions<cave::Game>& options = {});
[[nodiscard]] Examination<armies::Game> check_armies(
    const Runner& solver, const CheckOptions<armies::Game>& options = {});

}  // namespace skirmish
