#include "armies/roster.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <string>
#include <string_view>

#include "require.hpp"

namespace skirmish::armies {
namespace {

using TypeNumbers = std::map<std::string_view, std::size_t>;

void encode(const std::vector<std::string>& types, const TypeNumbers& numbers, std::uint64_t& mask,
            std::vector<std::size_t>& more) {
  for (const std::string& type : types) {
    const auto dealt = numbers.find(type);
    if (dealt == numbers.end()) {
      continue;
    }
    if (dealt->second < Traits::types_in_mask) {
      mask |= std::uint64_t{1} << dealt->second;
    } else {
      more.push_back(dealt->second);
    }
  }
  std::ranges::sort(more);
}

}  // namespace

int Traits::multiplier_past_masks(std::size_t dealt) const {
  if (is_immune_to(dealt)) {
    return 0;
  }
  return is_weak_to(dealt) ? 2 : 1;
}

Roster::Roster(const Model& model) : immune_count(model.immune_system.size()) {
  groups.reserve(immune_count + model.infection.size());
  groups.insert(groups.end(), model.immune_system.begin(), model.immune_system.end());
  groups.insert(groups.end(), model.infection.begin(), model.infection.end());

  TypeNumbers numbers;
  for (const Group& group : groups) {
    numbers.try_emplace(group.damage_type, numbers.size());
  }
  type_count = numbers.size();

  traits.resize(size());
  for (Slot slot = 0; slot < size(); ++slot) {
    const Group& group = groups[slot];
    Traits& its = traits[slot];
    its.side = slot < immune_count ? Side::immune_system : Side::infection;
    its.hit_points = group.hit_points;
    its.damage = group.damage;
    its.type = numbers.at(group.damage_type);
    encode(group.weak_to, numbers, its.weak_mask, its.more_weak);
    encode(group.immune_to, numbers, its.immune_mask, its.more_immune);
    const auto is_immune = [&](std::size_t type) { return its.is_immune_to(type); };
    require(
        (its.weak_mask & its.immune_mask) == 0 && std::ranges::none_of(its.more_weak, is_immune),
        "a group cannot be both weak and immune to a type");
  }

  by_seniority.resize(size());
  std::iota(by_seniority.begin(), by_seniority.end(), Slot{0});
  std::ranges::sort(by_seniority, {},
                    [&](Slot slot) { return std::pair(-groups[slot].initiative, slot); });
  for (std::size_t place = 0; place < size(); ++place) {
    traits[by_seniority[place]].seniority = place;
  }
}

std::int64_t Roster::max_boost() const {
  std::int64_t most = 0;
  for (Slot slot = 0; slot < immune_count; ++slot) {
    most = std::max(most, traits[slot].damage);
  }
  return max_damage - most;
}

}  // namespace skirmish::armies
