#include "search/predictions.hpp"

#include <algorithm>
#include <utility>

#include "inputs/probes.hpp"
#include "search/one_offs.hpp"
#include "skirmish/settings.hpp"

namespace skirmish::app {

template <Battle Game>
void Predictions<Game>::fix_advantage(std::size_t part, std::int64_t advantage) {
  fixed_.at(part) = mistake_of<Game>(Setting::fixed_advantage, advantage);
  for (Probe& probe : probes_) {
    probe.answers.at(part).clear();
    probe.one_offs.at(part).clear();
  }
}

template <Battle Game>
typename Game::Rules Predictions<Game>::rules_for(const MistakeSet& given, std::size_t part) const {
  Rules rules = catalogue_.rules_with({given});
  if (part == 0 && is_fixed(part)) {
    return with_advantage(rules, fixed_[0]->number.value());
  }
  if (is_fixed(part)) {
    fixed_[1]->commit(rules);
  }
  return rules;
}

template <Battle Game>
std::size_t Predictions<Game>::add(Model model) {
  const auto known = std::ranges::find(probes_, model, &Probe::model);
  const auto number = static_cast<std::size_t>(known - probes_.begin());
  if (known == probes_.end()) {
    probes_.push_back({std::move(model)});
  }
  return number;
}

template <Battle Game>
int Predictions<Game>::size_of(std::size_t probe) const {
  return bulk_of(model(probe));
}

template <Battle Game>
SolverOptions Predictions<Game>::limits(std::size_t probe, std::size_t part) {
  std::optional<HangLimits>& hang_limits = probes_[probe].hang_limits;
  if (!hang_limits) {
    const auto least = Solver(model(probe)).part2();
    hang_limits.emplace(model(probe), least ? least->advantage : 0, SolverOptions{});
  }
  return hang_limits->limits(part);
}

template <Battle Game>
Number Predictions<Game>::answer(std::size_t probe, const MistakeSet& given, std::size_t part) {
  const auto [entry, is_new] = probes_[probe].answers.at(part).try_emplace(given);
  if (is_new) {
    entry->second = predict(model(probe), rules_for(given, part), part,
                            given.empty() ? SolverOptions{} : limits(probe, part));
  }
  return entry->second;
}

template <Battle Game>
std::vector<OneOffResults> Predictions<Game>::try_one_offs(std::size_t probe,
                                                           const MistakeSet& given,
                                                           std::size_t part, std::size_t samples) {
  const Rules rules = rules_for(given, part);
  std::vector<OneOffResults> results;
  const auto sample = [&](const std::vector<OneOff>& all, const auto& answer_under) {
    for (const std::vector<OneOff>& alike : by_situation(all)) {
      const Situation& situation = alike.front().situation;
      // Any trait may be the one that is misread, and any advantage the one that is reported.
      const bool wants_all = situation.rule == Rule::reading || situation.rule == Rule::search;
      const std::size_t count = std::min(alike.size(), wants_all ? 3 * samples : samples);
      results.push_back({situation, alike.size(), count, {}, {}});
      for (std::size_t index = 0; index < count; ++index) {
        const OneOff& one_off = alike[index * alike.size() / count];
        const Number changed = answer_under(with_one_off(rules, one_off));
        if (changed != answer(probe, given, part)) {
          results.back().answers.push_back(changed);
          results.back().decisive.push_back(one_off);
        }
      }
    }
  };
  if (part == 0 || is_fixed(part)) {
    const Rules battle = part == 0 ? rules : with_advantage(rules, fixed_[1]->number.value());
    sample(one_offs_in_battle(model(probe), battle, limits(probe, 1)), [&](const Rules& changed) {
      return predict(model(probe), changed, part, limits(probe, part));
    });
    return results;
  }
  // In part 2 a one-off falls in the winning battle. If that is lost, the next win is reported.
  SolverOptions generous = limits(probe, 1);
  generous.budget *= 4;
  Solver solver(model(probe), generous);
  const std::int64_t least = solver.part2(rules).value().advantage;
  constexpr std::int64_t next_win_within = 8;
  const auto later = solver.wins(least + 1, least + next_win_within, rules);
  sample(one_offs_in_search(solver, rules),
         [&](const Rules& changed) { return solver.part2(changed).value().answer; });
  sample(one_offs_in_battle(model(probe), with_advantage(rules, least), limits(probe, 1)),
         [&](const Rules& changed) -> Number {
           try {
             const auto wins = Solver(model(probe), limits(probe, 1)).wins(least, least, changed);
             return wins.empty() && later.empty() ? std::nullopt
                                                  : (wins.empty() ? later : wins).front().answer;
           } catch (const LimitReached&) {
             return std::nullopt;
           }
         });
  return results;
}

template <Battle Game>
std::span<const OneOffResults> Predictions<Game>::one_offs(std::size_t probe,
                                                           const MistakeSet& given,
                                                           std::size_t part, std::size_t samples) {
  const auto [entry, is_new] = probes_[probe].one_offs.at(part).try_emplace({given, samples});
  try {
    if (is_new && answer(probe, given, part)) {
      entry->second = try_one_offs(probe, given, part, samples);
    }
  } catch (const LimitReached&) {
    return {};  // These mistakes make the battle too long to look into.
  }
  return entry->second;
}

template <Battle Game>
std::optional<typename Game::Rules> Predictions<Game>::one_off_giving(std::size_t probe,
                                                                      const MistakeSet& given,
                                                                      std::size_t part, Rule rule,
                                                                      Number wanted) {
  for (const OneOffResults& each : one_offs(probe, given, part, thorough_samples)) {
    const auto found = std::ranges::find(each.answers, wanted);
    if (each.situation.rule == rule && found != each.answers.end()) {
      return with_one_off(rules_for(given, part),
                          *(each.decisive.begin() + (found - each.answers.begin())));
    }
  }
  return std::nullopt;
}

template class Predictions<cave::Game>;
template class Predictions<armies::Game>;

}  // namespace skirmish::app
