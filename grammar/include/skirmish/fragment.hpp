#pragma once

// What one rule of the grammar makes of a fragment of input.

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "skirmish/armies/model.hpp"
#include "skirmish/cave/model.hpp"
#include "skirmish/diagnostic.hpp"
#include "skirmish/print.hpp"

namespace skirmish::grammar {

using Types = std::vector<std::string>;

struct Strength {
  std::int64_t units = 1;
  std::int64_t hit_points = 1;

  bool operator==(const Strength&) const = default;
};

struct Modifiers {
  Types weak_to = {};
  Types immune_to = {};

  bool operator==(const Modifiers&) const = default;
};

struct Attack {
  std::int64_t damage = 0;
  std::string damage_type;

  bool operator==(const Attack&) const = default;
};

struct Health {
  cave::Side side = cave::Side::elves;
  int hit_points = cave::initial_hit_points;

  bool operator==(const Health&) const = default;
};

struct Row {
  std::string squares;            ///< Each is '#', '.', 'E' or 'G'.
  std::vector<cave::Unit> units;  ///< Their y is 0.

  bool operator==(const Row&) const = default;
};

/// A rule that means nothing more than its text has that text as its value.
using Value =
    std::variant<std::string, std::int64_t, Types, Strength, Modifiers, Attack, armies::Side,
                 armies::Group, armies::Model, Health, std::vector<Health>, Row, cave::Model>;

/// The value of a rule of your own: those of its parts, in the order of the text.
using Values = std::vector<Value>;

template <class T = Value>
struct Fragment {
  std::optional<T> value;  ///< None if and only if a diagnostic is an error.
  std::vector<Diagnostic> diagnostics;
};

/// Runs one rule, which must match all but a final line break. Throws std::invalid_argument if
/// there is no such rule. skirmish/rules/value.hpp has the same for a rule's type.
[[nodiscard]] Fragment<> read_fragment(std::string_view rule, std::string_view bytes);

/// On one line, in the words of the models' JSON.
[[nodiscard]] std::string write_value(const Value& value);

std::ostream& operator<<(std::ostream& out, const Strength& strength);
std::ostream& operator<<(std::ostream& out, const Modifiers& modifiers);
std::ostream& operator<<(std::ostream& out, const Attack& attack);
std::ostream& operator<<(std::ostream& out, const Health& health);
std::ostream& operator<<(std::ostream& out, const Row& row);

}  // namespace skirmish::grammar
