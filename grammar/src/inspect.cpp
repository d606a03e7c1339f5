#include "skirmish/inspect.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "document.hpp"
#include "rules/recorder.hpp"
#include "skirmish/read.hpp"
#include "skirmish/rules/document.hpp"

namespace skirmish::grammar {
namespace {

Syntax syntax_of(const NamedRule& rule, Span text, Source& source) {
  Recorder recorder(text, true);
  Syntax syntax;
  syntax.matched = recorder.run(rule);
  syntax.matched_text = recorder.read_text();

  const auto& tree = recorder.tree();
  for (std::size_t index = 0; index < tree.size(); ++index) {
    const Recorder::Match& match = tree[index];
    const bool is_leaf = index + 1 == tree.size() || tree[index + 1].depth <= match.depth;
    const auto [line, column] = source.line_and_column(match.text);
    syntax.tree.push_back({match.rule->name, match.depth, is_token(*match.rule), line, column,
                           std::string(is_leaf ? match.text : "")});
  }

  if (!syntax.matched || !recorder.is_at_end()) {
    auto [span, stop] = recorder.explain_stop();
    stop.place = source.place_of(span);
    syntax.stop = std::move(stop);
  }
  return syntax;
}

Syntax too_long() { return {false, {}, {}, input_too_long()}; }

}  // namespace

std::vector<RuleSubject> rule_subjects() {
  std::vector<RuleSubject> subjects;
  for (const CatalogueSubject& subject : catalogue()) {
    subjects.push_back({subject.title, {}});
    for (const NamedRule& rule : subject.rules) {
      subjects.back().rules.push_back({rule.name, what_it_matches(rule), rule.example});
    }
  }
  return subjects;
}

std::vector<std::string_view> rule_names() {
  std::vector<std::string_view> names;
  for (const CatalogueSubject& subject : catalogue()) {
    std::ranges::transform(subject.rules, std::back_inserter(names), &NamedRule::name);
  }
  return names;
}

std::string describe_rule(std::string_view name) { return what_it_matches(rule_named(name)); }

Syntax match_rule(std::string_view name, std::string_view bytes) {
  const NamedRule& rule = rule_named(name);
  if (bytes.size() > max_input_bytes) {
    return too_long();
  }
  Source source(bytes);
  return syntax_of(rule, source.text(), source);
}

Syntax match_document(std::string_view bytes) {
  if (bytes.size() > max_input_bytes) {
    return too_long();
  }
  Source source(bytes);
  try {
    const Document document = find_document(source);
    const std::array by_kind = {named<rules::cave>, named<rules::armies>, named<rules::json>};
    return syntax_of(by_kind.at(static_cast<std::size_t>(document.kind))(), document.body, source);
  } catch (const Abandoned&) {
    return {false, {}, {}, source.take_diagnostics().back()};
  }
}

}  // namespace skirmish::grammar
