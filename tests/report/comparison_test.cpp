// Holds `compare` to what a plain comparison of two texts says, in the layouts that the manual
// recommends. SKIRMISH_INPUTS sets how many inputs each test tries.

#include <algorithm>
#include <cstdlib>
#include <map>
#include <sstream>

#include <gmock/gmock.h>

#include "report/format.hpp"
#include "report/trace.hpp"
#include "skirmish/compare.hpp"
#include "skirmish/generate.hpp"

namespace skirmish::app {
namespace {

constexpr std::uint64_t most_seeds_tried = 60;
/// A wrong battle may never end.
constexpr std::int64_t most_rounds_logged = 150;

std::uint64_t inputs_to_try() {
  const char* const asked = std::getenv("SKIRMISH_INPUTS");  // NOLINT(concurrency-mt-unsafe)
  return asked != nullptr ? std::stoull(asked) : 1;
}

struct NumberedLog {
  std::string text;
  std::vector<std::string> lines;
  std::vector<std::int64_t> rounds;  ///< Of each line.

  void add(const std::string& more, std::int64_t round) {
    text += more;
    std::istringstream stream(more);
    for (std::string line; std::getline(stream, line);) {
      lines.push_back(line);
      rounds.push_back(round);
    }
  }
};

template <Battle Game>
Trace<Game> rounds_under(const typename Game::Model& model, const typename Game::Rules& rules) {
  return trace(model, {.rules = rules, .detail = Detail::reasons});
}

/// As `skirmish trace` prints it.
template <Battle Game>
NumberedLog traced(const typename Game::Model& model, const typename Game::Rules& rules) {
  const Trace<Game> rounds = rounds_under<Game>(model, rules);
  NumberedLog log;
  log.add(log_of_opening(rounds.opening()), 0);
  for (auto round = rounds.begin();
       round != rounds.end() && (*round).number() <= most_rounds_logged; ++round) {
    const std::string text = log_of(*round, false);
    // A fight begins with those who are left from the one before.
    const std::size_t split = std::same_as<Game, armies::Game> ? text.find("\n\n") + 1 : 0;
    log.add(text.substr(0, split), (*round).number() - 1);
    log.add(text.substr(split), (*round).number());
  }
  return log;
}

std::vector<std::string> items_of(const cave::State& state) {
  return each_as_text(state.units, [](const cave::Unit& unit) {
    return formatted("({}, {}, {})", unit.position.x, unit.position.y, unit.hit_points);
  });
}

std::vector<std::string> items_of(const armies::State& state) {
  return each_as_text(state.units, [](std::int64_t units) { return std::to_string(units); });
}

/// As the manual's `print` lines do.
template <Battle Game>
NumberedLog printed(const typename Game::Model& model, const typename Game::Rules& rules) {
  NumberedLog log;
  for (auto state = start(model, rules); !state.ending && state.rounds < most_rounds_logged;) {
    const std::int64_t round = state.rounds + 1;
    state = step(state, rules);
    log.add("[" + joined(items_of(state), ", ") + "]\n", round);
  }
  return log;
}

template <Battle Game>
const typename Game::Model& small_input(std::uint64_t seed) {
  static std::map<std::uint64_t, typename Game::Model> made;
  if (!made.contains(seed)) {
    if constexpr (std::same_as<Game, cave::Game>) {
      made[seed] = generate_cave({.seed = seed, .width = 9, .height = 9, .units = 6}).value();
    } else {
      made[seed] = generate_armies({.seed = seed, .groups = 3}).value();
    }
  }
  return made.at(seed);
}

/// The index of the first line of `log` that the true one does not have there.
std::optional<std::size_t> first_different_line(const NumberedLog& log, const NumberedLog& truth) {
  const auto line = std::ranges::mismatch(log.lines, truth.lines).in1;
  if (line == log.lines.end()) {
    return std::nullopt;
  }
  return static_cast<std::size_t>(line - log.lines.begin());
}

template <Battle Game>
void expect_departure(const typename Game::Model& model, const NumberedLog& log,
                      const NumberedLog& truth, Rule broken) {
  const std::size_t line = first_different_line(log, truth).value();
  const auto departure = compare(model, log.text).departure;
  ASSERT_TRUE(departure);
  EXPECT_EQ(departure->line.number, line + 1);
  EXPECT_EQ(departure->round, log.rounds.at(line));
  ASSERT_FALSE(departure->faults.empty());
  EXPECT_THAT(departure->faults.front().rules, testing::Contains(broken));
}

template <class Game>
class CompareRecommended : public testing::Test {};
using ComparedGames = testing::Types<cave::Game, armies::Game>;
TYPED_TEST_SUITE(CompareRecommended, ComparedGames, );

TYPED_TEST(CompareRecommended, AgreesWithEveryTrueBattle) {
  for (std::uint64_t seed = 1; seed <= 10 * inputs_to_try(); ++seed) {
    const auto& model = small_input<TypeParam>(seed);
    EXPECT_TRUE(compare(model, traced<TypeParam>(model, {}).text).agrees) << "seed " << seed;
    EXPECT_TRUE(compare(model, printed<TypeParam>(model, {}).text).agrees) << "seed " << seed;
  }
}

TEST(CompareCave, MarksAWrongFirstLineThoughLaterOnesMatchByChance) {
  const cave::Model& model = small_input<cave::Game>(47);
  cave::Rules wrong;
  std::ranges::find(cave::Game::mistakes(), "nearest-enemy-tiebreak", &Mistake<cave::Rules>::name)
      ->commit(wrong);
  expect_departure<cave::Game>(model, printed<cave::Game>(model, wrong),
                               printed<cave::Game>(model, {}), Rule::destination);
}

TYPED_TEST(CompareRecommended, MarksTheFirstLineThatAMistakeChanges) {
  std::size_t planted = 0;
  for (const auto& mistake : TypeParam::mistakes()) {
    typename TypeParam::Rules wrong;
    mistake.commit(wrong);
    std::uint64_t tried = 0;
    const bool may_change_a_state = mistake.scope == MistakeScope::battle;
    for (std::uint64_t seed = 1;
         may_change_a_state && seed <= most_seeds_tried && tried < inputs_to_try(); ++seed) {
      const auto& model = small_input<TypeParam>(seed);
      const NumberedLog states = printed<TypeParam>(model, wrong);
      const NumberedLog true_states = printed<TypeParam>(model, {});
      if (!first_different_line(states, true_states)) {
        continue;
      }
      SCOPED_TRACE(formatted("{}, seed {}", mistake.name, seed));
      expect_departure<TypeParam>(model, states, true_states, mistake.breaks);
      expect_departure<TypeParam>(model, traced<TypeParam>(model, wrong),
                                  traced<TypeParam>(model, {}), mistake.breaks);
      ++tried;
    }
    planted += tried > 0 ? 1 : 0;
  }
  EXPECT_GE(planted, 12U);
}

}  // namespace
}  // namespace skirmish::app
