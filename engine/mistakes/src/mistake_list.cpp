#include "mistake_list.hpp"

#include <map>

#include "overrules.hpp"
#include "skirmish/armies/round.hpp"
#include "skirmish/cave/round.hpp"

namespace skirmish {

template <class Game>
void MistakeList<Game>::add(Mistake<typename Game::Rules> mistake,
                            const Deciders<typename Game::Overrule>& deciders, Shortcuts keeps) {
  const auto describe_by = [&]<class Kind>(void (*decide)(Kind&)) {
    if (decide == nullptr) {
      return false;
    }
    mistake.scope = Kind::scope;
    if (mistake.decision.empty()) {
      mistake.decision = Kind::name;
    }
    return true;
  };
  std::apply([&](auto... decide) { return (describe_by(decide) || ...); }, deciders.functions);
  mistake.breaks = rule_;
  auto overrule =
      Overrules<typename Game::Overrule>::made_of(mistake.does, deciders.functions, keeps);
  mistakes_.push_back(with_overrule(std::move(mistake), std::move(overrule)));
}

template <class Game>
MistakeTable<Game>::MistakeTable(std::initializer_list<Mistakes<Game> (*)()> lists,
                                 std::span<const std::string_view> order_of_names) {
  const auto place_of = [&](std::string_view name) {
    const auto listed = std::ranges::find(order_of_names, name) - order_of_names.begin();
    return name.empty() ? std::ssize(order_of_names) + 1 : listed;
  };
  std::multimap<std::ptrdiff_t, Mistake<typename Game::Rules>> by_place;
  for (const auto list : lists) {
    for (auto& mistake : list()) {
      const std::ptrdiff_t place = place_of(mistake.name);
      by_place.emplace(place, std::move(mistake));
    }
  }
  for (auto& [place, mistake] : by_place) {
    if (!mistake.name.empty()) {
      ++named_count_;
    }
    rows_.push_back(std::move(mistake));
  }
}

template class MistakeList<cave::Game>;
template class MistakeList<armies::Game>;
template class MistakeTable<cave::Game>;
template class MistakeTable<armies::Game>;

}  // namespace skirmish
