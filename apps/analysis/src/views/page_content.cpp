#include "skirmish/internal/page_content.hpp"

#include <algorithm>
#include <map>

namespace skirmish::app {
namespace {

cave::Rules without_advantage(cave::Rules rules) {
  rules.elf_power.reset();
  return rules;
}

armies::Rules without_advantage(const armies::Rules& rules) { return with_advantage(rules, 0); }

template <Battle Game>
PageBattle<Game> page_battle_of(int part, const Scenario<Game>& battle, Room room) {
  return {part, recording_of(battle, room), battle};
}

}  // namespace

template <Battle Game>
PageContent<Game> page_content_of(const Scenario<Game>& chosen, Room room) {
  PageContent<Game> content = {{page_battle_of(0, chosen, room)}, {}, {}};
  const auto unless_too_hard = [&](const char* what, const auto& work) {
    try {
      work();
    } catch (const LimitReached& limit) {
      content.omissions.push_back({what, limit.what()});
    }
  };
  const auto add_part = [&](int part, const typename Game::Rules& rules) -> PageBattle<Game>& {
    if (rules != chosen.rules || content.battles.front().part != 0) {
      return content.battles.emplace_back(page_battle_of(part, chosen.under(rules), room));
    }
    content.battles.front().part = part;
    return content.battles.front();
  };
  const auto plain = without_advantage(chosen.rules);
  unless_too_hard("part 1", [&] { add_part(1, plain); });
  unless_too_hard("part 2", [&] {
    if (const auto trial = chosen.solver().part2(plain)) {
      add_part(2, with_advantage(plain, trial->advantage)).recording.outcome.answer = trial->answer;
    } else {
      content.omissions.push_back({"part 2", {}});
    }
  });
  unless_too_hard("the sweep", [&] {
    content.sweep = sweep(chosen.model, {.rules = plain, .solver = chosen.options});
  });
  return content;
}

template PageContent<cave::Game> page_content_of(const Scenario<cave::Game>&, Room);
template PageContent<armies::Game> page_content_of(const Scenario<armies::Game>&, Room);

std::vector<std::vector<cave::Position>> starting_squares(const Scenario<cave::Game>& battle,
                                                          std::span<const cave::State> states) {
  std::map<cave::Position, cave::Position> starts;  // Of the unit that last came to each square.
  const auto start_of = [&](cave::Position square) {
    return starts.try_emplace(square, square).first->second;
  };
  const auto follow = [&](const cave::Turn& turn) {
    if (turn.movement != cave::Movement::dead) {
      starts[turn.to] = start_of(turn.unit.position);
    }
  };
  Budget budget = battle.budget();
  cave::State now = start(battle.model, battle.rules);
  std::vector<std::vector<cave::Position>> result;
  for (const cave::State& state : states) {
    while (!now.ending && (now.rounds < state.rounds || state.ending)) {
      now = step(now, battle.rules, {follow, Detail::actions, &budget});
    }
    std::vector<cave::Position>& squares = result.emplace_back();
    for (const cave::Unit& unit : state.units) {
      squares.push_back(start_of(unit.position));
    }
  }
  return result;
}

}  // namespace skirmish::app
