#pragma once

// From a command's operand to a battle.

#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "commands/command.hpp"
#include "commands/options.hpp"
#include "skirmish/internal/scenario.hpp"
#include "skirmish/read.hpp"

namespace skirmish::app {

/// The first operand, or "-" if there is none and standard input is no terminal.
[[nodiscard]] std::string file_from(const Call& call);

/// Throws CommandError unless the reading has a puzzle.
grammar::Puzzle& puzzle_in(grammar::Reading& reading, const std::string& file);

/// Reads the file, and tells its notes and warnings.
[[nodiscard]] grammar::Puzzle load_puzzle(const Call& call, const std::string& file);

/// The exception that is being handled, as the user should hear of it.
[[nodiscard]] CommandError current_error(const std::string& file);

/// Calls `act(file, scenario)` with the puzzle, the rules and the options that the arguments give.
template <class Act>
Status with_scenario(const Call& call, const Act& act) {
  const std::string file = file_from(call);
  const SolverOptions options = options_from(call);
  const auto with_model = [&]<class Model>(Model model) {
    using Game = typename Model::Game;
    try {
      return act(file, Scenario<Game>{std::move(model), rules_from<Game>(call), options});
    } catch (const LimitReached&) {
      throw current_error(file);
    }
  };
  return std::visit(with_model, load_puzzle(call, file));
}

/// The scenario, or with `--part 2` its battle at the least winning advantage. If there is none, it
/// says so.
template <Battle Game>
[[nodiscard]] std::optional<Scenario<Game>> battle_from(const Call& call,
                                                        const Scenario<Game>& scenario);

/// Calls `act(file, battle)` for the one battle that the arguments choose, if it exists.
template <class Act>
Status with_battle(const Call& call, const Act& act) {
  return with_scenario(call, [&](const std::string& file, const auto& scenario) {
    const auto battle = battle_from(call, scenario);
    if (battle) {
      act(file, *battle);
    }
    return battle ? Status::yes : Status::no;
  });
}

}  // namespace skirmish::app
