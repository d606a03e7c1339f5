#include "scenes.hpp"

#include <algorithm>
#include <cstdint>

#include "commands/commands.hpp"
#include "commands/diagnose.hpp"
#include "commands/input.hpp"
#include "replay/page.hpp"

namespace skirmish::app {
namespace {

void present_json(const Call& call, const std::string& json) {
  call.present({[&] { return json + '\n'; }});
}

Status run_scene(const Call& call) {
  return with_battle(call, [&](const std::string& file, const auto& battle) {
    present_json(call, page::scene_of(page_content_of(battle, page::room), file, "").json);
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

template <Battle Game>
void present_parting(const Call& call, const Fit<Game>& fit) {
  const auto when = [](const BugEffect<Game>& each) {
    return std::pair(each.divergence ? each.part : 3, each.divergence ? each.divergence->round : 0);
  };
  const auto first = std::ranges::min_element(fit.evidence, {}, when);
  if (first == fit.evidence.end() || !first->divergence) {
    return;
  }
  const std::int64_t round = first->divergence->round;
  for (const typename Game::Rules& rules : {typename Game::Rules(), fit.wrong_rules}) {
    const Scenario<Game> battle = {
        first->input, first->advantage ? with_advantage(rules, *first->advantage) : rules};
    try {
      present_json(call, page::stretch_of(battle, round, round));
    } catch (const std::invalid_argument&) {
      present_json(call, "null");  // This battle is over by then.
    }
  }
}

Status run_parting(const Call& call) {
  const auto present = [&](const auto* diagnosis) {
    if (!diagnosis->candidates.empty()) {
      present_parting(call, diagnosis->candidates.front());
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
  if (name == "scene" || name == "stretch") {
    return variation("trace", name == "scene" ? run_scene : run_stretch);
  }
  return name == "diagnose" ? variation(name, run_parting) : command_named(name);
}

}  // namespace skirmish::app
