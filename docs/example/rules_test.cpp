#include <gtest/gtest.h>
#include <skirmish/rules/armies.hpp>
#include <skirmish/rules/value.hpp>

namespace grammar = skirmish::grammar;
namespace rules = skirmish::grammar::rules;

TEST(Weaknesses, HaveTheirTypesAsTheirValue) {
  const auto fragment = grammar::read_fragment<rules::weaknesses>("weak to Fire and cold");
  EXPECT_EQ(fragment.value, (grammar::Types{"fire", "cold"}));
}

TEST(Weaknesses, MustBeTheWholeFragment) {
  const auto fragment = grammar::read_fragment<rules::weaknesses>("weak to fire!");
  EXPECT_FALSE(fragment.value);
  EXPECT_EQ(fragment.diagnostics.at(0).found, "'!'");
}

TEST(Weaknesses, FitIntoAGrammarOfYourOwn) {
  struct note : tao::pegtl::seq<rules::damage_type, rules::colon, rules::weaknesses> {};
  tao::pegtl::memory_input input("troll: weak to fire", "note");
  EXPECT_TRUE(tao::pegtl::parse<note>(input));
}
