#include <array>

#include "attempt.hpp"
#include "evidence_json.hpp"
#include "report/diagnosis.hpp"
#include "report/examination.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

Json json_of_parts(const std::array<std::optional<std::int64_t>, 2>& parts, bool is_hidden) {
  return {{"part1", is_hidden ? std::nullopt : parts[0]},
          {"part2", is_hidden ? std::nullopt : parts[1]}};
}

void add_attempt(Json& json, const Attempt& attempt, bool hides_truth) {
  json["failure"] = kind_of(attempt);
  json["input"] = attempt.input;
  json["expected"] = json_of_parts(attempt.expected, hides_truth && attempt.is_real_input);
  json["found"] = json_of_parts(attempt.found, hides_truth && attempt.is_real_input);
}

template <Battle Game>
Json json_of_breach(const Breach<Game>& breach, bool hides_truth) {
  Json json = json_of_evidence(breach.evidence);
  json["mistake"] = breach.is_exact ? json_of_name(breach.evidence.mistake) : Json();
  json["exact"] = breach.is_exact;
  json["changes_your_answer"] = breach.spoils_real_input;
  json["changes_your_parts"] = {{"part1", breach.spoils_real_parts[0]},
                                {"part2", breach.spoils_real_parts[1]}};
  if (breach.evidence.mistake.number) {
    json["number"] = breach.evidence.mistake.number;
  }
  if (breach.evidence.part == 2 && breach.evidence.right &&
      !(hides_truth && breach.attempt.is_real_input)) {
    json[std::string(words<Game>.advantage_key)] = breach.evidence.right->advantage;
  }
  add_attempt(json, breach.attempt, hides_truth);
  return json;
}

template <Battle Game>
Json json_of_real_input(const RealInputResult<Game>& real, bool hides_truth) {
  if (!real.attempt) {
    return {{"run", false}};
  }
  const Attempt& attempt = *real.attempt;
  const auto is_right = [&](std::size_t part) {
    const auto found = attempt.found.at(part);
    return found ? Json(found == attempt.expected.at(part)) : Json();
  };
  Json json = {{"run", true},
               {"finished", attempt.run.has_ended()},
               {"crashed", attempt.run.end == Run::End::crashed},
               {"right", {{"part1", is_right(0)}, {"part2", is_right(1)}}},
               {"expected", json_of_parts(attempt.expected, hides_truth)},
               {"found", json_of_parts(attempt.found, hides_truth)}};
  if (real.diagnosis) {
    json["diagnosis"] = json_of_diagnosis(*real.diagnosis, "", hides_truth);
  }
  return json;
}

}  // namespace

template <Battle Game>
std::string json_line(const Examination<Game>& result, const Feed& feed, bool hides_truth) {
  const std::vector<Rule> rules = broken_rules(result);
  std::vector<std::string_view> known;
  for (const Breach<Game>& breach : result.breaches) {
    const auto& mistake = breach.evidence.mistake;
    if (breach.is_exact && !mistake.name.empty()) {
      known.push_back(mistake.name);
    }
  }
  Json json = {{"passed", result.passed},
               {"rules", json_of_rules(rules.empty() ? result.suspects : rules)},
               {"certain", !rules.empty()},
               {"suspects", json_of_rules(result.suspects)},
               {"runs", result.runs},
               {"inputs_passed", result.inputs_passed},
               {"inputs_failed", result.inputs_failed},
               {"finished_suite", result.finished_suite},
               {"inputs_left_out", result.inputs_left_out},
               {"parts", {{"part1", result.parts[0]}, {"part2", result.parts[1]}}},
               {"real_size", result.presentation.real_size},
               {"card", Json::object()}};
  for (const auto& [rule, standing] : result.card) {
    json["card"][std::string(skirmish::name_of(rule))] = name_of(standing);
  }
  if (result.hand_set) {
    json[std::string(words<Game>.advantage_key)] = result.hand_set->advantage;
  }
  if (result.real_input) {
    json["your_input"] = json_of_real_input(*result.real_input, hides_truth);
  }
  if (result.failure) {
    add_attempt(json, *result.failure, hides_truth);
  }
  json["broken"] = array_of(
      result.breaches, [&](const Breach<Game>& each) { return json_of_breach(each, hides_truth); });
  if (result.unexplained) {
    add_attempt(json["unexplained"], *result.unexplained, hides_truth);
  }
  json["candidates"] = known.empty() ? Json::array() : Json::array({Json{{"mistakes", known}}});
  json["feed"] = json_of_feed(feed);
  return json_line(json);
}

template std::string json_line(const Examination<cave::Game>&, const Feed&, bool);
template std::string json_line(const Examination<armies::Game>&, const Feed&, bool);

}  // namespace skirmish::app
