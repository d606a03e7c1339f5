#include "armies/plans.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace skirmish::armies {
namespace {

constexpr std::size_t most_groups_in_plans = 200'000;

bool is_living(const Combatant& group) { return group.units > 0; }

bool is_ahead(const Combatant& one, const Combatant& other) {
  return one.id.side != other.id.side ? one.id.side < other.id.side : one.rank > other.rank;
}

}  // namespace

Plans::Found Plans::find(std::span<const Combatant> groups, bool have_groups_changed) {
  if (groups.size() > std::numeric_limits<char16_t>::max()) {
    return {};
  }
  if (have_groups_changed) {
    list_living(groups);
  }
  const Change change = reorder(groups);
  if (change == Change::none && current_ != nullptr) {
    return {current_, Age::current};
  }
  current_ = nullptr;
  if (change == Change::tie) {
    return {};
  }
  if (known_.size() * groups.size() > most_groups_in_plans) {
    known_.clear();
  }
  const auto [entry, is_new] = known_.try_emplace(order_);
  current_ = &entry->second;
  return {current_, is_new ? Age::blank : Age::earlier};
}

void Plans::list_living(std::span<const Combatant> groups) {
  current_ = nullptr;
  const auto is_dead = [&](char16_t slot) { return !is_living(groups[slot]); };
  std::erase_if(order_, is_dead);
  if (std::cmp_not_equal(std::ranges::count_if(groups, is_living), order_.size())) {
    order_.resize(groups.size());
    std::iota(order_.begin(), order_.end(), char16_t{0});
    std::erase_if(order_, is_dead);
    std::ranges::sort(order_, is_ahead,
                      [&](char16_t slot) -> const Combatant& { return groups[slot]; });
  }
}

/// An insertion sort, since few groups are passed in a round. A rank of 0 ties with the dead.
Plans::Change Plans::reorder(std::span<const Combatant> groups) {
  Change change = Change::none;
  for (std::size_t next = 0; next < order_.size(); ++next) {
    const Combatant& group = groups[order_[next]];
    for (std::size_t at = next; at > 0 && !is_ahead(groups[order_[at - 1]], group); --at) {
      if (!is_ahead(group, groups[order_[at - 1]])) {
        return Change::tie;
      }
      std::swap(order_[at - 1], order_[at]);
      change = Change::order;
    }
    if (group.rank <= 0) {
      return Change::tie;
    }
  }
  return change;
}

}  // namespace skirmish::armies
