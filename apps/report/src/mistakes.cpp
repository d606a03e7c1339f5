#include "report/mistakes.hpp"

#include "bug.hpp"
#include "report/json_writing.hpp"
#include "report/words.hpp"

namespace skirmish::app {

template <Battle Game>
Document mistakes_against(const RuleStatement& statement) {
  Document document;
  document.section(
      formatted("{} of {}", capitalised(naming_of({statement.rule})), words<Game>.title));
  document.paragraph(statement.text);
  for (const auto& mistake : Game::mistakes()) {
    if (mistake.breaks == statement.rule) {
      document.fact(mistake.name, mistake.does);
    }
  }
  return document;
}

template <class Rules>
Document document_of(const Mistake<Rules>& mistake, const Demonstration& shown) {
  Document document;
  document.section(formatted("{} breaks {} of {}", mistake.name, naming_of({mistake.breaks}),
                             words<typename Rules::Game>.title));
  add_advice(document, mistake, true);
  if (mistake.solvers_seen > 0) {
    document.fact("Seen", formatted("Our survey found it in {}.",
                                    counted(mistake.solvers_seen, "published solver")));
  }
  document.paragraph(formatted(
      "To test for it, run part {} on this input. The answer is {}, but the bug {}.", shown.part,
      text_of(shown.right), shown.wrong ? "gives " + text_of(shown.wrong) : "makes a solver hang"));
  document.add(doc::Input{std::string(mistake.example)});
  return document;
}

template <class Rules>
std::string json_line(const Mistake<Rules>& mistake, const Demonstration& shown) {
  return json_line(Json{{"battle", words<typename Rules::Game>.battle},
                        {"name", mistake.name},
                        {"decision", mistake.decision},
                        {"public_solvers_seen", mistake.solvers_seen},
                        {"loose", mistake.loose},
                        {"does", mistake.does},
                        {"rule", mistake.rule},
                        {"remedy", mistake.remedy},
                        {"input", mistake.example},
                        {"part", shown.part},
                        {"right", shown.right},
                        {"wrong", shown.wrong},
                        {"breaks", skirmish::name_of(mistake.breaks)}});
}

template Document mistakes_against<cave::Game>(const RuleStatement&);
template Document mistakes_against<armies::Game>(const RuleStatement&);
template Document document_of(const Mistake<cave::Rules>&, const Demonstration&);
template Document document_of(const Mistake<armies::Rules>&, const Demonstration&);
template std::string json_line(const Mistake<cave::Rules>&, const Demonstration&);
template std::string json_line(const Mistake<armies::Rules>&, const Demonstration&);

}  // namespace skirmish::app
