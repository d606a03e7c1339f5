#include "report/quiz.hpp"

#include <algorithm>

#include "evidence_json.hpp"
#include "report/format.hpp"
#include "report/mistakes.hpp"
#include "report/words.hpp"

namespace skirmish::app {

std::string render(const QuizInput& answered, Style style) {
  return answered.is_right ? style(Ink::good, "Right.") + '\n'
                           : formatted("{} The answers are {} and {}.\n", style(Ink::bad, "Wrong."),
                                       answered.expected[0], answered.expected[1]);
}

template <Battle Game>
std::string render(const Quiz<Game>& quiz, Style style) {
  const std::string more = formatted("'skirmish check {} -- COMMAND'", words<Game>.battle);
  if (quiz.passed) {
    return paragraph(
        formatted("{} So few inputs show only the common bugs. To look further, try {} "
                  "or 'skirmish compare FILE LOG'.",
                  style(Ink::good, "Every answer was right."), more));
  }
  std::string text =
      quiz.suspects.size() == 1 ? "The suspect:\n" : "The suspects, the likelier first:\n";
  if (quiz.suspects.empty()) {
    text = "A hang alone points to no rule.\n";
  }
  for (int number = 1; const QuizSuspect<Game>& suspect : quiz.suspects) {
    const auto mistake = suspect.mistake.value_or(Mistake<typename Game::Rules>{});
    text += formatted("\n{}. {}{}{}\n", number++,
                      style(Ink::strong, skirmish::name_of(suspect.rule.rule)),
                      mistake.name.empty() ? "" : ", perhaps ", mistake.name);
    text += labelled("The rule", suspect.rule.text) + labelled("Perhaps", mistake.does) +
            labelled("The fix", mistake.remedy);
  }
  const QuizInput& smallest = *std::ranges::min_element(
      quiz.answered, {},
      [](const QuizInput& each) { return std::pair(each.is_right, each.input.size()); });
  return formatted(
      "{}\nThe smallest input that failed, whose answers are {} and {}:\n\n{}\nTo be sure: {}\n",
      text, smallest.expected[0], smallest.expected[1], smallest.input, more);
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

template std::string render(const Quiz<cave::Game>&, Style);
template std::string render(const Quiz<armies::Game>&, Style);
template std::string json_line(const Quiz<cave::Game>&);
template std::string json_line(const Quiz<armies::Game>&);

}  // namespace skirmish::app
