#include "report/quiz.hpp"

#include <algorithm>

#include "bug.hpp"
#include "evidence_json.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

template <Battle Game>
void add_suspects(Document& document, const std::vector<QuizSuspect<Game>>& suspects) {
  std::vector<Rule> rules(suspects.size());
  std::ranges::transform(suspects, rules.begin(), [](const auto& each) { return each.rule.rule; });
  document.verdict(rules.empty() ? "Your solver fails, but its answers point to no rule."
                                 : formatted("Your solver may break {}.", naming_of(rules, "or")));
  for (int number = 1; const QuizSuspect<Game>& suspect : suspects) {
    const auto mistake = suspect.mistake.value_or(Mistake<typename Game::Rules>{});
    document.section(formatted("{}. {}{}{}", number++, skirmish::name_of(suspect.rule.rule),
                               mistake.name.empty() ? "" : ", perhaps ", mistake.name));
    document.fact("Perhaps", mistake.does);
    document.fact("The rule", suspect.rule.text);
    document.fix(mistake.remedy);
  }
}

}  // namespace

Document document_of(const QuizInput& answered) {
  Document document;
  document.paragraph(answered.is_right
                         ? Text(Ink::good, "That is right.")
                         : phrase("{} The answers are {} and {}.", Text(Ink::bad, "That is wrong."),
                                  answered.expected[0], answered.expected[1]));
  return document;
}

template <Battle Game>
Document document_of(const Quiz<Game>& quiz) {
  Document document;
  if (quiz.question) {
    document.add(doc::Input{*quiz.question});
    return document;
  }
  if (quiz.passed) {
    document.verdict({Ink::good, "Every answer was right."});
    document.paragraph("So few inputs show only the common bugs, so a rarer one may be left.");
  } else {
    add_suspects(document, quiz.suspects);
    const QuizInput& smallest = *std::ranges::min_element(
        quiz.answered, {},
        [](const QuizInput& each) { return std::pair(each.is_right, each.input.size()); });
    document.paragraph(
        formatted("This is the smallest input that failed. Its answers are {} and {}.",
                  smallest.expected[0], smallest.expected[1]));
    document.add(doc::Input{smallest.input});
  }
  document.next_step(Action::check, words<Game>.battle);
  document.next_step(Action::compare);
  return document;
}

template <Battle Game>
std::string json_line(const Quiz<Game>& quiz) {
  if (quiz.question) {
    return json_line(Json{{"input", *quiz.question}});
  }
  const auto rule_of = [](const QuizSuspect<Game>& each) {
    return skirmish::name_of(each.rule.rule);
  };
  const auto name_of_mistake = [](const QuizSuspect<Game>& each) {
    return each.mistake ? json_of_name(*each.mistake) : Json();
  };
  return json_line(Json{{"passed", quiz.passed},
                        {"rules", array_of(quiz.suspects, rule_of)},
                        {"mistakes", array_of(quiz.suspects, name_of_mistake)}});
}

template Document document_of(const Quiz<cave::Game>&);
template Document document_of(const Quiz<armies::Game>&);
template std::string json_line(const Quiz<cave::Game>&);
template std::string json_line(const Quiz<armies::Game>&);

}  // namespace skirmish::app
