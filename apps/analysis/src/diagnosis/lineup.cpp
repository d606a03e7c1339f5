#include "diagnosis/lineup.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace skirmish::app {
namespace {

/// Solvers that have one bug have others more often than chance would have it.
constexpr double clustering_of_bugs = 1.5;
/// The weight of all single misreadings together, as `weight_of` counts.
constexpr double weight_of_misreadings = 2;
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

/// Adds the suspect unless two of its mistakes change one decision.
template <Battle Game>
void line_up(std::vector<Suspect<Game>>& suspects, MistakeSet mistakes) {
  const auto table = Game::deviations();
  double prior = 1 / clustering_of_bugs;
  for (const std::size_t mistake : mistakes) {
    const auto decision = [&](std::size_t each) { return table[each].decision; };
    if (std::ranges::count(mistakes, decision(mistake), decision) > 1) {
      return;
    }
    prior *= clustering_of_bugs * prior_of_weight<Game>(weight_of(table[mistake]));
  }
  suspects.push_back({std::move(mistakes), {}, prior});
}

template <Battle Game>
MistakeSet seen_at_least(int solvers) {
  MistakeSet mistakes;
  for (std::size_t mistake = 0; mistake < Game::mistakes().size(); ++mistake) {
    mistakes.insert(mistakes.end(), Game::mistakes()[mistake].solvers_seen >= solvers ? 1 : 0,
                    mistake);
  }
  // A search that may stop anywhere fits too much to be one of many bugs.
  std::erase_if(mistakes, [](std::size_t mistake) { return Game::mistakes()[mistake].loose; });
  return mistakes;
}

}  // namespace

template <Battle Game>
typename Game::Rules Suspect<Game>::added_to(Rules rules) const {
  if (one_off) {
    return with_one_off(std::move(rules), *one_off);
  }
  for (const Mistake<Rules>& bug : bugs()) {
    bug.commit(rules);
  }
  return rules;
}

template <Battle Game>
std::vector<Mistake<typename Game::Rules>> Suspect<Game>::bugs() const {
  std::vector<Mistake<Rules>> found;
  for (const std::size_t mistake : mistakes) {
    found.push_back(Game::deviations()[mistake]);
  }
  if (one_off) {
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
  if (bug < mistakes.size()) {
    return {{mistakes[bug]}};
  }
  return {.mistakes = {}, .one_off = one_off, .setting = setting};
}

template <Battle Game>
MistakeSet Suspect<Game>::in_battle() const {
  MistakeSet some;
  std::ranges::copy_if(mistakes, std::back_inserter(some), [](std::size_t mistake) {
    return Game::deviations()[mistake].scope == MistakeScope::battle;
  });
  return some;
}

template <Battle Game>
Testimony Suspect<Game>::introduction() const {
  Testimony testimony = {.mistakes = mistakes, .prior = prior, .has_setting = setting.has_value()};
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
  for (std::size_t mistake = 0; mistake < (with_unnamed ? Game::deviations().size() : named);
       ++mistake) {
    line_up(suspects, {mistake});
  }
  if (with_unnamed && start(model).units.size() <= most_actors_misread) {
    for (const OneOff& one_off : one_offs_in_reading(model)) {
      suspects.push_back(
          {{}, one_off, prior_of_weight<Game>(weight_of_misreadings * one_off.share)});
    }
  }
  return suspects;
}

template <Battle Game>
Suspect<Game> with_setting(Suspect<Game> suspect, SettingFit<Game> setting) {
  const double of_the_rest = suspect.mistakes.empty() ? 1 : clustering_of_bugs * suspect.prior;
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
  const MistakeSet common = seen_at_least<Game>(seen_if_common);
  for (std::size_t third = 0; third < common.size(); ++third) {
    for (std::size_t second = 0; second < third; ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        line_up(suspects, {common[first], common[second], common[third]});
      }
    }
  }
  for (const std::size_t commonest : seen_at_least<Game>(seen_if_commonest)) {
    for (std::size_t mistake = Game::mistakes().size(); mistake < Game::deviations().size();
         ++mistake) {
      line_up(suspects, {commonest, mistake});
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
