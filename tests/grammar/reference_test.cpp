// Writes the reference in docs/grammar.md from the rules themselves.

#include <set>
#include <string>

#include <gtest/gtest.h>

#include "grammar/notation.hpp"
#include "skirmish/inspect.hpp"
#include "support/files.hpp"

namespace skirmish::test {
namespace {

TEST(Reference, TheCatalogueHasEveryRuleThatAReaderReaches) {
  std::set<std::string_view> reached;
  for (const auto& definition : definitions_of_rules()) {
    reached.insert(definition.first);
  }
  const auto names = grammar::rule_names();
  EXPECT_EQ(reached, std::set<std::string_view>(names.begin(), names.end()));
}

TEST(Reference, IsCurrent) {
  const auto definitions = definitions_of_rules();
  std::string reference;
  for (const grammar::RuleSubject& subject : grammar::rule_subjects()) {
    reference += "\n### " + std::string(subject.title) + "\n\n```text";
    for (const grammar::RuleSummary& rule : subject.rules) {
      reference += "\n# " + rule.matches + ": " + as_literal(rule.example) + "\n";
      reference += std::string(rule.name) + " <- " + definitions.at(rule.name) + "\n";
    }
    reference += "```\n";
  }
  const std::string page = contents_of(in_project("docs/grammar.md"));
  expect_golden("docs/grammar.md", page.substr(0, page.find("\n### ")) + reference);
}

TEST(Reference, QuotesTheExampleOfATest) {
  EXPECT_NE(contents_of(in_project("docs/grammar.md"))
                .find(contents_of(in_project("docs/example/rules_test.cpp"))),
            std::string::npos);
}

}  // namespace
}  // namespace skirmish::test
