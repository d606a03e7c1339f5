#include "report/syntax.hpp"

#include <vector>

#include "report/diagnostics.hpp"
#include "report/format.hpp"
#include "report/json_writing.hpp"
#include "report/layout.hpp"
#include "skirmish/internal/text.hpp"

namespace skirmish::app {
namespace {

std::string in_quotes(std::string_view text) { return json_text(grammar::printable(text)); }

std::string text_of_tokens(const grammar::Syntax& syntax) {
  std::string text;
  for (const grammar::Node& node : syntax.tree) {
    if (!node.text.empty()) {
      text += formatted("{:<8} {:<14} {}\n", formatted("{}:{}", node.line, node.column), node.rule,
                        in_quotes(node.text));
    }
  }
  return text;
}

std::string text_of_tree(const grammar::Syntax& syntax) {
  std::string text;
  for (const grammar::Node& node : syntax.tree) {
    text += formatted("{}{} {}:{}{}\n", std::string(2 * node.depth, ' '), node.rule, node.line,
                      node.column, node.text.empty() ? "" : ' ' + in_quotes(node.text));
  }
  return text;
}

std::string text_of_dot(const grammar::Syntax& syntax) {
  std::string text = "digraph syntax {\n  rankdir=LR;\n  node [fontname=monospace];\n";
  std::vector<std::size_t> ancestors;
  for (std::size_t index = 0; index < syntax.tree.size(); ++index) {
    const grammar::Node& node = syntax.tree[index];
    const std::string label = node.text.empty()
                                  ? std::string(node.rule)
                                  : formatted("{}\n{}", node.rule, grammar::printable(node.text));
    text += formatted("  n{} [label={}{}];\n", index, json_text(label),
                      node.text.empty() ? "" : ", shape=box");
    ancestors.resize(node.depth);
    text += ancestors.empty() ? "" : formatted("  n{} -> n{};\n", ancestors.back(), index);
    ancestors.push_back(index);
  }
  return text + "}\n";
}

}  // namespace

std::string text_of_syntax(const grammar::Syntax& syntax, std::string_view form) {
  if (form == "text") {
    return indented(each_as_text(lines_of(syntax.matched_text), grammar::printable));
  }
  if (form == "tokens") {
    return text_of_tokens(syntax);
  }
  return form == "dot" ? text_of_dot(syntax) : text_of_tree(syntax);
}

std::string syntax_json(const grammar::Syntax& syntax, std::string_view form,
                        const grammar::Fragment<>* fragment) {
  Json json =
      Json::object({{"matched", syntax.matched && !syntax.stop}, {"text", syntax.matched_text}});
  json["nodes"] = array_of(syntax.tree, [](const grammar::Node& node) {
    return Json::object({{"rule", node.rule},
                         {"depth", node.depth},
                         {"line", node.line},
                         {"column", node.column},
                         {"text", node.text}});
  });
  if (form == "dot") {
    json["dot"] = text_of_dot(syntax);
  }
  if (syntax.stop) {
    json["error"] = to_json(*syntax.stop);
  }
  if (fragment != nullptr) {
    json["value"] = fragment->value ? Json::parse(grammar::write_value(*fragment->value)) : Json();
    json["diagnostics"] =
        array_of(fragment->diagnostics, [](const auto& each) { return to_json(each); });
  }
  return json_line(json);
}

std::string text_json(const std::string& text) { return json_line(Json::object({{"text", text}})); }

std::string text_of_rules() {
  std::vector<std::string> subjects;
  for (const grammar::RuleSubject& subject : grammar::rule_subjects()) {
    subjects.push_back(formatted("{}:\n", subject.title));
    for (const grammar::RuleSummary& rule : subject.rules) {
      subjects.back() += formatted("  {:<21} {}\n", rule.name, rule.matches);
    }
  }
  return joined(subjects, "\n");
}

std::string rules_json() {
  Json json = Json::object({{"rules", grammar::rule_names()}});
  for (const grammar::RuleSubject& subject : grammar::rule_subjects()) {
    for (const grammar::RuleSummary& rule : subject.rules) {
      const std::string name(rule.name);
      json["matches"][name] = rule.matches;
      json["examples"][name] = rule.example;
      json["subjects"][std::string(subject.title)].push_back(name);
    }
  }
  return json_line(json);
}

}  // namespace skirmish::app
