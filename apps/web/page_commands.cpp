#include "page_commands.hpp"

#include <algorithm>
#include <cstdint>

#include "commands/commands.hpp"
#include "commands/diagnose.hpp"
#include "commands/input.hpp"
#include "replay/page.hpp"
#include "report/format.hpp"

namespace skirmish::app {
namespace {

void present_json(const Call& call, const std::string& json) {
  call.present({[&] { return json + '\n'; }});
}

Status run_replay_data(const Call& call) {
  return with_battle(call, [&](const std::string& file, const auto& battle) {
    present_json(call, page::replay_data_of(page_content_of(battle, page::room), file, "").json);
  });
}

Status run_stretch(const Call& call) {
  const auto round = [&](std::string_view end) {
    return call.number(end, 1, INT64_MAX).value_or(1);
  };
  return with_battle(call, [&](const std::string& /*file*/, const auto& battle) {
    present_json(call, page::stretch_of(battle, round("--from"), round("--to")));
  });
}

/// What tells a turn from the others of its round.
cave::Position turn_key(const cave::Turn& turn) { return turn.unit.position; }
std::pair<std::size_t, armies::GroupId> turn_key(const armies::Event& event) {
  return {event.index(), std::visit([](const auto& each) { return each.attacker; }, event)};
}

/// The first choice of the first group that is misread, since a choice shows all of its group.
std::optional<Divergence<armies::Game>> misread_turn(const BugEffect<armies::Game>& evidence) {
  if (!evidence.misread) {
    return std::nullopt;
  }
  for (const armies::Side side : armies::Game::sides) {
    const std::vector<armies::Group>& as_read = evidence.misread->army(side);
    for (const armies::Group& group : evidence.input.army(side)) {
      if (std::ranges::find(as_read, group) == as_read.end()) {
        armies::Choice choice;
        choice.attacker = {side, group.number};
        return {{.round = evidence.input.rounds + 1, .right = choice, .wrong = choice}};
      }
    }
  }
  return std::nullopt;
}
std::optional<Divergence<cave::Game>> misread_turn(const BugEffect<cave::Game>& /*evidence*/) {
  return std::nullopt;
}

/// One round of a battle, and the number of a turn in it, which is 0 if it has no such turn.
template <Battle Game>
std::string side_json(const Scenario<Game>& battle, std::int64_t round,
                      const typename Game::Event& turn, bool is_misread) {
  try {
    const auto events = (*trace(battle.model, {battle.rules, round, round}).begin()).events;
    const auto found = std::ranges::find(events, turn_key(turn),
                                         [](const auto& event) { return turn_key(event); });
    return formatted(R"({{"stretch":{},"turn":{},"isMisread":{}}})",
                     page::stretch_of(battle, round, round),
                     found == events.end() ? 0 : found - events.begin() + 1, is_misread);
  } catch (const std::invalid_argument&) {
    return "{}";  // This battle is over by then.
  }
}

template <Battle Game>
void present_both_battles(const Call& call, const Fit<Game>& fit) {
  const auto when = [](const BugEffect<Game>& each) {
    return std::tuple(!each.misread, !each.divergence, each.part,
                      each.divergence ? each.divergence->round : 0);
  };
  const auto first = std::ranges::min_element(fit.evidence, {}, when);
  if (first == fit.evidence.end()) {
    return;
  }
  const auto misread = misread_turn(*first);
  const auto& shown = misread ? misread : first->divergence;
  if (!shown) {
    return;
  }
  const auto present = [&](const typename Game::Rules& rules, const auto& own, const auto& other) {
    const bool has_advantage = first->advantage && !misread;
    const Scenario<Game> battle = {
        first->input, has_advantage ? with_advantage(rules, *first->advantage) : rules};
    present_json(call,
                 side_json(battle, shown->round, own ? *own : other.value(), misread.has_value()));
  };
  present({}, shown->right, shown->wrong);
  present(fit.wrong_rules, shown->wrong, shown->right);
}

Status run_diagnose_with_battles(const Call& call) {
  const auto present = [&](const auto* diagnosis) {
    if (!diagnosis->candidates.empty()) {
      present_both_battles(call, diagnosis->candidates.front());
    }
  };
  return run_diagnose(call, [&](AnyDiagnosis found) { std::visit(present, found); });
}

}  // namespace

Command page_command(std::string_view name) {
  const auto variation = [](std::string_view of, Status (*run)(const Call&)) {
    Command command = command_named(of);
    command.run = run;
    return command;
  };
  if (name == "replay-data" || name == "stretch") {
    return variation("trace", name == "stretch" ? run_stretch : run_replay_data);
  }
  return name == "diagnose" ? variation(name, run_diagnose_with_battles) : command_named(name);
}

}  // namespace skirmish::app
