#include "commands/commands.hpp"
#include "commands/input.hpp"
#include "report/diagnostics.hpp"
#include "report/format.hpp"
#include "report/syntax.hpp"
#include "skirmish/write.hpp"

namespace skirmish::app {
namespace {

std::vector<std::string_view> form_names() {
  return {"json", "text", "tokens", "tree", "dot", "value"};
}

Status run_rule(const Call& call, const std::string& rule) {
  const std::optional<std::string> text = call.text("--text");
  const std::string file = text ? "<text>" : file_from(call);
  const std::string bytes = text ? *text : call.host.read(file, grammar::max_input_bytes);
  const grammar::Syntax syntax = grammar::match_rule(rule, bytes);
  if (syntax.stop && syntax.stop->code == "limit") {
    throw CommandError(file, {*syntax.stop});
  }
  const grammar::Fragment<> fragment = grammar::read_fragment(rule, bytes);
  const std::string form = call.text("--to").value_or("tree");
  if (form == "value") {
    call.host.print((fragment.value ? grammar::write_value(*fragment.value) : "null") + "\n");
  } else if (form == "json" || call.has("--json")) {
    call.host.print(syntax_json(syntax, form, &fragment));
  } else {
    call.host.print(text_of_syntax(syntax, form));
  }
  if (syntax.stop) {
    call.host.tell(formatted("The rule '{}' {}:\n", rule,
                             syntax.matched ? "matches only the start" : "does not match"));
  }
  call.remark(file, fragment.diagnostics);
  const bool lacks_a_wanted_value = form == "value" && !fragment.value;
  return syntax.stop || lacks_a_wanted_value ? Status::no : Status::yes;
}

/// The tree of a bad input is shown too, since that is when it is most wanted. In JSON, the one
/// line is then the error's.
Status show_syntax(const Call& call, const std::string& file, std::string_view form, bool as_json) {
  constexpr std::size_t largest_bad_input_shown = 1'000'000;
  const std::string bytes = call.host.read(file, grammar::max_input_bytes);
  grammar::Reading reading = grammar::read_puzzle(bytes);
  const bool is_shown_if_bad = !as_json && bytes.size() <= largest_bad_input_shown;
  if (reading.puzzle || is_shown_if_bad) {
    const grammar::Syntax syntax = grammar::match_document(bytes);
    call.host.print(as_json ? syntax_json(syntax, form) : text_of_syntax(syntax, form));
  }
  puzzle_in(reading, file);
  call.remark(file, reading.diagnostics);
  return Status::yes;
}

template <class Model>
std::string canonical_text(const Call& call, const Model& model, const std::string& file) {
  for (const std::string& lost : grammar::lost_in_text(model)) {
    const grammar::Diagnostic warning = {.severity = grammar::Severity::warning,
                                         .code = "lost-in-text",
                                         .message = "puzzle text cannot hold " + lost};
    call.remark(file, {&warning, 1});
  }
  return grammar::write_text(model);
}

Status run_parse(const Call& call) {
  const bool as_json = call.has("--json");
  if (call.has("--list-rules")) {
    call.host.print(as_json ? rules_json() : text_of_rules());
    return Status::yes;
  }
  if (const std::optional<std::string> rule = call.text("--rule")) {
    return run_rule(call, *rule);
  }
  if (call.has("--text")) {
    throw usage_error("--text needs --rule");
  }
  const std::string file = file_from(call);
  const std::string form = call.text("--to").value_or("json");
  if (form == "tokens" || form == "tree" || form == "dot") {
    return show_syntax(call, file, form, as_json);
  }
  const auto written = [&](const auto& model) {
    if (form == "text") {
      const std::string text = canonical_text(call, model, file);
      return as_json ? text_json(text) : text;
    }
    return as_json ? grammar::write_json(model, grammar::JsonLayout::one_line) + "\n"
                   : grammar::write_json(model);
  };
  call.host.print(std::visit(written, load_puzzle(call, file)));
  return Status::yes;
}

}  // namespace

Command parse_command() {
  return {
      .name = "parse",
      .operands = "FILE",
      .summary = "Print the input as JSON, or show how the grammar reads it",
      .description =
          "Prints the input as JSON, which every command accepts in place of the text. It can also "
          "print it as tidy puzzle text, or show the tokens or the tree that the grammar made of "
          "it. With --rule, it runs one rule of the grammar on a piece of text, and the status is "
          "1 unless the rule matches all of it. --to value then prints what that text means, as "
          "JSON.",
      .options = {{"--to", "FORM", "Print this form (default json, or tree with --rule)", "",
                   form_names},
                  {"--rule", "NAME", "Run only this rule of the grammar", "", grammar::rule_names},
                  {"--text", "TEXT", "Give --rule this text in place of a file"},
                  {"--list-rules", "", "List the rules, and what each matches"},
                  {"--json", "", "Print the result, or any errors, as one line of JSON"}},
      .examples = {{"input.txt > model.json", "Save the input as JSON."},
                   {"pasted.txt --to text", "Tidy an input up."},
                   {"--rule modifiers --text '(weak to fire and cold)'", "Try one rule."},
                   {"--rule row --text '#G.E#' --to value", "See what a rule makes of its text."}},
      .run = run_parse,
  };
}

}  // namespace skirmish::app
