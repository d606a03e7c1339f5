#include <algorithm>
#include <cctype>
#include <stdexcept>
#include <utility>

#include "commands/commands.hpp"
#include "commands/input.hpp"
#include "report/explanation.hpp"
#include "report/format.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

constexpr std::size_t most_actors_listed = 60;

/// A name that cannot be read gives a square or a group that no battle has.
cave::Position actor_named(std::string name, cave::Game /*game*/) {
  std::erase(name, ' ');
  const auto coordinate = [](const std::string& text) {
    return static_cast<int>(
        std::clamp<std::int64_t>(to_number(text).value_or(-1), -1, cave::max_side_length));
  };
  const std::size_t comma = name.find(',');
  return {coordinate(name.substr(0, comma)),
          comma == std::string::npos ? -1 : coordinate(name.substr(comma + 1))};
}

/// An army may be shortened, as in "immune:1", and written in any case.
armies::GroupId actor_named(std::string name, armies::Game /*game*/) {
  std::ranges::transform(name, name.begin(), [](unsigned char letter) {
    return letter == ' ' || letter == '-' ? '_' : static_cast<char>(std::tolower(letter));
  });
  const std::size_t colon = name.find(':');
  const bool names_an_army = colon != std::string::npos && colon >= std::string_view("im").size();
  for (const armies::Side side : armies::Game::sides) {
    if (names_an_army && key_of(side).starts_with(name.substr(0, colon))) {
      const std::int64_t number = to_number(name.substr(colon + 1)).value_or(0);
      return {side, std::in_range<int>(number) ? static_cast<int>(number) : 0};
    }
  }
  return {.number = 0};
}

void require_present(cave::Position at, const std::string& name, const cave::State& state) {
  if (std::ranges::find(state.units, at, &cave::Unit::position) == state.units.end()) {
    throw usage_error(
        formatted("no unit stands at '{}' as round {} begins", name, state.rounds + 1),
        "give X,Y of one of these: " +
            listed(each_as_text(state.units, [](const cave::Unit& each) { return text_of(each); }),
                   "or", most_actors_listed));
  }
}

void require_present(armies::GroupId wanted, const std::string& name, const armies::State& state) {
  const armies::Model model = model_of(state);
  std::vector<std::string> living;
  for (const armies::Side side : armies::Game::sides) {
    for (const armies::Group& group : model.army(side)) {
      if (wanted == armies::GroupId{side, group.number}) {
        return;
      }
      living.push_back(formatted("{}:{}", key_of(side), group.number));
    }
  }
  throw usage_error(formatted("there is no group '{}' as round {} begins", name, state.rounds + 1),
                    "choose " + listed(living, "or", most_actors_listed));
}

template <Battle Game>
void print_explanation(const Scenario<Game>& battle, const Call& call) {
  forbid_for<Game>(call, {"--unit"}, {"--group"});
  const std::string_view actor_option = std::same_as<Game, cave::Game> ? "--unit" : "--group";
  const std::optional<std::string> name = call.text(actor_option);
  const auto actor = name ? std::optional(actor_named(*name, Game{})) : std::nullopt;
  try {
    const Explanation<Game> explanation = skirmish::explain(
        battle.model, {battle.rules, call.number("--round", 0, INT64_MAX), actor, battle.options});
    if (actor) {
      require_present(*actor, *name, explanation.round.before);
    }
    Document document;
    document.section(formatted("Round {}", explanation.round.number()));
    document.add(document_of(explanation));
    call.present({.json = {}, .document = [&] { return document; }});
  } catch (const std::length_error& crowd) {
    throw usage_error(crowd.what(), formatted("choose one with {}", actor_option));
  }
}

Status run_explain(const Call& call) {
  return with_battle(call, [&](const std::string& /*file*/, const auto& battle) {
    print_explanation(battle, call);
  });
}

}  // namespace

Command explain_command() {
  return {
      .name = "explain",
      .operands = "FILE",
      .summary = "Give the reason for each decision in one round",
      .description =
          "Shows what each unit or group could choose from in a round, what it chose, and which "
          "rule broke each tie. For the last round, it says whether that round counts. Rounds are "
          "numbered from 1. A square is written X,Y, and 0,0 is at the top left.",
      .options = with_battle_options(
          {{"--round", "N", "Explain this round (default: the first)"},
           {"--unit", "X,Y", "Explain only the unit that begins the round on this square"},
           {"--group", "ARMY:N", "Explain only this group, such as immune:2 or infection:1"}}),
      .examples = {{"day15.txt --round 12 --unit 9,14", "See one unit's turn on the map."},
                   {"day24.txt --round 1", "See every choice and attack of the first round."}},
      .run = run_explain,
  };
}

}  // namespace skirmish::app
