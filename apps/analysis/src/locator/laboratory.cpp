#include "locator/laboratory.hpp"

#include <algorithm>
#include <utility>

#include "locator/lapses.hpp"
#include "locator/probes.hpp"
#include "skirmish/settings.hpp"

namespace skirmish::app {

template <Battle Game>
Laboratory<Game>::Laboratory() {
  for (const auto& deviation : Game::deviations()) {
    add(deviation);
  }
}

template <Battle Game>
std::size_t Laboratory<Game>::add(Mistake<Rules> mistake) {
  habits_.push_back({mistake.breaks, mistake.decision, weight_of(mistake), !mistake.name.empty()});
  mistakes_.push_back(std::move(mistake));
  return mistakes_.size() - 1;
}

template <Battle Game>
void Laboratory<Game>::fix_advantage(std::size_t part, std::int64_t advantage) {
  fixed_.at(part) = mistake_of<Game>(Setting::fixed_advantage, advantage);
  for (Probe& probe : probes_) {
    probe.answers.at(part).clear();
    probe.lapses.at(part).clear();
  }
}

template <Battle Game>
typename Game::Rules Laboratory<Game>::rules_for(const Habits& habits, std::size_t part) const {
  Rules rules;
  for (const std::size_t habit : habits) {
    mistakes_[habit].commit(rules);
  }
  if (part == 0 && is_fixed(part)) {
    return with_advantage(rules, fixed_[0]->number.value());
  }
  if (is_fixed(part)) {
    fixed_[1]->commit(rules);
  }
  return rules;
}

template <Battle Game>
std::size_t Laboratory<Game>::add(Model model) {
  const auto known = std::ranges::find(probes_, model, &Probe::model);
  const auto number = static_cast<std::size_t>(known - probes_.begin());
  if (known == probes_.end()) {
    probes_.push_back({std::move(model)});
  }
  return number;
}

template <Battle Game>
int Laboratory<Game>::size_of(std::size_t probe) const {
  return bulk_of(model(probe));
}

template <Battle Game>
SolverOptions Laboratory<Game>::limits(std::size_t probe, std::size_t part) {
  std::optional<Patience>& patience = probes_[probe].patience;
  if (!patience) {
    const auto least = Solver(model(probe)).part2();
    patience.emplace(model(probe), least ? least->advantage : 0, SolverOptions{});
  }
  return patience->limits(part);
}

template <Battle Game>
Number Laboratory<Game>::answer(std::size_t probe, const Habits& habits, std::size_t part) {
  const auto [entry, is_new] = probes_[probe].answers.at(part).try_emplace(habits);
  if (is_new) {
    entry->second = predict(model(probe), rules_for(habits, part), part,
                            habits.empty() ? SolverOptions{} : limits(probe, part));
  }
  return entry->second;
}

template <Battle Game>
template <class Hear>
void Laboratory<Game>::try_lapses(std::size_t probe, const Habits& habits, std::size_t part,
                                  std::size_t samples, const Hear& hear) {
  const Rules rules = rules_for(habits, part);
  const auto sample = [&](const std::vector<Occasions<Game>>& all, const auto& answer_under) {
    for (const auto& [situation, lapses] : all) {
      // Any trait may be the one that is misread, and any advantage the one that is reported.
      const bool wants_all = situation.rule == Rule::reading || situation.rule == Rule::search;
      const std::size_t count = std::min(lapses.size(), wants_all ? 3 * samples : samples);
      for (std::size_t index = 0; index < count; ++index) {
        const Rules lapsed = lapses[index * lapses.size() / count].added_to(rules);
        hear(situation, lapses.size(), lapsed, answer_under(lapsed));
      }
    }
  };
  if (!answer(probe, habits, part)) {
    return;
  }
  if (part == 0 || is_fixed(part)) {
    const Rules battle = part == 0 ? rules : with_advantage(rules, fixed_[1]->number.value());
    sample(lapses_in_battle(model(probe), battle, limits(probe, 1)), [&](const Rules& lapsed) {
      return predict(model(probe), lapsed, part, limits(probe, part));
    });
    return;
  }
  // In part 2 a lapse falls in the winning battle. If that is lost, the next win is reported.
  SolverOptions generous = limits(probe, 1);
  generous.budget *= 4;
  Solver solver(model(probe), generous);
  const std::int64_t least = solver.part2(rules).value().advantage;
  constexpr std::int64_t next_win_within = 8;
  const auto later = solver.wins(least + 1, least + next_win_within, rules);
  sample(lapses_in_search(solver, rules),
         [&](const Rules& lapsed) { return solver.part2(lapsed).value().answer; });
  sample(lapses_in_battle(model(probe), with_advantage(rules, least), limits(probe, 1)),
         [&](const Rules& lapsed) -> Number {
           try {
             const auto wins = Solver(model(probe), limits(probe, 1)).wins(least, least, lapsed);
             return wins.empty() && later.empty() ? std::nullopt
                                                  : (wins.empty() ? later : wins).front().answer;
           } catch (const LimitReached&) {
             return std::nullopt;
           }
         });
}

template <Battle Game>
std::span<const LapseResults> Laboratory<Game>::lapses(std::size_t probe, const Habits& habits,
                                                       std::size_t part, std::size_t samples) {
  const auto [entry, is_new] = probes_[probe].lapses.at(part).try_emplace({habits, samples});
  std::vector<LapseResults>& results = entry->second;
  const auto record = [&](const Situation& situation, std::size_t occasions, const Rules& /*rules*/,
                          Number lapsed) {
    if (results.empty() || results.back().situation != situation) {
      results.push_back({situation, occasions, 0, {}});
    }
    ++results.back().tried;
    if (lapsed != answer(probe, habits, part)) {
      results.back().answers.push_back(lapsed);
    }
  };
  try {
    if (is_new) {
      try_lapses(probe, habits, part, samples, record);
    }
  } catch (const LimitReached&) {
    results.clear();  // These habits make the battle too long to look into.
  }
  return results;
}

template <Battle Game>
std::optional<typename Game::Rules> Laboratory<Game>::lapse_giving(std::size_t probe,
                                                                   const Habits& habits,
                                                                   std::size_t part, Rule rule,
                                                                   Number wanted) {
  std::optional<Rules> found;
  try {
    try_lapses(probe, habits, part, thorough_samples,
               [&](const Situation& situation, std::size_t, const Rules& rules, Number lapsed) {
                 if (!found && situation.rule == rule && lapsed == wanted) {
                   found = rules;
                 }
               });
  } catch (const LimitReached&) {
    return found;
  }
  return found;
}

template class Laboratory<cave::Game>;
template class Laboratory<armies::Game>;

}  // namespace skirmish::app
