#include "report/mistakes.hpp"

#include <algorithm>

#include "commands/commands.hpp"
#include "commands/options.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

/// Those of the battles, the rules and the mistakes.
std::vector<std::string_view> subject_names() {
  std::vector<std::string_view> names = battle_names();
  for (const auto statements : {cave::Game::statements(), armies::Game::statements()}) {
    for (const RuleStatement& statement : statements) {
      if (const auto name = skirmish::name_of(statement.rule);
          std::ranges::count(names, name) == 0) {
        names.push_back(name);
      }
    }
  }
  std::ranges::copy(mistake_names(), std::back_inserter(names));
  return names;
}

/// Whether the subject takes in the whole of this rule. An empty one takes in all.
template <Battle Game>
bool covers(std::string_view subject, Rule rule) {
  return subject.empty() || battle_called(subject) == words<Game>.battle ||
         subject == skirmish::name_of(rule);
}

template <Battle Game>
std::string json_lines_on(std::string_view subject) {
  std::string lines;
  for (const auto& mistake : Game::mistakes()) {
    if (subject == mistake.name || covers<Game>(subject, mistake.breaks)) {
      lines += json_line(mistake, demonstrate(mistake));
    }
  }
  return lines;
}

template <Battle Game>
void add_subject(Document& document, std::string_view subject) {
  for (const RuleStatement& statement : Game::statements()) {
    if (covers<Game>(subject, statement.rule)) {
      document.add(mistakes_against<Game>(statement));
    }
  }
  for (const auto& mistake : Game::mistakes()) {
    if (subject == mistake.name) {
      document.add(document_of(mistake, demonstrate(mistake)));
    }
  }
}

Document document_on(std::string_view subject) {
  Document document;
  add_subject<cave::Game>(document, subject);
  add_subject<armies::Game>(document, subject);
  if (std::ranges::count(mistake_names(), subject) == 0) {
    document.next_step(Action::show_mistake);
  }
  return document;
}

Status run_mistakes(const Call& call) {
  const std::string subject = call.operands.empty() ? "" : call.operands.front();
  call.present(
      {[&] { return json_lines_on<cave::Game>(subject) + json_lines_on<armies::Game>(subject); },
       [&] { return document_on(subject); }});
  return Status::yes;
}

}  // namespace

Command mistakes_command() {
  return {
      .name = "mistakes",
      .operands = "[MISTAKE|RULE|cave|armies]",
      .first_operand_choices = subject_names,
      .summary = "Explain a mistake or a rule that a report names",
      .description =
          "With the name of a mistake, it says what such code does and how to mend it, and gives a "
          "small input to test for it. With the name of a rule, it states the rule and lists the "
          "mistakes that break it. With a battle, or with nothing, it does that for every rule.",
      .options = {option::json},
      .examples = {{"first-step-tiebreak", "Read about the commonest mistake in a cave."},
                   {"destination",
                    "See how a unit should choose where to go, and how that goes wrong."},
                   {"armies", "List the rules and the mistakes of day 24."}},
      .run = run_mistakes,
  };
}

}  // namespace skirmish::app
