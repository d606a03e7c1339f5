#include "skirmish/decision.hpp"

#include <algorithm>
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

StoppingPoint::Alternatives StoppingPoint::alternatives() const {
  constexpr std::int64_t reach = 12;
  Alternatives others;
  for (std::int64_t other = std::max(first, choice.value_or(first) - reach);
       choice && other <= std::min(last, *choice + reach); ++other) {
    if (other != *choice) {
      others.push_back({other});
    }
  }
  return others;
}

}  // namespace skirmish
