// Writes the reference in docs/grammar.md from the rules themselves.

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include <gtest/gtest.h>

#include "grammar/notation.hpp"
#include "grammar/rule_cases.hpp"
#include "skirmish/inspect.hpp"
#include "support/files.hpp"

namespace skirmish::test {
namespace {

std::string example_of(std::string_view name, const std::vector<RuleCases>& all) {
  const auto& accepted = std::ranges::find(all, name, &RuleCases::rule)->accepted;
  return as_literal(accepted.front().empty() ? accepted.at(1) : accepted.front());
}

TEST(Reference, TheCatalogueHasEveryRuleThatAReaderReaches) {
  std::set<std::string_view> reached;
  for (const auto& definition : definitions_of_rules()) {
    reached.insert(definition.first);
  }
  const auto names = grammar::rule_names();
  EXPECT_EQ(reached, std::set<std::string_view>(names.begin(), names.end()));
}

TEST(Reference, IsCurrent) {
  const std::map<std::string_view, std::string> header_by_first_rule = {
      {"invisible", "lexer"},   {"kw_immune", "armies"},     {"square", "cave"},
      {"tag_rest", "document"}, {"control_sequence", "log"}, {"manned_row", "source_code"}};
  const auto definitions = definitions_of_rules();
  const auto cases = rule_cases();
  std::string reference;
  for (const std::string_view name : grammar::rule_names()) {
    if (header_by_first_rule.contains(name)) {
      reference += reference.empty() ? "" : "```\n";
      reference += "\n### skirmish/rules/" + header_by_first_rule.at(name) + ".hpp\n\n```text";
    }
    reference += "\n# " + grammar::describe_rule(name) + ": " + example_of(name, cases) + "\n";
    reference += std::string(name) + " <- " + definitions.at(name) + "\n";
  }
  const std::string page = contents_of(in_project("docs/grammar.md"));
  expect_golden("docs/grammar.md", page.substr(0, page.find("\n### ")) + reference + "```\n");
}

TEST(Reference, QuotesTheExampleOfATest) {
  EXPECT_NE(contents_of(in_project("docs/grammar.md"))
                .find(contents_of(in_project("docs/example/rules_test.cpp"))),
            std::string::npos);
}

}  // namespace
}  // namespace skirmish::test
