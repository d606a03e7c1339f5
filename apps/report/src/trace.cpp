#include "report/trace.hpp"

#include "report/events.hpp"
#include "report/format.hpp"
#include "report/json_writing.hpp"
#include "report/layout.hpp"
#include "report/words.hpp"
#include "skirmish/json.hpp"
#include "skirmish/write.hpp"

namespace skirmish::app {
namespace {

std::string map_block(std::string_view heading, const cave::State& state) {
  return formatted("{}:\n{}\n", heading, grammar::write_map_with_hit_points(model_of(state)));
}

template <Battle Game>
std::string detail_block(const Round<Game>& round) {
  return formatted(
      "Round {}:\n{}\n", round.number(),
      indented(each_as_text(round.events, [](const auto& event) { return describe(event); })));
}

std::string groups_block(const armies::State& state) {
  const armies::Model model = model_of(state);
  std::string text;
  for (const armies::Side side : armies::Game::sides) {
    text +=
        formatted("{}:\n{}", name_of(side), model.army(side).empty() ? "No groups remain.\n" : "");
    for (const armies::Group& group : model.army(side)) {
      text += formatted("Group {} contains {}\n", group.number, counted(group.units, "unit"));
    }
  }
  return text + "\n";
}

std::string prospects(const armies::Choice& choice) {
  std::string text;
  for (const armies::Candidate& candidate : choice.reasons.value().candidates) {
    if (candidate.status == armies::Candidate::Status::free && candidate.damage > 0) {
      text += formatted("{} would deal defending group {} {} damage\n", text_of(choice.attacker),
                        candidate.group.number, candidate.damage);
    }
  }
  return text;
}

template <class Side>
std::string first_line_of_summary(const BasicOutcome<Side>& outcome) {
  return formatted("{} after {}\n", outcome.ending == Ending::victory ? "Combat ends" : "Stalemate",
                   counted(outcome.rounds, "full round"));
}

std::string log_opening(const cave::State& first) {
  return map_block(first.rounds == 0 ? "Initially" : "After " + counted(first.rounds, "round"),
                   first);
}

std::string log_opening(const armies::State& /*first*/) { return {}; }

std::string log_round(const Round<cave::Game>& round, bool with_detail) {
  return (with_detail ? detail_block(round) : "") +
         (round.counts() ? log_opening(round.after) : map_block("At the end", round.after));
}

std::string log_round(const Round<armies::Game>& round, bool with_detail) {
  std::string infection;
  std::string immune_system;
  std::string attacks;
  for (const armies::Event& event : round.events) {
    if (const auto* choice = std::get_if<armies::Choice>(&event)) {
      (choice->attacker.side == armies::Side::infection ? infection : immune_system) +=
          prospects(*choice);
    } else if (const auto* attack = std::get_if<armies::Attack>(&event)) {
      attacks += formatted("{} attacks defending group {}, killing {}\n", text_of(attack->attacker),
                           attack->defender.number, counted(attack->kills, "unit"));
    }
  }
  return formatted("{}{}{}\n{}\n{}", groups_block(round.before), infection, immune_system, attacks,
                   with_detail ? detail_block(round) : "");
}

std::string log_closing(const cave::State& /*last*/, const cave::Outcome& result) {
  if (!result.answer) {
    return first_line_of_summary(result);
  }
  return formatted("{}{} with {} left\nOutcome: {} * {} = {}\n", first_line_of_summary(result),
                   result.winner ? formatted("{} win", name_of(*result.winner)) : "Nobody wins",
                   counted(result.remaining, "total hit point"), result.rounds, result.remaining,
                   *result.answer);
}

std::string log_closing(const armies::State& last, const armies::Outcome& result) {
  return groups_block(last) + first_line_of_summary(result) +
         (result.winner ? formatted("{} wins with {} left\n", name_of(*result.winner),
                                    counted(result.remaining, "unit"))
                        : "");
}

}  // namespace

template <Battle Game>
std::string log_of(const Round<Game>& round, bool with_detail) {
  return (round.is_stalemate() ? "" : log_round(round, with_detail)) +
         (round.outcome ? log_closing(round.after, *round.outcome) : "");
}

template <Battle Game>
std::string log_of_opening(const Round<Game>& opening) {
  return log_opening(opening.after) +
         (opening.outcome ? log_closing(opening.after, *opening.outcome) : "");
}

template <Battle Game>
std::string json_line_of(std::int64_t number, const Round<Game>& round) {
  Json json = {{"round", number},
               {"counts", round.after.rounds == number},
               {"events", array_of(round.events, [](const auto& event) { return to_json(event); })},
               {"state", model_of(round.after)}};
  if (round.outcome) {
    json["outcome"] = to_json(*round.outcome);
  }
  return json_line(json);
}

template std::string log_of(const Round<cave::Game>&, bool);
template std::string log_of_opening(const Round<cave::Game>&);
template std::string json_line_of(std::int64_t, const Round<cave::Game>&);
template std::string log_of(const Round<armies::Game>&, bool);
template std::string log_of_opening(const Round<armies::Game>&);
template std::string json_line_of(std::int64_t, const Round<armies::Game>&);

}  // namespace skirmish::app
