#include "log/amendments.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace skirmish::logs {
namespace {

constexpr std::size_t most_slips = 20'000;

/// The rules, with an overrule that changes nothing and notes what else could have been decided.
template <Battle Game>
typename Game::Rules watched(typename Game::Rules rules, std::vector<Amendment<Game>>& slips) {
  rules.overrules.emplace_back("", [&slips]<class Kind>(Kind& decision) {
    if constexpr (Kind::scope == MistakeScope::battle) {
      const auto alternatives =
          slips.size() < most_slips ? decision.alternatives() : typename Kind::Alternatives();
      for (std::size_t index = 0; index < alternatives.size(); ++index) {
        const auto slip = [index, moment = decision.moment](Kind& same) {
          auto again = same.moment == moment ? same.alternatives() : typename Kind::Alternatives();
          if (index < again.size()) {
            same.choice = std::move(again[index].choice);
          }
        };
        slips.push_back({Kind::rule,
                         nullptr,
                         {typename Game::Overrule(std::string(Kind::name), slip)},
                         alternatives[index].ties > 0});
      }
    }
  });
  return rules;
}

}  // namespace

template <Battle Game>
std::vector<Amendment<Game>> standing_amendments(const typename Game::Model& model) {
  std::vector<Amendment<Game>> all;
  for (const auto& habit : Game::deviations()) {
    if (habit.scope == MistakeScope::battle || habit.scope == MistakeScope::score) {
      all.push_back({habit.breaks, &habit});
    }
  }
  std::ranges::stable_sort(all, std::greater(), [](const Amendment<Game>& each) {
    return std::tuple(each.is_named(), !each.habit->loose, each.habit->solvers_seen);
  });
  static_cast<void>(start(model, watched<Game>({}, all)));
  return all;
}

template <Battle Game>
std::vector<Amendment<Game>> slips_from(const typename Game::State& state,
                                        const typename Game::Rules& rules) {
  std::vector<Amendment<Game>> slips;
  static_cast<void>(step(state, watched<Game>(rules, slips)));
  return slips;
}

template std::vector<Amendment<cave::Game>> standing_amendments<cave::Game>(const cave::Model&);
template std::vector<Amendment<armies::Game>> standing_amendments<armies::Game>(
    const armies::Model&);
template std::vector<Amendment<cave::Game>> slips_from<cave::Game>(const cave::State&,
                                                                   const cave::Rules&);
template std::vector<Amendment<armies::Game>> slips_from<armies::Game>(const armies::State&,
                                                                       const armies::Rules&);

}  // namespace skirmish::logs
