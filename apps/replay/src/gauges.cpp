#include "replay/gauges.hpp"

#include <algorithm>

namespace skirmish::app {

std::string describe_stride(std::int64_t stride) {
  return stride > 1 ? formatted("thinned to one round in {}", stride) : "";
}

std::vector<std::int64_t> units_by_group(const armies::Model& first, const armies::Model& now,
                                         armies::Side side) {
  const std::vector<armies::Group>& living = now.army(side);
  std::vector<std::int64_t> units;
  units.reserve(first.army(side).size());
  for (const armies::Group& group : first.army(side)) {
    const auto found = std::ranges::lower_bound(living, group.number, {}, &armies::Group::number);
    units.push_back(found != living.end() && found->number == group.number ? found->units : 0);
  }
  return units;
}

std::int64_t largest_group(const armies::Model& model) {
  std::int64_t largest = 1;
  for (const armies::Side side : armies::Game::sides) {
    for (const armies::Group& group : model.army(side)) {
      largest = std::max(largest, group.units);
    }
  }
  return largest;
}

int share_of(int whole, std::int64_t value, std::int64_t most) {
  return most > 0 ? static_cast<int>(((armies::Power{whole} * value) + most - 1) / most) : 0;
}

}  // namespace skirmish::app
