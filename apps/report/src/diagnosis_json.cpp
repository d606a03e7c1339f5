#include <array>

#include "evidence_json.hpp"
#include "report/diagnosis.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

Json json_of_setting(const FittedSetting& setting, bool hides_truth) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"fixed_advantage", "search_start", "search_end", "round_limit", "trial_round_limit"});
  return {{"kind", names.at(static_cast<std::size_t>(setting.kind))},
          {"number", setting.number},
          {"first", hides_truth ? Json() : Json(setting.first)},
          {"last", hides_truth ? Json() : Json(setting.last)}};
}

Json json_of_finding(const DiagnoseFinding& finding) {
  return {{"candidates", finding.candidates},
          {"chance", numeral(formatted("{:.3g}", finding.chance))},
          {"could_be_chance", finding.could_be_chance}};
}

Json json_of_test(const std::optional<Confirmation>& test) {
  if (!test) {
    return nullptr;
  }
  return {{"input", test->input},
          {"part", test->part},
          {"right", test->right},
          {"wrong", array_of(test->wrong, json_of_reply)}};
}

template <Battle Game>
Json json_of_fit(const Fit<Game>& fit, bool hides_truth) {
  Json json = {{"mistakes", fit.mistakes},
               {"rules", json_of_rules(fit.rules)},
               {"chance", numeral(formatted("{:.3g}", fit.chance))},
               {"could_be_chance", fit.could_be_chance}};
  if (fit.advantage) {
    json[std::string(words<Game>.advantage_key)] = hides_truth ? Json() : Json(*fit.advantage);
  }
  if (fit.setting) {
    json["setting"] = json_of_setting(*fit.setting, hides_truth);
  }
  json["evidence"] = array_of(fit.evidence, [](const BugEffect<Game>& each) {
    Json entry = json_of_evidence(each);
    entry["example"] = each.mistake.example;
    return entry;
  });
  return json;
}

}  // namespace

template <Battle Game>
Json json_of_diagnosis(const Diagnosis<Game>& diagnosis, std::string_view file, bool hides_truth) {
  Json json = {{"file", file}, {"battle", words<Game>.battle}, {"right", diagnosis.is_right}};
  for (std::size_t part = 0; part < diagnosis.given.size(); ++part) {
    if (const auto& given = diagnosis.given.at(part)) {
      const bool is_right = given->number == diagnosis.answers.at(part);
      json[formatted("part{}", part + 1)] = {
          {"given", hides_truth && is_right ? Json() : json_of_reply(*given)},
          {"answer", hides_truth ? std::nullopt : diagnosis.answers.at(part)},
          {"right", is_right}};
    }
  }
  if (diagnosis.advantage) {
    json[std::string(words<Game>.advantage_key)] = *diagnosis.advantage;
    json[formatted("least_{}", words<Game>.advantage_key)] =
        hides_truth ? std::nullopt : diagnosis.least_advantage;
  }
  json["candidates"] = array_of(
      diagnosis.candidates, [&](const Fit<Game>& fit) { return json_of_fit(fit, hides_truth); });
  json["findings"] = array_of(diagnosis.findings, json_of_finding);
  json["only_part_explained"] = diagnosis.only_part_explained;
  json["test"] = json_of_test(diagnosis.test);
  json["second_test"] = json_of_test(diagnosis.second_test);
  json["tried"] = diagnosis.tried;
  json["unfinished"] = diagnosis.unfinished;
  return json;
}

template Json json_of_diagnosis(const Diagnosis<cave::Game>&, std::string_view, bool);
template Json json_of_diagnosis(const Diagnosis<armies::Game>&, std::string_view, bool);

}  // namespace skirmish::app
