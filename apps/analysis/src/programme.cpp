#include "skirmish/internal/programme.hpp"

#include <algorithm>

namespace skirmish::app {
namespace {

cave::Rules without_advantage(cave::Rules rules) {
  rules.elf_power.reset();
  return rules;
}

armies::Rules without_advantage(const armies::Rules& rules) { return with_advantage(rules, 0); }

template <Battle Game>
Showing<Game> showing_of(int part, const Scenario<Game>& battle, Room room) {
  return {part, reel_of(battle, room),
          trace(battle.model,
                {.rules = battle.rules, .detail = Detail::reasons, .solver = battle.options})};
}

}  // namespace

template <Battle Game>
Programme<Game> programme_of(const Scenario<Game>& chosen, Room room) {
  Programme<Game> programme = {{showing_of(0, chosen, room)}, {}, {}};
  const auto unless_too_hard = [&](const char* what, const auto& work) {
    try {
      work();
    } catch (const LimitReached& limit) {
      programme.omissions.push_back({what, limit.what()});
    }
  };
  const auto add_part = [&](int part, const typename Game::Rules& rules) -> Showing<Game>& {
    if (rules != chosen.rules || programme.battles.front().part != 0) {
      return programme.battles.emplace_back(showing_of(part, chosen.under(rules), room));
    }
    programme.battles.front().part = part;
    return programme.battles.front();
  };
  const auto plain = without_advantage(chosen.rules);
  unless_too_hard("part 1", [&] { add_part(1, plain); });
  unless_too_hard("part 2", [&] {
    if (const auto trial = chosen.solver().part2(plain)) {
      add_part(2, with_advantage(plain, trial->advantage)).reel.outcome.answer = trial->answer;
    } else {
      programme.omissions.push_back({"part 2", {}});
    }
  });
  unless_too_hard("the sweep", [&] {
    programme.sweep = sweep(chosen.model, {.rules = plain, .solver = chosen.options});
  });
  return programme;
}

template Programme<cave::Game> programme_of(const Scenario<cave::Game>&, Room);
template Programme<armies::Game> programme_of(const Scenario<armies::Game>&, Room);

}  // namespace skirmish::app
