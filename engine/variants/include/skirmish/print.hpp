#pragma once

// Makes models, states and outcomes readable in the messages of failed tests. Each game's round.hpp
// includes this, as does the grammar. The wording may change; skirmish/write.hpp has the fixed
// formats.

#include <cstdint>
#include <iosfwd>
#include <string>

namespace skirmish {

enum class Ending : std::uint8_t;
template <class Side>
struct BasicOutcome;

namespace cave {
enum class Side : std::uint8_t;
struct Position;
struct Map;
struct Unit;
struct Model;
struct State;
}  // namespace cave

namespace armies {
enum class Side : std::uint8_t;
struct Group;
struct Model;
struct State;
}  // namespace armies

namespace detail {

[[nodiscard]] std::string printed(Ending ending);
[[nodiscard]] std::string printed(cave::Side side);
[[nodiscard]] std::string printed(const cave::Position& position);
[[nodiscard]] std::string printed(const cave::Map& map);
[[nodiscard]] std::string printed(const cave::Unit& unit);
[[nodiscard]] std::string printed(const cave::Model& model);
[[nodiscard]] std::string printed(const cave::State& state);
[[nodiscard]] std::string printed(const BasicOutcome<cave::Side>& outcome);
[[nodiscard]] std::string printed(armies::Side side);
[[nodiscard]] std::string printed(const armies::Group& group);
[[nodiscard]] std::string printed(const armies::Model& model);
[[nodiscard]] std::string printed(const armies::State& state);
[[nodiscard]] std::string printed(const BasicOutcome<armies::Side>& outcome);

/// A Trial, which cannot be declared ahead of its concept.
template <class Trial>
  requires requires(Trial trial) { std::to_string(trial.advantage + *trial.answer), trial.outcome; }
[[nodiscard]] std::string printed(const Trial& trial) {
  return (trial.answer ? std::to_string(*trial.answer) : "no answer") + " at advantage " +
         std::to_string(trial.advantage) + " (" + printed(trial.outcome) + ")";
}

}  // namespace detail

/// It is a template so that a program's own operator for one of these types wins.
template <class Traits, class T>
  requires requires(const T& value) { detail::printed(value); }
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const T& value) {
  return out << detail::printed(value);
}

// NOLINTBEGIN(misc-unused-using-decls): arguments find the operator through these.
namespace cave {
using skirmish::operator<<;
}
namespace armies {
using skirmish::operator<<;
}
// NOLINTEND(misc-unused-using-decls)

}  // namespace skirmish
