#include "armies/wrong_ways.hpp"

#include <functional>
#include <utility>

namespace skirmish::armies::wrong {
namespace {

std::vector<Group*> groups_of(Model& model) {
  std::vector<Group*> groups;
  for (const Side side : Game::sides) {
    for (Group& group : model.army(side)) {
      groups.push_back(&group);
    }
  }
  return groups;
}

void misread_traits(Group& group, Fate (*fate_of)(Trait)) {
  const bool has_both = !group.weak_to.empty() && !group.immune_to.empty();
  const Group written = group;
  group.weak_to.clear();
  group.immune_to.clear();
  for (const bool is_weakness : {true, false}) {
    const auto& types = is_weakness ? written.weak_to : written.immune_to;
    const bool leads = is_weakness != written.layout.immunities_first;
    for (std::size_t place = 0; place < types.size(); ++place) {
      const Fate fate = fate_of(
          {is_weakness, !has_both || leads, !has_both || !leads, place, place + 1 == types.size()});
      if (fate != Fate::lost) {
        (is_weakness == (fate == Fate::kept) ? group.weak_to : group.immune_to)
            .push_back(types[place]);
      }
    }
  }
}

}  // namespace

void misreads_traits(Model& model, Fate (*fate_of)(Trait)) {
  for (Group* group : groups_of(model)) {
    misread_traits(*group, fate_of);
  }
}

void loses_groups(Model& model, bool (*is_lost)(const Group&, const std::vector<Group>&)) {
  for (const Side side : Game::sides) {
    const std::vector<Group> army = model.army(side);
    std::erase_if(model.army(side), [&](const Group& group) { return is_lost(group, army); });
  }
}

void leaks(Model& model, void (*edit)(Group&, const Group&)) {
  const std::vector<Group*> groups = groups_of(model);
  for (std::size_t index = 1; index < groups.size(); ++index) {
    edit(*groups[index], *groups[index - 1]);
  }
}

void inherits(Group& group, const Group& other, std::vector<std::string> Group::* clause) {
  for (const std::string& type : other.*clause) {
    if (std::ranges::count(group.weak_to, type) + std::ranges::count(group.immune_to, type) == 0) {
      (group.*clause).push_back(type);
    }
  }
}

void compares_initiative_as_text(Reading& reading) {
  const std::vector<Group*> groups = groups_of(reading.choice);
  std::vector<std::string> texts;
  texts.reserve(groups.size());
  for (const Group* group : groups) {
    texts.push_back(std::to_string(group->initiative));
  }
  std::ranges::sort(texts);
  for (Group* group : groups) {
    group->initiative =
        std::ranges::lower_bound(texts, std::to_string(group->initiative)) - texts.begin() + 1;
  }
}

void sorts(std::vector<const Combatant*>& order, Ranking first, Ranking second) {
  std::ranges::sort(order, std::greater{}, [&](const Combatant* group) {
    return std::tuple(first(*group), second(*group), high_initiative(*group));
  });
}

void chooses(Target& target, Power (*worth)(const Prospect&, const Combatant&), Ranking first,
             Ranking second) {
  target.choice = std::ranges::max_element(target.prospects, {}, [&](const Prospect& each) {
                    return std::tuple(worth(each, target.actor), first(*each.group),
                                      second(*each.group), high_initiative(*each.group));
                  })->group;
}

}  // namespace skirmish::armies::wrong
