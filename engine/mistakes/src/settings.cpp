#include "skirmish/settings.hpp"

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <string>
#include <utility>

#include "mistake_list.hpp"
#include "overrules.hpp"
#include "require.hpp"

namespace skirmish {
namespace {

/// Such as "1,000 rounds".
std::string rounds_in_words(std::int64_t rounds) {
  constexpr std::size_t digits_in_a_group = 3;
  std::string text = std::to_string(rounds);
  for (std::size_t at = text.size(); at > digits_in_a_group;) {
    at -= digits_in_a_group;
    text.insert(at, 1, ',');
  }
  return text + (rounds == 1 ? " round" : " rounds");
}

bool ends_within(const cave::Verdict& verdict, std::int64_t rounds) {
  return verdict.last.rounds + (verdict.last.cut_short ? 1 : 0) <= rounds;
}
bool ends_within(const armies::Verdict& verdict, std::int64_t rounds) {
  return verdict.last.rounds <= rounds;
}

struct FightsOneBattle {
  std::int64_t advantage = 0;
  /// With no search to go on with, a solver of the armies counts all who are left.
  bool scores_a_stalemate = false;

  void operator()(FixedAdvantage& fixed) const { fixed.choice = advantage; }
  void operator()(ReportedAnswer& report) const {
    if (scores_a_stalemate && report.is_stalemate) {
      report.choice = report.remaining;
    }
  }
};

template <Battle Game>
class SettingMistakes {
 public:
  using Result = Mistake<typename Game::Rules>;

  static Result fixed_advantage(std::int64_t advantage) {
    return made_of<FixedAdvantage>(
        {.decision = StoppingPoint::name,
         .does =
             "Fights one battle for part 2, at " + in_words(advantage) + ", and does not search.",
         .remedy = "Try " + every_advantage() + ", and stop at the first win. The number " +
                   std::to_string(advantage) + " can only be right for some inputs.",
         .breaks = Rule::search,
         .number = checked(advantage)},
        FightsOneBattle{.advantage = advantage, .scores_a_stalemate = !is_cave});
  }

  static Result search_start(std::int64_t first) {
    return made_of<SearchRange>(
        {.decision = is_cave ? "first power" : "first boost",
         .does = "Starts the search of part 2 at " + in_words(first) + ".",
         .remedy = "Try " + every_advantage() + ", not from " + std::to_string(first) + ".",
         .breaks = Rule::search,
         .number = checked(first)},
        [first](SearchRange& range) { range.choice.first = first; });
  }

  static Result search_end(std::int64_t last) {
    return made_of<SearchRange>(
        {.decision = is_cave ? "last power" : "last boost",
         .does = "Ends the search of part 2 at " + in_words(last) + ", won or not.",
         .remedy = "Go on past " + std::to_string(last) + ", until a battle is won.",
         .breaks = Rule::search,
         .number = checked(last)},
        [last](SearchRange& range) { range.choice.last = std::min(range.choice.last, last); });
  }

  static Result round_limit(std::int64_t rounds) {
    return made_of<RoundLimit>(limit_of("Stops every battle", rounds),
                               [rounds](RoundLimit& limit) { limit.choice = rounds; });
  }

  static Result trial_round_limit(std::int64_t rounds) {
    return made_of<Verdict>(
        limit_of("Stops the battles of part 2", rounds),
        [rounds](Verdict& verdict) { verdict.choice &= ends_within(verdict, rounds); });
  }

 private:
  static constexpr bool is_cave = std::same_as<Game, cave::Game>;
  using Verdict = std::conditional_t<is_cave, cave::Verdict, armies::Verdict>;
  using Overrule = typename Game::Overrule;

  static std::string in_words(std::int64_t advantage) {
    return (is_cave ? "attack power " : "boost ") + std::to_string(advantage);
  }

  static std::string every_advantage() {
    return is_cave ? "every attack power in turn, from 4" : "every boost in turn, from 0";
  }

  static std::int64_t checked(std::int64_t advantage) {
    require_within(advantage, Game::least_advantage, Game::greatest_advantage,
                   is_cave ? "the elves' attack power" : "the boost");
    return advantage;
  }

  static Result limit_of(const std::string& stops_battles, std::int64_t rounds) {
    require(rounds >= 1, "a limit on rounds must be 1 or more");
    return {.decision = RoundLimit::name,
            .does = stops_battles + " after " + rounds_in_words(rounds) + ", finished or not.",
            .remedy = "Take out the limit of " + rounds_in_words(rounds) + ". " +
                      (is_cave ? "Fight until a unit finds no enemy."
                               : "To catch a stalemate, stop after a round in which no unit died."),
            .breaks = Rule::ending,
            .number = rounds};
  }

  /// A setting changes no move and no blow, so every shortcut of the search holds under it.
  template <class Kind, class Decide>
  static Result made_of(Result mistake, const Decide& decide) {
    mistake.scope = Kind::scope;
    const Overrule overrule(mistake.does, decide);
    return with_overrule(std::move(mistake), Overrules<Overrule>::keeping(overrule, shortcut::all));
  }
};

}  // namespace

template <Battle Game>
Mistake<typename Game::Rules> mistake_of(Setting setting, std::int64_t number) {
  switch (setting) {
    case Setting::fixed_advantage:
      return SettingMistakes<Game>::fixed_advantage(number);
    case Setting::search_start:
      return SettingMistakes<Game>::search_start(number);
    case Setting::search_end:
      return SettingMistakes<Game>::search_end(number);
    case Setting::round_limit:
      return SettingMistakes<Game>::round_limit(number);
    case Setting::trial_round_limit:
      break;
  }
  return SettingMistakes<Game>::trial_round_limit(number);
}

template Mistake<cave::Rules> mistake_of<cave::Game>(Setting, std::int64_t);
template Mistake<armies::Rules> mistake_of<armies::Game>(Setting, std::int64_t);

}  // namespace skirmish
