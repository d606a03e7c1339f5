#include "commands/commands.hpp"
#include "commands/input.hpp"
#include "platform/files.hpp"
#include "report/diagnostics.hpp"
#include "report/format.hpp"
#include "report/json_writing.hpp"
#include "report/syntax.hpp"
#include "skirmish/inspect.hpp"
#include "skirmish/internal/text.hpp"
#include "skirmish/write.hpp"

namespace skirmish::app {
namespace {

std::vector<std::string_view> form_names() { return {"json", "text", "tokens", "tree", "dot"}; }

std::string render_syntax(const grammar::Syntax& syntax, std::string_view form) {
  if (form == "json") {
    return json_line(to_json(syntax));
  }
  if (form == "text") {
    return block(each_as_text(lines_of(syntax.matched_text), grammar::printable));
  }
  if (form == "tokens") {
    return render_tokens(syntax);
  }
  return form == "dot" ? render_dot(syntax) : render_tree(syntax);
}

Status run_rule(const Arguments& arguments, const std::string& rule) {
  const std::optional<std::string> fragment = arguments.text("--text");
  const std::string file = fragment ? "<text>" : file_from(arguments);
  const grammar::Syntax syntax =
      grammar::match_rule(rule, fragment ? *fragment : read_file(file, grammar::max_input_bytes));
  if (syntax.stop && syntax.stop->code == "limit") {
    throw Trouble(file, {*syntax.stop});
  }
  print(render_syntax(syntax,
                      arguments.text("--to").value_or(arguments.has("--json") ? "json" : "tree")));
  if (syntax.stop) {
    tell(formatted("The rule '{}' {}:\n{}", rule,
                   syntax.matched ? "matches only the start" : "does not match",
                   render(file, {&*syntax.stop, 1}, error_style())));
  }
  return syntax.stop ? Status::no : Status::yes;
}

/// The tree of a bad input is shown too, since that is when it is most wanted.
Status show_syntax(const std::string& file, std::string_view form) {
  constexpr std::size_t largest_bad_input_shown = 1'000'000;
  const std::string bytes = read_file(file, grammar::max_input_bytes);
  grammar::Reading reading = grammar::read_puzzle(bytes);
  if (reading.puzzle || bytes.size() <= largest_bad_input_shown) {
    print(render_syntax(grammar::match_document(bytes), form));
  }
  puzzle_in(reading, file);
  tell(render(file, reading.diagnostics, error_style()));
  return Status::yes;
}

template <class Model>
void show_text(const Model& model, const std::string& file) {
  for (const std::string& lost : grammar::lost_in_text(model)) {
    const grammar::Diagnostic warning = {.severity = grammar::Severity::warning,
                                         .code = "lost-in-text",
                                         .message = "puzzle text cannot hold " + lost};
    tell(render(file, {&warning, 1}, error_style()));
  }
  print(grammar::write_text(model));
}

Status run(const Arguments& arguments) {
  if (arguments.has("--list-rules")) {
    const auto names = grammar::rule_names();
    print(arguments.has("--json")
              ? json_line(Json::object({{"rules", array_of(names, std::identity{})}}))
              : block(each_as_text(names, std::identity{})));
    return Status::yes;
  }
  if (const std::optional<std::string> rule = arguments.text("--rule")) {
    return run_rule(arguments, *rule);
  }
  if (arguments.has("--text")) {
    throw usage_error("--text needs --rule");
  }
  const std::string file = file_from(arguments);
  const std::string form = arguments.text("--to").value_or("json");
  if (form != "json" && form != "text") {
    return show_syntax(file, form);
  }
  const auto show = [&](const auto& model) {
    if (form == "text") {
      show_text(model, file);
    } else {
      print(arguments.has("--json")
                ? grammar::write_json(model, grammar::JsonLayout::one_line) + "\n"
                : grammar::write_json(model));
    }
  };
  std::visit(show, load_puzzle(file));
  return Status::yes;
}

}  // namespace

Command parse_command() {
  return {
      .name = "parse",
      .operands = "FILE",
      .summary = "Print the input as JSON or text, or show how it was read",
      .description =
          "Prints the model as JSON, which every command takes in place of the text, or as "
          "canonical puzzle text; "
          "or shows the tokens or the tree that the grammar made of it. With --rule, it runs one "
          "rule of the grammar, "
          "and the status is 1 unless that matches the whole fragment.",
      .options = {{"--to", "FORM", "What to print (default json; with --rule, tree)", "",
                   form_names},
                  {"--rule", "NAME", "Run only this rule", "", grammar::rule_names},
                  {"--text", "TEXT", "The fragment for --rule, in place of a file"},
                  {"--list-rules", "", "List the rules"},
                  {"--json", "", "Print the model, or any errors, as one line of JSON"}},
      .examples = {{"input.txt > model.json", "Save the model."},
                   {"pasted.txt --to text", "Tidy an input up."},
                   {"--rule modifiers --text '(weak to fire and cold)'", "Try one rule."}},
      .run = run,
  };
}

}  // namespace skirmish::app
