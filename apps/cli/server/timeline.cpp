#include "server/timeline.hpp"

#include <concepts>
#include <iterator>

#include "commands/commands.hpp"
#include "commands/input.hpp"
#include "report/trace.hpp"

namespace skirmish::app {
namespace {

template <Battle Game>
NextMoment timeline_of(const Scenario<Game>& battle) {
  // It outlives the call, so it takes none of the options that refer to the host.
  const Trace<Game> rounds = trace(
      battle.model, {.rules = battle.rules,
                     .detail = std::same_as<Game, armies::Game> ? Detail::reasons : Detail::actions,
                     .solver = {.budget = battle.options.budget}});
  return
      [rounds, has_opened = false,
       place = std::optional<typename Trace<Game>::Iterator>()]() mutable -> std::optional<Moment> {
        if (!std::exchange(has_opened, true)) {
          const Round<Game>& opening = rounds.opening();
          return Moment{json_line_of(opening.before.rounds, opening), log_of_opening(opening)};
        }
        if (!place) {
          place = rounds.begin();
        } else if (*place != std::default_sentinel) {
          ++*place;
        }
        if (*place == std::default_sentinel) {
          return std::nullopt;
        }
        const Round<Game>& round = **place;
        return Moment{json_line_of(round.number(), round), log_of(round, false)};
      };
}

}  // namespace

Command timeline_command(NextMoment& timeline) {
  Command command = trace_command();
  command.run = [&timeline](const Call& call) {
    return with_battle(call, [&](const std::string& /*file*/, const auto& battle) {
      timeline = timeline_of(battle);
    });
  };
  return command;
}

Command next_command(NextMoment& timeline) {
  Command command;
  command.run = [&timeline](const Call& call) {
    if (const std::optional<Moment> moment = timeline()) {
      call.present({[&] { return moment->json; }});
      call.host.print(moment->text);
    }
    return Status::yes;
  };
  return command;
}

}  // namespace skirmish::app
