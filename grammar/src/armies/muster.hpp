#pragma once

// What armies must be, and what makes them suspect, in whatever format they come.

#include <array>
#include <cstddef>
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

[[nodiscard]] constexpr std::string_view heading_of(armies::Side side) {
  return side == armies::Side::immune_system ? "Immune System:" : "Infection:";
}

/// The type that `spelling`, which stands at `at`, names.
[[nodiscard]] std::string type_named(std::string_view spelling, Span at, Source& source);

/// The indices of the immunities that are weaknesses too.
[[nodiscard]] std::vector<std::size_t> contradictions(const std::vector<std::string>& weak_to,
                                                      const std::vector<std::string>& immune_to);
[[nodiscard]] Diagnostic weak_and_immune(std::string_view type);
[[nodiscard]] Diagnostic too_many_listed_types();

/// Where the parts of a group stand that its neighbours can make suspect.
struct GroupSpans {
  Span initiative;
  std::vector<Span> weak_to;
  std::vector<Span> immune_to;
};

/// Collects groups, and checks them all together.
class Muster {
 public:
  explicit Muster(Source& source) : source_(&source) {}

  /// Groups may come in any order of their numbers.
  void add(armies::Side side, armies::Group group, GroupSpans spans);

  [[nodiscard]] const armies::Model& model() const { return model_; }
  [[nodiscard]] armies::Model finish();

 private:
  void warn_of_equal_initiatives();
  void warn_of_misspelt_types();

  Source* source_;
  armies::Model model_;
  std::array<std::vector<GroupSpans>, 2> spans_;  ///< By side.
  std::size_t listed_types_ = 0;
};

}  // namespace skirmish::grammar
