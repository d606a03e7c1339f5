#include <algorithm>
#include <cctype>
#include <limits>

#include "commands/commands.hpp"
#include "commands/input.hpp"
#include "platform/files.hpp"
#include "report/explanation.hpp"
#include "report/format.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

constexpr std::size_t most_listed = 60;
/// Each event's reasons list all of the others, so a whole round grows with their square.
constexpr std::size_t most_actors_in_a_round = 1000;

template <Battle Game>
typename Game::State state_before(std::int64_t round, const Scenario<Game>& battle) {
  Solver<Game> solver = battle.solver();
  const std::int64_t first = battle.model.rounds + 1;
  if (round >= first) {
    if (auto state = solver.state_after(round - first, battle.rules); !state.ending) {
      return state;
    }
  }
  const auto last = solver.last_state(battle.rules);
  const bool has_extra_round =
      !solver.state_after(last.rounds - battle.model.rounds, battle.rules).ending;
  const std::int64_t final_round = last.rounds + (has_extra_round ? 1 : 0);
  throw usage_error(formatted(
      "there is no round {}: {}", round,
      final_round < first ? "this battle is over before it begins"
                          : formatted("this battle has rounds {} to {}", first, final_round)));
}

/// Which events concern the unit or group that was asked about.
auto filter_for(const std::string& name, const cave::State& state) {
  std::string wanted = name;
  std::erase(wanted, ' ');
  const auto unit = std::ranges::find(
      state.units, wanted, [](const cave::Unit& each) { return text_of(each.position); });
  if (unit == state.units.end()) {
    throw usage_error(
        formatted("no unit stands at '{}' as round {} begins", name, state.rounds + 1),
        "give X,Y of one of these: " +
            listed(each_as_text(state.units, [](const cave::Unit& each) { return text_of(each); }),
                   "or", most_listed));
  }
  return [at = unit->position](const cave::Turn& turn) { return turn.unit.position == at; };
}

/// An army may be shortened, as in "immune:1", and written in any case.
bool names_group(std::string name, armies::GroupId group) {
  std::ranges::transform(name, name.begin(), [](char letter) {
    return letter == ' ' || letter == '-'
               ? '_'
               : static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  });
  const std::size_t colon = name.find(':');
  return colon != std::string::npos && colon >= 2 &&
         key_of(group.side).starts_with(name.substr(0, colon)) &&
         to_number(name.substr(colon + 1)) == group.number;
}

auto filter_for(const std::string& name, const armies::State& state) {
  const armies::Model model = model_of(state);
  std::vector<armies::GroupId> living;
  for (const armies::Side side : armies::Game::sides) {
    for (const armies::Group& group : model.army(side)) {
      living.push_back({side, group.number});
    }
  }
  const auto found =
      std::ranges::find_if(living, [&](armies::GroupId group) { return names_group(name, group); });
  if (found == living.end()) {
    const auto spelling = [](armies::GroupId group) {
      return formatted("{}:{}", key_of(group.side), group.number);
    };
    throw usage_error(
        formatted("there is no group '{}' as round {} begins", name, state.rounds + 1),
        "choose " + listed(each_as_text(living, spelling), "or", most_listed));
  }
  return [group = *found](const armies::Event& event) {
    const auto* attack = std::get_if<armies::Attack>(&event);
    return attack != nullptr ? attack->attacker == group || attack->defender == group
                             : std::get<armies::Choice>(event).attacker == group;
  };
}

template <Battle Game>
void explain_round(const Scenario<Game>& battle, const Arguments& arguments) {
  forbid_for<Game>(arguments, {"--unit"}, {"--group"});
  const std::int64_t number =
      arguments.number("--round", 0, std::numeric_limits<std::int64_t>::max())
          .value_or(battle.model.rounds + 1);
  const auto state = state_before(number, battle);
  const std::string_view actor_option = std::same_as<Game, cave::Game> ? "--unit" : "--group";
  const std::optional<std::string> actor = arguments.text(actor_option);
  if (!actor && state.units.size() > most_actors_in_a_round) {
    throw usage_error(
        formatted("a whole round is explained only up to the limit of {} units or groups",
                  most_actors_in_a_round),
        formatted("choose one with {}", actor_option));
  }
  Budget budget = battle.budget();
  const Round<Game> round =
      actor ? play_round(state, battle.rules, Detail::reasons, budget, filter_for(*actor, state))
            : play_round(state, battle.rules, Detail::reasons, budget);
  print(explain(round, battle.rules, actor ? Zoom::one_actor : Zoom::whole_round, output_style()));
}

Status run(const Arguments& arguments) {
  return with_battle(arguments, [&](const std::string& /*file*/, const auto& battle) {
    explain_round(battle, arguments);
  });
}

}  // namespace

Command explain_command() {
  return {
      .name = "explain",
      .operands = "FILE",
      .summary = "Say why each decision of a round fell as it did",
      .description =
          "Shows what each unit or group weighed in a round, the ties and the rule that broke "
          "each, and why a last round counts or does not. "
          "Rounds are numbered from 1, and squares from 0,0 at the top left.",
      .options = with_battle_options(
          {{"--round", "N", "The round to explain (default: the first)"},
           {"--unit", "X,Y", "Only the unit that begins the round on this square"},
           {"--group", "ARMY:N", "Only this group, such as immune:2 or infection:1"}}),
      .examples = {{"day15.txt --round 12 --unit 9,14", "One unit's turn, drawn on the map."},
                   {"day24.txt --round 1", "Every choice and attack of the first round."}},
      .run = run,
  };
}

}  // namespace skirmish::app
