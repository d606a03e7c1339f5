#include "report/words.hpp"

#include "report/format.hpp"
#include "report/json_writing.hpp"

namespace skirmish::app {

std::string text_of(cave::Position at) { return formatted("{},{}", at.x, at.y); }

std::string text_of(const cave::Unit& unit) {
  return formatted("{} at {}", unit.side == cave::Side::elves ? "elf" : "goblin",
                   text_of(unit.position));
}

std::string text_of(armies::GroupId group) {
  return formatted("{} group {}", name_of(group.side), group.number);
}

std::string text_of(std::optional<std::int64_t> answer) {
  return answer ? std::to_string(*answer) : "none";
}

namespace {

template <class Side>
std::string_view reason_for(const BasicOutcome<Side>& stalemate) {
  if (stalemate.ending == Ending::no_losses) {
    return "no attack is strong enough to kill a unit";
  }
  return std::same_as<Side, cave::Side> ? "neither side can get at the other"
                                        : "every group is immune to all of its enemies";
}

}  // namespace

template <class Side>
std::string describe(const BasicOutcome<Side>& outcome) {
  const Words& its = words_of(Side{});
  const std::string rounds = counted(outcome.rounds, "full round");
  if (outcome.ending == Ending::round_limit) {
    return formatted("Broken off after {}, with both sides alive", rounds);
  }
  if (outcome.ending != Ending::victory) {
    return formatted("Stalemate after {}: {}", rounds, reason_for(outcome));
  }
  if (!outcome.winner) {
    return formatted("Nobody is left after {}", rounds);
  }
  return formatted("{} {} after {} with {} left", name_of(*outcome.winner), its.wins, rounds,
                   counted(outcome.remaining, its.strength));
}

template <class Side>
void add_outcome(Json& json, const BasicOutcome<Side>& outcome) {
  json["winner"] = outcome.winner ? Json(key_of(*outcome.winner)) : Json();
  json["rounds"] = outcome.rounds;
  json[words_of(Side{}).strength_key] = outcome.remaining;
  if (is_stalemate(outcome.ending)) {
    json["reason"] = formatted("stalemate: {}", reason_for(outcome));
  }
}

template <class Side>
Json to_json(const BasicOutcome<Side>& outcome) {
  Json json = {{"answer", outcome.answer}};
  add_outcome(json, outcome);
  return json;
}

template Json to_json(const cave::Outcome&);
template Json to_json(const armies::Outcome&);
template std::string describe(const cave::Outcome&);
template std::string describe(const armies::Outcome&);
template void add_outcome(Json&, const cave::Outcome&);
template void add_outcome(Json&, const armies::Outcome&);

}  // namespace skirmish::app
