#include "skirmish/inspect.hpp"

#include <array>

#include "document.hpp"
#include "rules/table.hpp"
#include "skirmish/read.hpp"

namespace skirmish::grammar {
namespace {

Syntax run(const NamedRule& rule, Span text, Source& source) {
  Recorder recorder(text, true);
  const char* const end = rule.run(text, recorder);
  Syntax syntax;
  syntax.matched = end != nullptr;
  syntax.matched_text =
      text.substr(0, syntax.matched ? static_cast<std::size_t>(end - text.data()) : 0);

  const auto& tree = recorder.tree();
  for (std::size_t index = 0; index < tree.size(); ++index) {
    const Recorder::Match& match = tree[index];
    const bool is_leaf = index + 1 == tree.size() || tree[index + 1].depth <= match.depth;
    const auto [line, column] = source.line_and_column(match.text);
    syntax.tree.push_back({match.rule->name, match.depth, match.rule->is_token(), line, column,
                           std::string(is_leaf ? match.text : "")});
  }

  const Span rest = text.substr(syntax.matched_text.size());
  if (!syntax.matched || !(rest.empty() || rest == "\n" || rest == "\r\n")) {
    auto [span, stop] = recorder.explain_stop(rest.data());
    stop.place = source.place_of(span);
    syntax.stop = std::move(stop);
  }
  return syntax;
}

Syntax too_long() { return {false, {}, {}, input_too_long()}; }

/// A match is told from a failure by where it points, so even an empty text must point somewhere.
std::string_view anchored(std::string_view bytes) { return bytes.empty() ? "" : bytes; }

}  // namespace

std::vector<std::string_view> rule_names() {
  std::vector<std::string_view> names;
  for (const NamedRule& rule : rule_table()) {
    names.push_back(rule.info->name);
  }
  return names;
}

Syntax match_rule(std::string_view name, std::string_view bytes) {
  const NamedRule& rule = rule_named(name);
  if (bytes.size() > max_input_bytes) {
    return too_long();
  }
  Source source(anchored(bytes));
  return run(rule, source.text(), source);
}

Syntax match_document(std::string_view bytes) {
  if (bytes.size() > max_input_bytes) {
    return too_long();
  }
  Source source(anchored(bytes));
  try {
    require_text(bytes, source);
    const Document document = find_document(source);
    constexpr std::array<std::string_view, 3> rule_by_kind = {"cave", "armies", "json"};
    return run(rule_named(rule_by_kind.at(static_cast<std::size_t>(document.kind))), document.body,
               source);
  } catch (const Abandoned&) {
    return {false, {}, {}, source.take_diagnostics().back()};
  }
}

}  // namespace skirmish::grammar
