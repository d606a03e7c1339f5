#include <gtest/gtest.h>
#include <skirmish/rules/armies.hpp>
#include <skirmish/rules/value.hpp>

namespace grammar = skirmish::grammar;
namespace rules = skirmish::grammar::rules;

// One of our rules, by itself.
TEST(Weaknesses, HaveTheirTypesAsTheirValue) {
  const auto fragment = grammar::read_fragment<rules::weaknesses>("weak to Fire and cold");
  EXPECT_EQ(fragment.value, (grammar::Types{"fire", "cold"}));
}

// A rule of your own, made of our tokens and two new keywords.
struct healing : tao::pegtl::seq<rules::keyword<"heals">, rules::amount, rules::keyword<"from">,
                                 rules::damage_type> {};

TEST(Healing, HasTheValuesOfItsParts) {
  const auto fragment = grammar::read_fragment<healing>("Heals 1,200 from Fire");
  EXPECT_EQ(fragment.value, (grammar::Values{1200, "fire"}));
}

TEST(Healing, SaysWhatIsWrong) {
  const auto fragment = grammar::read_fragment<healing>("heals 12 form fire");
  EXPECT_FALSE(fragment.value);
  EXPECT_EQ(fragment.diagnostics.at(0).message, "expected 'from', found 'form'");
}
