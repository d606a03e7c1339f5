// A failed test may hold a value that breaks its invariants, so nothing here relies on them.

#include "skirmish/print.hpp"

#include <algorithm>

#include "skirmish/armies/state.hpp"
#include "skirmish/cave/state.hpp"

namespace skirmish::detail {
namespace {

std::string drawn(const cave::Map& map, const std::vector<cave::Unit>& units) {
  std::string squares;
  for (const cave::Terrain terrain : map.squares) {
    squares += terrain == cave::Terrain::wall ? '#' : '.';
  }
  for (const cave::Unit& unit : units) {
    if (map.contains(unit.position) && map.index_of(unit.position) < squares.size()) {
      squares[map.index_of(unit.position)] = unit.side == cave::Side::elves ? 'E' : 'G';
    }
  }
  std::string text = "a cave of " + std::to_string(map.width) + " by " + std::to_string(map.height);
  const auto width = static_cast<std::size_t>(std::max(map.width, 1));
  for (std::size_t start = 0; start < squares.size(); start += width) {
    text += "\n" + squares.substr(start, width);
  }
  return text;
}

template <class Element>
std::string one_a_line(const std::vector<Element>& elements) {
  std::string text;
  for (const Element& element : elements) {
    text += "\n" + printed(element);
  }
  return text;
}

std::string bracketed(const std::vector<std::string>& types) {
  std::string text;
  for (const std::string& type : types) {
    text += (text.empty() ? "" : ", ") + type;
  }
  return "[" + text + "]";
}

std::string after_rounds(std::int64_t rounds) {
  return "after " + std::to_string(rounds) + (rounds == 1 ? " round" : " rounds");
}

template <class Side>
std::string printed_outcome(const BasicOutcome<Side>& outcome, const std::string& remaining) {
  return printed(outcome.ending) + (outcome.winner ? " for " + printed(*outcome.winner) : "") +
         " " + after_rounds(outcome.rounds) + " with " + std::to_string(outcome.remaining) + " " +
         remaining + " left: " + (outcome.answer ? std::to_string(*outcome.answer) : "no answer");
}

std::string printed_ending(std::optional<Ending> ending) {
  return (ending ? printed(*ending) : "under way") + ", ";
}

}  // namespace

std::string printed(Ending ending) {
  if (ending == Ending::victory) {
    return "victory";
  }
  if (ending == Ending::round_limit) {
    return "broken off";
  }
  return ending == Ending::no_contact ? "stalemate (no contact)" : "stalemate (no losses)";
}

std::string printed(cave::Side side) { return side == cave::Side::elves ? "elves" : "goblins"; }

std::string printed(const cave::Position& position) {
  return std::to_string(position.x) + "," + std::to_string(position.y);
}

std::string printed(const cave::Map& map) { return drawn(map, {}); }

std::string printed(const cave::Unit& unit) {
  return (unit.side == cave::Side::elves ? "elf at " : "goblin at ") + printed(unit.position) +
         " with " + std::to_string(unit.hit_points) + " hit points and attack power " +
         std::to_string(unit.attack_power);
}

std::string printed(const cave::Model& model) {
  return after_rounds(model.rounds) + ", " + drawn(model.map, model.units) +
         one_a_line(model.units);
}

std::string printed(const cave::State& state) {
  return printed_ending(state.ending) +
         printed(cave::Model{state.map ? *state.map : cave::Map(), state.units, state.rounds});
}

std::string printed(const cave::Outcome& outcome) { return printed_outcome(outcome, "hit points"); }

std::string printed(armies::Side side) {
  return side == armies::Side::immune_system ? "immune system" : "infection";
}

std::string printed(const armies::Group& group) {
  return "group " + std::to_string(group.number) + ": " + std::to_string(group.units) +
         " units with " + std::to_string(group.hit_points) + " hit points, weak to " +
         bracketed(group.weak_to) + ", immune to " + bracketed(group.immune_to) + ", " +
         std::to_string(group.damage) + " " + group.damage_type + " damage, initiative " +
         std::to_string(group.initiative);
}

std::string printed(const armies::Model& model) {
  return "armies " + after_rounds(model.rounds) +
         "\nImmune System:" + one_a_line(model.immune_system) +
         "\nInfection:" + one_a_line(model.infection);
}

std::string printed(const armies::State& state) {
  std::string text = printed_ending(state.ending) + after_rounds(state.rounds) + " at boost " +
                     std::to_string(state.boost) + ", units by group:";
  for (const std::int64_t units : state.units) {
    text += " " + std::to_string(units);
  }
  return text;
}

std::string printed(const armies::Outcome& outcome) { return printed_outcome(outcome, "units"); }

}  // namespace skirmish::detail
