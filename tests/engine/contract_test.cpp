// What must hold for every game and every kernel. The plain fold is the reference.

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "skirmish/fold.hpp"
#include "skirmish/internal/suspects.hpp"
#include "skirmish/write.hpp"
#include "support/arbitrary.hpp"
#include "support/files.hpp"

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

bool is_win(const cave::State& first, const cave::State& last, const cave::Rules& rules) {
  const auto elves = [](const cave::State& state) {
    return std::ranges::count(state.units, cave::Side::elves, &cave::Unit::side);
  };
  return outcome(last).winner == cave::Side::elves &&
         (elves(last) == elves(first) || rules.success == cave::Rules::Success::elves_win);
}

bool is_win(const armies::State& /*first*/, const armies::State& last, const armies::Rules& rules) {
  const auto winner = outcome(last).winner;
  return winner ? winner == armies::Side::immune_system
                : rules.success == armies::Rules::Success::also_stalemate;
}

std::int64_t first_tried(const cave::Rules& rules) { return rules.first_power; }
std::int64_t first_tried(const armies::Rules& /*rules*/) { return 0; }

/// Small models have so few hit points that a greater advantage changes nothing but the order of
/// choosing.
template <class Model>
void expect_search_equals_scan(const Model& model, const RulesOf<Model>& rules, Kernel kernel) {
  constexpr std::int64_t last_scanned = 210;
  const auto found = Solver(model, {kernel}).part2(rules);
  for (std::int64_t advantage = first_tried(rules);
       advantage <= (found ? found->advantage : last_scanned); ++advantage) {
    const auto first = start(model, with_advantage(rules, advantage));
    const auto last = fold(first, rules);
    RC_ASSERT(is_win(first, last, rules) == (found && advantage == found->advantage));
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

TYPED_TEST(Contract, TheSearchEqualsAPlainScanUnderWrongRules) {
  auto suspects = app::all_suspects<TypeParam>();
  std::erase_if(suspects, [](const auto& suspect) {
    return std::ranges::count(suspect.mistakes, MistakeScope::report,
                              &Mistake<typename TypeParam::Rules>::scope) > 0;
  });
  for_all([&] {
    expect_search_equals_scan(arbitrary(TypeParam{}, true), one_of(suspects).applied_to({}),
                              Kernel::automatic);
  });
}

TYPED_TEST(Contract, AnEmptyModelAndAnAdvantageOutOfRangeAreRefused) {
  EXPECT_THROW(static_cast<void>(start(typename TypeParam::Model{})), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(with_advantage(typename TypeParam::Rules{}, -1)),
               std::invalid_argument);
}

}  // namespace
}  // namespace skirmish::test
