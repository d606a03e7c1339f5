// The armies' rules in words, and the alternatives at each decision.

#include "skirmish/armies/decisions.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <string>

#include "armies/variant_round.hpp"

namespace skirmish::armies {
namespace {

using Order = std::vector<const Combatant*>;

/// The order with one group moved up to stand before another.
Order with_overtaking(Order order, std::size_t overtaken, std::size_t mover) {
  const auto at = [&](std::size_t place) {
    return order.begin() + static_cast<std::ptrdiff_t>(place);
  };
  std::rotate(at(overtaken), at(mover), at(mover + 1));
  return order;
}

/// The group with one trait, or one whole clause, lost; or with a trait of the other kind.
std::vector<Group> misreadings_of(const Group& group) {
  std::vector<Group> groups;
  for (const auto& [clause, other] : {std::pair(&Group::weak_to, &Group::immune_to),
                                      std::pair(&Group::immune_to, &Group::weak_to)}) {
    for (const std::string& type : group.*clause) {
      std::erase(groups.emplace_back(group).*clause, type);
      groups.push_back(groups.back());
      (groups.back().*other).push_back(type);
    }
    if ((group.*clause).size() > 1) {
      (groups.emplace_back(group).*clause).clear();
    }
  }
  return groups;
}

}  // namespace

std::span<const RuleStatement> Game::statements() {
  static constexpr auto all = std::to_array<RuleStatement>({
      {Rule::reading,
       "Every line is a group. Its parenthesis may be missing, and may hold weaknesses, immunities "
       "or both, in either order, each with any number of types."},
      {Rule::choosing_order,
       "Groups choose by falling effective power, which is units times damage, and then by falling "
       "initiative."},
      {Rule::eligible_targets,
       "A group may choose any living enemy that nobody has chosen yet and that would take more "
       "than 0 damage, whether or not a unit would die."},
      {Rule::target,
       "A group chooses the enemy that would take the most damage; on a tie, the one with the "
       "larger effective power, and then the higher initiative."},
      {Rule::attack_order, "Groups attack by falling initiative, across both armies."},
      {Rule::damage,
       "An attack deals the units that the group has at that moment times its damage: doubled on "
       "a weakness, and 0 on an immunity."},
      {Rule::kills,
       "The defender loses the damage divided by its hit points, rounded down. Nothing is carried "
       "over."},
      {Rule::death, "A group with no units left is gone at once, and does not attack."},
      {Rule::ending,
       "The battle ends when an army has no units left, or in a stalemate, which nobody wins, "
       "after a round in which no unit of either army died."},
      {Rule::score, "The answer is the number of units that the winning army has left."},
      {Rule::search,
       "Part 2 is the number of units left at the least boost at which the immune system wins. The "
       "boost is added to the damage of each of its groups."},
  });
  return all;
}

Reading::Alternatives Reading::alternatives() const {
  Alternatives others;
  for (const Side side : Game::sides) {
    for (std::size_t index = 0; index < choice.army(side).size(); ++index) {
      const Group& group = choice.army(side)[index];
      std::erase(others.emplace_back(Alternative<Model>{choice}).choice.army(side), group);
      for (Group& misread : misreadings_of(group)) {
        others.emplace_back(Alternative<Model>{choice, 1}).choice.army(side)[index] =
            std::move(misread);
      }
    }
  }
  return others;
}

ChoosingOrder::Alternatives ChoosingOrder::alternatives() const {
  // The armies choose among different groups, so only the order within each matters.
  Alternatives others;
  std::array<std::optional<std::size_t>, 2> before;
  for (std::size_t place = 0; place < choice.size(); ++place) {
    auto& earlier = before.at(static_cast<std::size_t>(choice[place]->id.side));
    if (earlier) {
      others.push_back({with_overtaking(choice, *earlier, place),
                        choice[*earlier]->rank == choice[place]->rank ? 1 : 0});
    }
    earlier = place;
  }
  return others;
}

Target::Alternatives Target::alternatives() const {
  Alternatives others;
  const auto chosen = std::ranges::find(prospects, choice, &Prospect::group);
  for (const Prospect& prospect : prospects) {
    if (prospect.group != choice) {
      others.push_back(
          {prospect.group, chosen == prospects.end() ? 0 : ties_between(*chosen, prospect)});
    }
  }
  return others;
}

AttackOrder::Alternatives AttackOrder::alternatives() const {
  // The order of two attacks matters only if one falls on the other's attacker.
  Alternatives others;
  for (std::size_t later = 1; later < choice.size(); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      if (choice[earlier]->target == choice[later] || choice[later]->target == choice[earlier]) {
        others.push_back({with_overtaking(choice, earlier, later)});
      }
    }
  }
  return others;
}

DeadAttack::Alternatives DeadAttack::alternatives() const {
  return {{actor.units_at_selection}, {actor.units}};
}

Damage::Alternatives Damage::alternatives() const {
  Alternatives others;
  for (const Force other : {Force{actor.units_at_selection, choice.unit_damage, choice.multiplier},
                            Force{choice.units, actor.written->damage, choice.multiplier},
                            Force{choice.units, choice.unit_damage, 1}}) {
    if (other != choice) {
      others.push_back({other});
    }
  }
  return others;
}

Kills::Alternatives Kills::alternatives() const {
  const bool is_exact = damage % actor.target->written->hit_points == 0;
  return damage <= 0 ? Alternatives{}
                     : Alternatives{{choice + (is_exact ? -1 : 1), is_exact ? 1 : 0}};
}

Sum::Alternatives Sum::alternatives() const {
  Alternatives others;
  for (const std::int64_t units : last.units) {
    if (units > 0) {
      others.push_back({choice - units});
    }
  }
  return others;
}

}  // namespace skirmish::armies
