#include "skirmish/decision.hpp"

#include <algorithm>

namespace skirmish {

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
