#include "report/solution.hpp"

#include "report/diagnostics.hpp"
#include "report/format.hpp"
#include "report/json_writing.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

template <Battle Game>
std::string answers_in_full(const Solution<Game>& answers, bool by_the_rules, Style style) {
  const auto headline = [&](int part, std::optional<std::int64_t> answer) {
    return formatted("Part {}: {}\n", part,
                     answer ? style(Ink::good, text_of(answer)) : style(Ink::caution, "no answer"));
  };
  std::string text;
  if (answers.part1) {
    text += formatted("{}  {}.\n", headline(1, answers.part1->answer), describe(*answers.part1));
  }
  if (const auto& trial = answers.part2) {
    text += formatted(
        "{}  {} {} is {}.\n  {}.\n", headline(2, trial->answer), capitalised(words<Game>.advantage),
        trial->advantage,
        by_the_rules ? formatted("the least that {}", words<Game>.goal) : "where these rules stop",
        describe(trial->outcome));
  } else if (answers.has_part2) {
    text +=
        formatted("{}  {}.\n", headline(2, std::nullopt), capitalised(no_advantage_wins<Game>()));
  }
  return text;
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

std::string render(const SolvedFile& solved, Style style) {
  if (!solved.solution) {
    return {};
  }
  const auto in_full = [&](const auto& each) {
    return answers_in_full(each, solved.by_the_rules, style);
  };
  return std::visit(in_full, *solved.solution) +
         (solved.median_ns ? formatted("Time: {:.3f} ms (median, parsing included)\n",
                                       static_cast<double>(*solved.median_ns) / 1e6)
                           : "");
}

std::string render_bare(const SolvedFile& solved) {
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
  if (!solved.trouble && !solved.remarks.empty()) {
    json["diagnostics"] = array_of(solved.remarks, [](const auto& each) { return to_json(each); });
  }
  return json_line(solved.trouble ? with_error(json, *solved.trouble) : json);
}

}  // namespace skirmish::app
