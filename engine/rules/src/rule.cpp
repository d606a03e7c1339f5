#include "skirmish/rule.hpp"

#include <array>
#include <cstddef>

namespace skirmish {

std::string_view name_of(Rule rule) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"reading", "turn-order", "when-to-move", "obstacles", "destination", "step", "victim",
       "choosing-order", "eligible-targets", "target", "attack-order", "damage", "kills", "death",
       "ending", "score", "search"});
  return names.at(static_cast<std::size_t>(rule));
}

}  // namespace skirmish
