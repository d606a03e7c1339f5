#pragma once

#include "report/events.hpp"
#include "report/json_writing.hpp"
#include "skirmish/evidence.hpp"

namespace skirmish::app {

[[nodiscard]] inline Json json_of_reply(const Reply& reply) {
  return reply.number ? Json(*reply.number) : Json("hang");
}

template <class Rules>
[[nodiscard]] Json json_of_name(const Mistake<Rules>& mistake) {
  return mistake.name.empty() ? Json() : Json(mistake.name);
}

[[nodiscard]] inline Json json_of_rules(const std::vector<Rule>& rules) {
  return array_of(rules, [](Rule rule) { return skirmish::name_of(rule); });
}

template <Battle Game>
[[nodiscard]] Json json_of_evidence(const BugEffect<Game>& evidence) {
  Json json = {{"mistake", json_of_name(evidence.mistake)},
               {"rule", skirmish::name_of(evidence.mistake.breaks)},
               {"decision", evidence.mistake.decision},
               {"does", evidence.mistake.does},
               {"part", evidence.part}};
  if (const auto& divergence = evidence.divergence) {
    json["round"] = divergence->round;
    json["right"] = divergence->right ? to_json(*divergence->right) : Json();
    json["wrong"] = divergence->wrong ? to_json(*divergence->wrong) : Json();
  }
  return json;
}

}  // namespace skirmish::app
