#include "report/syntax.hpp"

#include <vector>

#include "report/diagnostics.hpp"
#include "report/format.hpp"
#include "report/json_writing.hpp"
#include "skirmish/internal/text.hpp"

namespace skirmish::app {
namespace {

std::string in_quotes(std::string_view text) { return json_text(grammar::printable(text)); }

}  // namespace

std::string render_tokens(const grammar::Syntax& syntax) {
  std::string text;
  for (const grammar::Node& node : syntax.tree) {
    if (!node.text.empty()) {
      text += formatted("{:<8} {:<14} {}\n", formatted("{}:{}", node.line, node.column), node.rule,
                        in_quotes(node.text));
    }
  }
  return text;
}

std::string render_tree(const grammar::Syntax& syntax) {
  std::string text;
  for (const grammar::Node& node : syntax.tree) {
    text += formatted("{}{} {}:{}{}\n", std::string(2 * node.depth, ' '), node.rule, node.line,
                      node.column, node.text.empty() ? "" : ' ' + in_quotes(node.text));
  }
  return text;
}

std::string render_dot(const grammar::Syntax& syntax) {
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

Json to_json(const grammar::Syntax& syntax) {
  Json json =
      Json::object({{"matched", syntax.matched && !syntax.stop}, {"text", syntax.matched_text}});
  json["nodes"] = array_of(syntax.tree, [](const grammar::Node& node) {
    return Json::object({{"rule", node.rule},
                         {"depth", node.depth},
                         {"line", node.line},
                         {"column", node.column},
                         {"text", node.text}});
  });
  if (syntax.stop) {
    json["error"] = to_json(*syntax.stop);
  }
  return json;
}

}  // namespace skirmish::app
