// Each named rule by itself: what it matches, and its value.

#include <set>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "grammar/rule_cases.hpp"
#include "skirmish/inspect.hpp"
#include "skirmish/rules/value.hpp"
#include "support/files.hpp"

namespace skirmish::test {
namespace {

namespace rules = grammar::rules;
using grammar::read_fragment;
using grammar::Types;

class Rule : public testing::TestWithParam<RuleCases> {
 protected:
  static bool matches(const std::string& text) {
    const grammar::Syntax syntax = grammar::match_rule(GetParam().rule, text);
    return syntax.matched && (GetParam().only_looks_ahead || syntax.matched_text == text);
  }
};

// The rules for whole documents reject nothing: they go on past what is bad, so that all of it is
// reported.
TEST_P(Rule, KeepsToItsCases) {
  for (const std::string& text : GetParam().accepted) {
    EXPECT_TRUE(matches(text)) << text;
    const grammar::Fragment<> fragment = read_fragment(GetParam().rule, text);
    EXPECT_TRUE(fragment.value || !fragment.diagnostics.empty()) << text;
  }
  for (const std::string& text : GetParam().rejected) {
    EXPECT_FALSE(matches(text)) << text;
  }
}

INSTANTIATE_TEST_SUITE_P(Grammar, Rule, testing::ValuesIn(rule_cases()),
                         [](const auto& each) { return each.param.rule; });

TEST(Grammar, EveryRuleHasCases) {
  std::set<std::string> tested;
  for (const RuleCases& cases : rule_cases()) {
    tested.insert(cases.rule);
  }
  const auto names = grammar::rule_names();
  EXPECT_EQ(tested, std::set<std::string>(names.begin(), names.end()));
}

TEST(Grammar, EveryRuleMatchesItsExample) {
  for (const grammar::RuleSubject& subject : grammar::rule_subjects()) {
    for (const grammar::RuleSummary& rule : subject.rules) {
      EXPECT_TRUE(grammar::match_rule(rule.name, rule.example).matched) << rule.name;
    }
  }
}

TEST(Values, OfWordsAndNumbers) {
  EXPECT_EQ(read_fragment<rules::number>("1,200").value, 1200);
  EXPECT_EQ(read_fragment<rules::amount>("007 ").value, 7);
  EXPECT_EQ(read_fragment<rules::unit_count>("17").value, 17);
  EXPECT_EQ(read_fragment<rules::hit_points>("5390").value, 5390);
  EXPECT_EQ(read_fragment<rules::attack_damage>("0").value, 0);
  EXPECT_EQ(read_fragment<rules::initiative>("2\n").value, 2);
  EXPECT_EQ(read_fragment<rules::damage_type>("Fire ").value, "fire");
  EXPECT_EQ(read_fragment<rules::listed_type>("ÉTÉ").value, "été");
  EXPECT_EQ(read_fragment<rules::kw_units>("Unit \n").value, "Unit");
}

TEST(Values, OfTheArmiesPhrases) {
  EXPECT_EQ(read_fragment<rules::type_list>("fire and cold").value, (Types{"fire", "cold"}));
  EXPECT_EQ(read_fragment<rules::weaknesses>("weak to cold").value, Types{"cold"});
  EXPECT_EQ(read_fragment<rules::immunities>("immune to a, b").value, (Types{"a", "b"}));
  EXPECT_EQ(read_fragment<rules::clauses>("immune to a; weak to b").value,
            (grammar::Modifiers{{"b"}, {"a"}}));
  EXPECT_EQ(read_fragment<rules::modifiers>("()").value, grammar::Modifiers{});
  EXPECT_EQ(read_fragment<rules::strength>("3 units with 9 hit points").value,
            (grammar::Strength{3, 9}));
  EXPECT_EQ(read_fragment<rules::attack>("with an attack that does 5 fire damage").value,
            (grammar::Attack{5, "fire"}));
  EXPECT_EQ(read_fragment<rules::group>("3 units each with 9 hit points (weak to cold) with an "
                                        "attack that does 5 fire damage at initiative 2")
                .value,
            (armies::Group{1, 3, 9, {"cold"}, {}, 5, "fire", 2}));
  EXPECT_EQ(read_fragment<rules::army_name>("Immune System").value, armies::Side::immune_system);
  EXPECT_EQ(read_fragment<rules::army_heading>("Infection System:").value, armies::Side::infection);
}

TEST(Values, OfTheCavesLines) {
  using enum cave::Side;
  EXPECT_EQ(read_fragment<rules::health>("G(7)").value, (grammar::Health{goblins, 7}));
  EXPECT_EQ(read_fragment<rules::health_list>("e(1), G(2)").value,
            (std::vector<grammar::Health>{{elves, 1}, {goblins, 2}}));
  EXPECT_EQ(read_fragment<rules::row>("#g.E# G(9), E(8)").value,
            (grammar::Row{"#G.E#", {{goblins, {1, 0}, 9, 3}, {elves, {3, 0}, 8, 3}}}));
  EXPECT_EQ(read_fragment<rules::round_count>("23").value, 23);
  EXPECT_EQ(read_fragment<rules::round_heading>("After 23 rounds:").value, 23);
  EXPECT_EQ(read_fragment<rules::round_heading>("Initially:").value, 0);
}

TEST(Values, OfWholeInputsAreTheirModels) {
  EXPECT_EQ(read_fragment<rules::cave>(contents_of(in_project("data/cave.txt"))).value,
            model_in<cave::Model>("data/cave.txt"));
  EXPECT_EQ(read_fragment<rules::armies>(contents_of(in_project("data/armies.txt"))).value,
            model_in<armies::Model>("data/armies.txt"));
}

TEST(Values, AreRefusedWithTheReason) {
  const auto refusal = [](std::string_view rule, std::string_view text) {
    const grammar::Fragment<> fragment = read_fragment(rule, text);
    return fragment.value ? grammar::Diagnostic() : fragment.diagnostics.at(0);
  };
  EXPECT_EQ(refusal("weaknesses", "weak to fire!").message, "expected ',', found '!'");
  EXPECT_EQ(refusal("number", "").message, "expected a number, found the end of the input");
  EXPECT_EQ(refusal("unit_count", "0").code, "number-too-small");
  EXPECT_EQ(refusal("number", std::string(30, '9')).code, "number-too-large");
  EXPECT_EQ(refusal("clauses", "weak to a, immune to A").code, "weak-and-immune");
  EXPECT_EQ(refusal("row", "#E# G(1)").code, "hit-point-list");
  EXPECT_THROW((void)read_fragment("no_such_rule", ""), std::invalid_argument);
}

TEST(UsersRule, HasTheValuesOfItsOutermostParts) {
  struct named_group : rules::seq<rules::token<rules::word>, rules::punctuation<"=">,
                                  rules::strength, rules::modifiers, rules::group_ending> {};
  EXPECT_EQ(
      read_fragment<named_group>(
          "Trolls = 3 units with 9 hit points (weak to fire) at initiative 2")
          .value,
      (grammar::Values{"Trolls", grammar::Strength{3, 9}, grammar::Modifiers{{"fire"}, {}}, 2}));
  EXPECT_EQ((read_fragment<rules::list<rules::amount, rules::comma>>("1, 2, 3\n").value),
            (grammar::Values{1, 2, 3}));
  EXPECT_EQ(read_fragment<rules::keyword<"rest">>("Rest ").value, grammar::Values{});
}

TEST(UsersRule, KeepsNoValueOfAnAlternativeThatFailed) {
  struct duration : rules::sor<rules::seq<rules::amount, rules::keyword<"days">>,
                               rules::seq<rules::amount, rules::keyword<"hours">>> {};
  EXPECT_EQ(read_fragment<duration>("3 hours").value, grammar::Values{3});
  EXPECT_EQ(read_fragment<duration>("3 years").diagnostics.at(0).message,
            "expected 'days' or 'hours', found 'years'");
}

TEST(UsersRule, IsRefusedWithThePlaceAndTheReason) {
  struct army : rules::if_must<rules::keyword<"of">, rules::unit_count, rules::kw_units> {};
  const grammar::Diagnostic misspelt = read_fragment<army>("of 3 untis").diagnostics.at(0);
  EXPECT_EQ(misspelt.suggestion, "did you mean 'units'?");
  EXPECT_EQ(misspelt.place.value().column, 6U);
  EXPECT_EQ(read_fragment<army>("of 0 units").diagnostics.at(0).code, "number-too-small");
  EXPECT_EQ(read_fragment<rules::keyword<"rest">>("go").diagnostics.at(0).expected, "'rest'");
}

TEST(Values, PrintAsJson) {
  EXPECT_EQ(testing::PrintToString(grammar::Attack{5, "fire"}),
            R"({"damage":5,"damage_type":"fire"})");
  EXPECT_EQ(grammar::write_value(read_fragment("health_list", "G(2)").value.value()),
            R"([{"side":"goblins","hit_points":2}])");
}

}  // namespace
}  // namespace skirmish::test
