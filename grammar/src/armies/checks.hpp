#pragma once

// What armies must be, in whatever format they come.

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "skirmish/armies/model.hpp"
#include "source/findings.hpp"

namespace skirmish::grammar {

inline constexpr Quantity any_number = {"any number", 0, armies::max_damage};
inline constexpr Quantity armies_rounds = {"the rounds fought", 0, armies::max_rounds};
inline constexpr Quantity group_number = {"a group's number", 1, 1'000'000'000};
inline constexpr Quantity group_units = {"a group's units", 1, armies::max_units};
inline constexpr Quantity group_hit_points = {"a group's hit points", 1, armies::max_hit_points};
inline constexpr Quantity group_damage = {"a group's damage", 0, armies::max_damage};
inline constexpr Quantity group_initiative = {"a group's initiative", 0, armies::max_initiative};
inline constexpr std::size_t max_type_bytes = 1000;
inline constexpr std::size_t max_listed_types = 500'000;

inline constexpr std::array both_armies = {armies::Side::immune_system, armies::Side::infection};

[[nodiscard]] constexpr std::string_view heading_of(armies::Side side) {
  return side == armies::Side::immune_system ? "Immune System:" : "Infection:";
}

/// The one name of all spellings of a type.
[[nodiscard]] std::string type_named(std::string_view spelling);
/// Why no type may have this name, if none may.
[[nodiscard]] std::optional<Diagnostic> fault_in_type(std::string_view name);

/// The indices of the immunities that are weaknesses too.
[[nodiscard]] std::vector<std::size_t> contradictions(const std::vector<std::string>& weak_to,
                                                      const std::vector<std::string>& immune_to);
[[nodiscard]] Diagnostic weak_and_immune(std::string_view type);
[[nodiscard]] Diagnostic too_many_listed_types();

/// Counts groups as they are read, so that a reader can stop at the limits.
class ArmiesSize {
 public:
  /// The limit that is passed with this group, if one is.
  [[nodiscard]] std::optional<Diagnostic> add(armies::Side side, const armies::Group& group);

 private:
  std::array<std::size_t, 2> groups_ = {};  ///< By side.
  std::size_t listed_types_ = 0;
};

}  // namespace skirmish::grammar
