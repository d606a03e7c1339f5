#include "report/solution.hpp"

#include "report/diagnostics.hpp"
#include "report/format.hpp"
#include "report/json_writing.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

Text answer_line(int part, std::optional<std::int64_t> answer) {
  return phrase("Part {}: {}", part,
                answer ? Text(Ink::good, text_of(answer)) : Text(Ink::caution, "no answer"));
}

template <Battle Game>
void add_answers(Document& document, const Solution<Game>& answers, bool by_the_rules) {
  if (const auto& outcome = answers.part1) {
    document.add(doc::Entry{answer_line(1, outcome->answer), {describe(*outcome) + "."}});
  }
  if (const auto& trial = answers.part2) {
    const std::string why = formatted(
        "{} is {}.", capitalised(text_of_advantage<Game>(trial->advantage)),
        by_the_rules ? formatted("the least that {}", words<Game>.goal) : "where these rules stop");
    document.add(doc::Entry{answer_line(2, trial->answer), {why, describe(trial->outcome) + "."}});
  } else if (answers.has_part2) {
    document.add(
        doc::Entry{answer_line(2, std::nullopt), {capitalised(no_advantage_wins<Game>()) + "."}});
  }
}

template <Battle Game>
std::string bare_answers(const Solution<Game>& answers) {
  const std::string first = answers.part1 ? text_of(answers.part1->answer) + "\n" : "";
  return first + (answers.has_part2
                      ? text_of(answers.part2 ? answers.part2->answer : std::nullopt) + "\n"
                      : "");
}

template <Battle Game>
void add_answers(Json& json, const Solution<Game>& answers) {
  json["battle"] = words<Game>.battle;
  if (answers.part1) {
    json["part1"] = to_json(*answers.part1);
  }
  if (const auto& trial = answers.part2) {
    Json part2 =
        Json::object({{"answer", trial->answer}, {words<Game>.advantage_key, trial->advantage}});
    add_outcome(part2, trial->outcome);
    json["part2"] = part2;
  } else if (answers.has_part2) {
    json["part2"] = Json::object({{"answer", nullptr},
                                  {words<Game>.advantage_key, nullptr},
                                  {"winner", nullptr},
                                  {"reason", no_advantage_wins<Game>()}});
  }
}

}  // namespace

Document document_of(const SolvedFile& solved, bool with_name) {
  Document document;
  if (!solved.solution) {
    return document;
  }
  if (with_name) {
    document.section(display_name(solved.file));
  }
  std::visit([&](const auto& answers) { add_answers(document, answers, solved.by_the_rules); },
             *solved.solution);
  if (solved.median_ns) {
    document.add(doc::Entry{formatted("Time: {:.3f} ms (median, parsing included)",
                                      static_cast<double>(*solved.median_ns) / 1e6)});
  }
  return document;
}

std::string bare_text_of(const SolvedFile& solved) {
  return solved.solution
             ? std::visit([](const auto& each) { return bare_answers(each); }, *solved.solution)
             : "";
}

std::string json_line_of(const SolvedFile& solved) {
  Json json = {{"file", solved.file}};
  if (solved.solution) {
    std::visit([&](const auto& each) { add_answers(json, each); }, *solved.solution);
  }
  if (solved.median_ns) {
    json["median_ns"] = solved.median_ns;
  }
  if (!solved.error && !solved.remarks.empty()) {
    json["diagnostics"] = array_of(solved.remarks, [](const auto& each) { return to_json(each); });
  }
  return json_line(solved.error ? with_error(json, *solved.error) : json);
}

}  // namespace skirmish::app
