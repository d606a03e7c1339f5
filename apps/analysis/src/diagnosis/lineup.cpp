#include "diagnosis/lineup.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace skirmish::app {
namespace {

/// Solvers that have one bug have others more often than chance would have it.
constexpr double clustering = 1.5;
/// The weight of all single misreadings together, as `weight_of` counts.
constexpr double weight_of_lapses = 2;
constexpr int seen_if_common = 2;
constexpr int seen_if_commonest = 5;

/// Of all bugs, only so many are in the table.
template <Battle Game>
double prior_of_weight(double weight) {
  double total = 0;
  for (const auto& deviation : Game::deviations()) {
    total += weight_of(deviation);
  }
  return (1 - share_of_unknown_bugs) * weight / total;
}

/// Adds the suspect unless two of its habits change one decision.
template <Battle Game>
void line_up(std::vector<Suspect<Game>>& suspects, Habits habits) {
  const auto table = Game::deviations();
  double prior = 1 / clustering;
  for (const std::size_t habit : habits) {
    const auto decision = [&](std::size_t each) { return table[each].decision; };
    if (std::ranges::count(habits, decision(habit), decision) > 1) {
      return;
    }
    prior *= clustering * prior_of_weight<Game>(weight_of(table[habit]));
  }
  suspects.push_back({std::move(habits), {}, prior});
}

template <Battle Game>
Habits seen_at_least(int solvers) {
  Habits habits;
  for (std::size_t habit = 0; habit < Game::mistakes().size(); ++habit) {
    habits.insert(habits.end(), Game::mistakes()[habit].solvers_seen >= solvers ? 1 : 0, habit);
  }
  // A search that may stop anywhere fits too much to be one of many bugs.
  std::erase_if(habits, [](std::size_t habit) { return Game::mistakes()[habit].loose; });
  return habits;
}

}  // namespace

template <Battle Game>
typename Game::Rules Suspect<Game>::added_to(Rules rules) const {
  if (lapse) {
    return lapse->added_to(std::move(rules));
  }
  for (const Mistake<Rules>& bug : bugs()) {
    bug.commit(rules);
  }
  return rules;
}

template <Battle Game>
std::vector<Mistake<typename Game::Rules>> Suspect<Game>::bugs() const {
  std::vector<Mistake<Rules>> found;
  for (const std::size_t habit : habits) {
    found.push_back(Game::deviations()[habit]);
  }
  if (lapse) {
    found.emplace_back().decision = "reading the input";
    found.back().does = "Misreads one line of the input.";
    found.back().rule = Game::statements().front().text;
  }
  if (setting) {
    found.push_back(setting->mistake);
  }
  return found;
}

template <Battle Game>
Suspect<Game> Suspect<Game>::only(std::size_t bug) const {
  if (bug < habits.size()) {
    return {{habits[bug]}};
  }
  return {.habits = {}, .lapse = lapse, .setting = setting};
}

template <Battle Game>
Habits Suspect<Game>::in_battle() const {
  Habits some;
  std::ranges::copy_if(habits, std::back_inserter(some), [](std::size_t habit) {
    return Game::deviations()[habit].scope == MistakeScope::battle;
  });
  return some;
}

template <Battle Game>
Testimony Suspect<Game>::introduction() const {
  Testimony testimony = {.habits = habits, .prior = prior, .has_setting = setting.has_value()};
  for (const Mistake<Rules>& bug : bugs()) {
    testimony.is_named = testimony.is_named && (!bug.name.empty() || bug.number);
    if (std::ranges::count(testimony.rules, bug.breaks) == 0) {
      testimony.rules.push_back(bug.breaks);
    }
  }
  return testimony;
}

template <class Model>
std::vector<Suspect<typename Model::Game>> single_suspects(const Model& model, bool with_unnamed) {
  using Game = typename Model::Game;
  constexpr std::size_t most_actors_misread = 64;
  std::vector<Suspect<Game>> suspects;
  const std::size_t named = Game::mistakes().size();
  for (std::size_t habit = 0; habit < (with_unnamed ? Game::deviations().size() : named); ++habit) {
    line_up(suspects, {habit});
  }
  if (with_unnamed && start(model).units.size() <= most_actors_misread) {
    const auto situations = lapses_in_reading(model);
    for (const auto& [situation, lapses] : situations) {
      const double weight =
          weight_of_lapses / static_cast<double>(situations.size() * lapses.size());
      for (const Lapse<Game>& lapse : lapses) {
        suspects.push_back({{}, lapse, prior_of_weight<Game>(weight)});
      }
    }
  }
  return suspects;
}

template <Battle Game>
Suspect<Game> with_setting(Suspect<Game> suspect, SettingFit<Game> setting) {
  const double of_the_rest = suspect.habits.empty() ? 1 : clustering * suspect.prior;
  suspect.prior = of_the_rest * prior_of_weight<Game>(setting.weight);
  suspect.setting = std::move(setting);
  return suspect;
}

template <Battle Game>
std::vector<Suspect<Game>> paired_suspects() {
  std::vector<Suspect<Game>> suspects;
  for (std::size_t second = 0; second < Game::mistakes().size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      line_up(suspects, {first, second});
    }
  }
  return suspects;
}

template <Battle Game>
std::vector<Suspect<Game>> unlikely_suspects() {
  std::vector<Suspect<Game>> suspects;
  const Habits common = seen_at_least<Game>(seen_if_common);
  for (std::size_t third = 0; third < common.size(); ++third) {
    for (std::size_t second = 0; second < third; ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        line_up(suspects, {common[first], common[second], common[third]});
      }
    }
  }
  for (const std::size_t commonest : seen_at_least<Game>(seen_if_commonest)) {
    for (std::size_t habit = Game::mistakes().size(); habit < Game::deviations().size(); ++habit) {
      line_up(suspects, {commonest, habit});
    }
  }
  return suspects;
}

template struct Suspect<cave::Game>;
template struct Suspect<armies::Game>;
template std::vector<Suspect<cave::Game>> single_suspects(const cave::Model&, bool);
template std::vector<Suspect<armies::Game>> single_suspects(const armies::Model&, bool);
template Suspect<cave::Game> with_setting(Suspect<cave::Game>, SettingFit<cave::Game>);
template Suspect<armies::Game> with_setting(Suspect<armies::Game>, SettingFit<armies::Game>);
template std::vector<Suspect<cave::Game>> paired_suspects();
template std::vector<Suspect<armies::Game>> paired_suspects();
template std::vector<Suspect<cave::Game>> unlikely_suspects();
template std::vector<Suspect<armies::Game>> unlikely_suspects();

}  // namespace skirmish::app
