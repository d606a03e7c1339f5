#pragma once

// What `solve` prints.

#include <cstdint>
#include <optional>
#include <string>

#include "report/format.hpp"
#include "report/json_writing.hpp"
#include "report/words.hpp"

namespace skirmish::app {

/// The parts that were asked for and could be worked out.
template <Battle Game>
struct Answers {
  std::optional<typename Game::Outcome> part1;
  bool has_part2 = false;
  std::optional<Trial<Game>> part2;
  bool by_the_rules = true;
  std::optional<std::int64_t> median_ns;
};

template <Battle Game>
[[nodiscard]] std::string render(const Answers<Game>& answers, Style style) {
  const auto headline = [&](int part, std::optional<std::int64_t> answer) {
    return formatted("Part {}: {}\n", part,
                     answer ? style(Ink::good, text_of(answer)) : style(Ink::caution, "no answer"));
  };
  std::string text;
  if (answers.part1) {
    text += formatted("{}  {}.\n", headline(1, answers.part1->answer), describe(*answers.part1));
  }
  if (const auto& trial = answers.part2) {
    text += formatted("{}  {} {} is {}.\n  {}.\n", headline(2, trial->answer),
                      capitalised(words<Game>.advantage), trial->advantage,
                      answers.by_the_rules ? formatted("the least that {}", words<Game>.goal)
                                           : "where these rules stop",
                      describe(trial->outcome));
  } else if (answers.has_part2) {
    text +=
        formatted("{}  {}.\n", headline(2, std::nullopt), capitalised(no_advantage_wins<Game>()));
  }
  if (answers.median_ns) {
    text += formatted("Time: {:.3f} ms (median, parsing included)\n",
                      static_cast<double>(*answers.median_ns) / 1e6);
  }
  return text;
}

template <Battle Game>
[[nodiscard]] std::string render_bare(const Answers<Game>& answers) {
  const std::string first = answers.part1 ? text_of(answers.part1->answer) + "\n" : "";
  return first + (answers.has_part2
                      ? text_of(answers.part2 ? answers.part2->answer : std::nullopt) + "\n"
                      : "");
}

template <Battle Game>
void add_answers(Json& json, const Answers<Game>& answers) {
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
  if (answers.median_ns) {
    json["median_ns"] = answers.median_ns;
  }
}

}  // namespace skirmish::app
