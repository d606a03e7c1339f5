// What must hold for every game and every kernel. The plain fold is the reference.

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "skirmish/fold.hpp"
#include "skirmish/write.hpp"
#include "support/arbitrary.hpp"
#include "support/files.hpp"
#include "support/without_shortcuts.hpp"

namespace skirmish::test {
namespace {

template <class Game>
class Contract : public testing::Test {};
using Games = testing::Types<cave::Game, armies::Game>;
TYPED_TEST_SUITE(Contract, Games, );

template <class Property>
void for_all(const Property& property) {
  EXPECT_TRUE(rc::check(property));
}

bool is_win(const cave::State& first, const cave::State& last) {
  const auto elves = [](const cave::State& state) {
    return std::ranges::count(state.units, cave::Side::elves, &cave::Unit::side);
  };
  return outcome(last).winner == cave::Side::elves && elves(last) == elves(first);
}

bool is_win(const armies::State& /*first*/, const armies::State& last) {
  return outcome(last).winner == armies::Side::immune_system;
}

/// Small models have so few hit points that a greater advantage changes nothing but the order of
/// choosing.
template <class Model>
void expect_search_equals_scan(const Model& model, const RulesOf<Model>& rules, Kernel kernel) {
  constexpr std::int64_t last_scanned = 210;
  const auto found = Solver(model, {kernel}).part2(rules);
  for (std::int64_t advantage = Model::Game::first_advantage;
       advantage <= (found ? found->advantage : last_scanned); ++advantage) {
    const auto first = start(model, with_advantage(rules, advantage));
    const auto last = fold(first, rules);
    RC_ASSERT(is_win(first, last) == (found && advantage == found->advantage));
    if (found && advantage == found->advantage) {
      RC_ASSERT(found->outcome == outcome(last, rules));
    }
  }
}

TYPED_TEST(Contract, OldStatesStayAsTheyWereAndStepsRepeat) {
  for_all([] {
    const auto model = arbitrary(TypeParam{}, true);
    std::vector<typename TypeParam::State> states;
    std::ranges::copy(Timeline(start(model)), std::back_inserter(states));
    RC_ASSERT(model_of(states.front()) == model);
    for (std::size_t index = 0; index + 1 < states.size(); ++index) {
      RC_ASSERT(!states[index].ending && step(states[index]) == states[index + 1]);
    }
    RC_ASSERT(states.back() == fold(start(model)) && step(states.back()) == states.back());
  });
}

TYPED_TEST(Contract, WatchingChangesNothing) {
  for_all([] {
    const auto first = start(arbitrary(TypeParam{}, true));
    int events = 0;
    RC_ASSERT(fold(first, {}, {[&](const auto& /*event*/) { ++events; }, Detail::reasons}) ==
              fold(first));
    RC_ASSERT((events > 0) == !first.ending);
  });
}

TYPED_TEST(Contract, TheVariantRoundTellsAndEndsAsThePuzzlesDoesIfNothingIsChanged) {
  using Event = typename TypeParam::Event;
  for_all([] {
    const auto rules = without_shortcuts(typename TypeParam::Rules{});
    auto state = start(arbitrary(TypeParam{}, pick(0, 9) > 0));
    for (int round = 0; round < 30 && !state.ending; ++round) {
      std::vector<Event> expected;
      std::vector<Event> told;
      const auto into = [](std::vector<Event>& events) {
        return Observer<Event>{[&](const Event& event) { events.push_back(event); },
                               Detail::reasons};
      };
      const auto next = step(state, into(expected));
      RC_ASSERT(step(state, rules, into(told)) == next);
      const bool tells_the_same = told == expected;
      RC_ASSERT(tells_the_same);
      state = next;
    }
  });
}

TYPED_TEST(Contract, AStateResumesFromItsJsonToTheSameOutcome) {
  for_all([] {
    const auto model = arbitrary(TypeParam{}, true);
    const auto middle = model_of(Solver(model).state_after(pick(0, 80)));
    const auto resumed = model_from<typename TypeParam::Model>(grammar::write_json(middle));
    RC_ASSERT(resumed == middle);
    RC_ASSERT(Solver(resumed).part1() == Solver(model).part1());
  });
}

TYPED_TEST(Contract, TextLosesOnlyWhatItSays) {
  for_all([] {
    const auto model = arbitrary(TypeParam{}, pick(0, 1) == 0);
    const auto reading = grammar::read_puzzle(grammar::write_text(model));
    RC_ASSERT((reading.puzzle == grammar::Puzzle(model)) == grammar::lost_in_text(model).empty());
  });
}

TYPED_TEST(Contract, EveryKernelEqualsThePlainStepAfterEveryRound) {
  for_all([] {
    const auto model = arbitrary(TypeParam{}, false);
    const auto rules = pick(0, 1) == 0 ? typename TypeParam::Rules{}
                                       : with_advantage(typename TypeParam::Rules{}, pick(1, 300));
    std::vector<typename TypeParam::State> states;
    std::ranges::copy(Timeline(start(model, rules), rules), std::back_inserter(states));
    for (const Kernel kernel : available_kernels()) {
      for (std::size_t round = 0; round + 1 < states.size() && kernel != Kernel::plain; ++round) {
        RC_ASSERT(model_of(Solver(model_of(states[round]), {kernel}).state_after(1)) ==
                  model_of(states[round + 1]));
      }
      Solver solver(model, {kernel});
      RC_ASSERT(solver.last_state(rules) == states.back());
      RC_ASSERT(solver.state_after(std::ssize(states) / 2, rules) == states[states.size() / 2]);
    }
  });
}

TYPED_TEST(Contract, EveryKernelFindsTheWinsOfThePlainOne) {
  for_all([] {
    const auto model = arbitrary(TypeParam{}, false);
    const int first = pick(1, 200);
    const auto wins = Solver(model, {Kernel::plain}).wins(first, first + 2);
    for (const Kernel kernel : available_kernels()) {
      RC_ASSERT(kernel == Kernel::plain || Solver(model, {kernel}).wins(first, first + 2) == wins);
    }
  });
}

TYPED_TEST(Contract, TheSearchEqualsAPlainScan) {
  for_all([] {
    expect_search_equals_scan(arbitrary(TypeParam{}, true), {}, one_of(available_kernels()));
  });
}

/// One deviation, or two.
template <class Game>
typename Game::Rules arbitrary_wrong_rules() {
  typename Game::Rules rules;
  for (int count = pick(1, 2); count > 0; --count) {
    const auto rows = pick(0, 1) == 0 ? Game::mistakes() : Game::deviations();
    rows[static_cast<std::size_t>(pick(0, static_cast<int>(rows.size()) - 1))].commit(rules);
  }
  return rules;
}

TYPED_TEST(Contract, UnderWrongRulesEveryShortcutGivesWhatAPlainScanGives) {
  for_all([] {
    const auto model = arbitrary(TypeParam{}, true);
    const auto rules = arbitrary_wrong_rules<TypeParam>();
    const auto plain = without_shortcuts(rules);
    const SolverOptions limits = {.budget = 50'000'000, .last_advantage = 120};
    const int first = pick(1, 60);
    try {
      Solver solver(model, limits);
      Solver scanner(model, limits);
      RC_ASSERT(scanner.part1(plain) == solver.part1(rules));
      RC_ASSERT(outcome(fold(start(model, rules), rules), rules) == solver.part1(rules));
      RC_ASSERT(scanner.part2(plain) == solver.part2(rules));
      RC_ASSERT(scanner.wins(first, first + 20, plain) == solver.wins(first, first + 20, rules));
    } catch (const BudgetSpent&) {
      RC_DISCARD("under these rules the units walk to and fro for ever");
    }
  });
}

TYPED_TEST(Contract, OneBattleAfterAnotherEndsAsEachDoesAlone) {
  for_all([] {
    const auto model = arbitrary(TypeParam{}, pick(0, 3) > 0);
    Solver solver(model);
    static_cast<void>(solver.part1());
    for (int advantage = pick(1, 210), count = 0; count < 4; ++count, ++advantage) {
      const auto rules = with_advantage(typename TypeParam::Rules{}, advantage);
      RC_ASSERT(solver.last_state(rules) == fold(start(model, rules), rules));
    }
  });
}

TYPED_TEST(Contract, ASolverGoesOnFromAnyState) {
  for_all([] {
    const auto model = arbitrary(TypeParam{}, pick(0, 3) > 0);
    const auto rules = with_advantage(typename TypeParam::Rules{}, pick(1, 9));
    const auto middle = Solver(model).state_after(pick(0, 80), rules);
    Solver<TypeParam> solver(middle, {one_of(available_kernels())});
    RC_ASSERT(solver.last_state() == fold(middle));
    RC_ASSERT(middle.ending || solver.wins(5, 9) == Solver(model_of(middle)).wins(5, 9));
  });
}

TYPED_TEST(Contract, AnEmptyModelAndAnAdvantageOutOfRangeAreRefused) {
  EXPECT_THROW(static_cast<void>(start(typename TypeParam::Model{})), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(with_advantage(typename TypeParam::Rules{}, -1)),
               std::invalid_argument);
}

}  // namespace
}  // namespace skirmish::test
