#pragma once

// Reads another solver's debug output: the battle as it saw it, round by round.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "skirmish/armies/events.hpp"
#include "skirmish/armies/model.hpp"
#include "skirmish/cave/model.hpp"

namespace skirmish::grammar {

inline constexpr std::size_t max_log_bytes = std::size_t{256} << 20U;

/// What the lines before a snapshot say of it. Solvers count rounds in their own ways.
struct Labels {
  std::size_t line = 1;  ///< Where the snapshot begins.
  std::optional<std::int64_t> round;
  bool is_start = false;                  ///< It is called the initial state.
  std::optional<std::int64_t> advantage;  ///< An attack power or a boost that is mentioned.

  bool operator==(const Labels&) const = default;
};

struct LoggedUnit {
  cave::Side side = cave::Side::elves;
  cave::Position position;
  /// Lists come in any order, so this belongs to some unit of the same row and, if `side_is_known`,
  /// of the same side.
  std::optional<std::int64_t> hit_points;
  bool side_is_known = true;

  bool operator==(const LoggedUnit&) const = default;
};

struct CaveSnapshot {
  Labels labels;
  std::vector<LoggedUnit> units;  ///< In reading order.

  bool operator==(const CaveSnapshot&) const = default;
};

struct LoggedGroup {
  armies::Side side = armies::Side::immune_system;
  std::optional<std::int64_t> number;
  std::int64_t units = 0;

  bool operator==(const LoggedGroup&) const = default;
};

struct LoggedAttack {
  armies::Side side = armies::Side::immune_system;
  std::int64_t attacker = 0;
  std::int64_t defender = 0;
  std::int64_t kills = 0;

  bool operator==(const LoggedAttack&) const = default;
};

/// The groups between two rounds, and the attacks of the round that follows. Either may be missing.
struct ArmiesSnapshot {
  Labels labels;
  std::vector<LoggedGroup> groups;
  std::vector<LoggedAttack> attacks;

  bool operator==(const ArmiesSnapshot&) const = default;
};

/// Every drawing of this cave in the log. It may lack the border, but must have all rows with
/// floor.
[[nodiscard]] std::vector<CaveSnapshot> read_log(std::string_view bytes, const cave::Model& model);

/// Every listing of groups or attacks in the log.
[[nodiscard]] std::vector<ArmiesSnapshot> read_log(std::string_view bytes,
                                                   const armies::Model& model);

}  // namespace skirmish::grammar
