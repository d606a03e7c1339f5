#pragma once

// What makes well-formed armies look mistyped, or badly copied.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "skirmish/armies/model.hpp"
#include "skirmish/diagnostic.hpp"

namespace skirmish::grammar {

enum class GroupPart : std::uint8_t { weakness, immunity, damage_type, initiative };

/// A word or a number of a model, which each reader can find again in its own format.
struct GroupPlace {
  armies::Side side = armies::Side::immune_system;
  std::size_t group = 0;  ///< An index into the army.
  GroupPart part = GroupPart::initiative;
  std::size_t item = 0;  ///< An index into the weaknesses or the immunities.
};

struct Suspicion {
  GroupPlace place;
  Diagnostic diagnostic;
};

/// For JSON or a rule's fragment, which may hold any armies. These are only warnings.
[[nodiscard]] std::vector<Suspicion> suspicions_of_model(const armies::Model& model);

/// For a whole text, which is probably somebody's copy of their input. Neither army may be empty.
[[nodiscard]] std::vector<Suspicion> suspicions_of_text(const armies::Model& model);

}  // namespace skirmish::grammar
