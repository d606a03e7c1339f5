#include "skirmish/internal/page_content.hpp"

#include <algorithm>

namespace skirmish::app {
namespace {

cave::Rules without_advantage(cave::Rules rules) {
  rules.elf_power.reset();
  return rules;
}

armies::Rules without_advantage(const armies::Rules& rules) { return with_advantage(rules, 0); }

template <Battle Game>
PageBattle<Game> page_battle_of(int part, const Scenario<Game>& battle, Room room) {
  return {part, recording_of(battle, room),
          trace(battle.model,
                {.rules = battle.rules, .detail = Detail::reasons, .solver = battle.options})};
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

}  // namespace skirmish::app
