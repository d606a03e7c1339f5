#include "check/breaches.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

#include "divergence.hpp"
#include "locator/resizing.hpp"

namespace skirmish::app {
namespace {

/// A few runs may go over the time, so that a finding is not lost for want of them.
constexpr double share_for_confirming = 1.1;

Habits all_but(Habits habits, std::size_t habit) {
  std::erase(habits, habit);
  return habits;
}

template <Battle Game>
class BreachMaker {
 public:
  using Rules = typename Game::Rules;

  explicit BreachMaker(Investigation<Game>& investigation)
      : known_(&investigation),
        lab_(&investigation.lab),
        history_(&investigation.history),
        habits_(&investigation.dossier.habits()) {}

  /// Some habits only follow from another bug, as counting the infection's units alone does in a
  /// part 1 that the infection should win.
  [[nodiscard]] bool matters_by_itself(const Conviction& conviction) const {
    const auto shows_it = [&](std::size_t probe) {
      return first_change(probe, {}, {*conviction.habit}).has_value();
    };
    return !conviction.habit ||
           std::ranges::any_of(conviction.proofs, shows_it, &Observation::probe) ||
           std::ranges::any_of(known_->pool, shows_it);
  }

  Breach<Game> breach_for(const Conviction& conviction) {
    return conviction.habit ? breach_by_habit(conviction, *conviction.habit)
                            : breach_by_lapse(conviction);
  }

  Breach<Game> breach_for(const BuiltInNumber& found) {
    const auto mistake = mistake_of<Game>(found.setting, found.number);
    Rules wrong;
    mistake.commit(wrong);
    Breach<Game> breach =
        shown_on(found.proof, found.setting == Setting::round_limit ? 0 : 1, mistake, wrong);
    breach.is_exact = true;
    breach.alike = found.range;
    judge_real_input(breach, [&](std::size_t probe, std::size_t part) {
      return predict(lab_->model(probe), wrong, part, lab_->limits(probe, part)) !=
             lab_->answer(probe, {}, part);
    });
    return breach;
  }

 private:
  Breach<Game> shown_on(std::size_t probe, std::size_t part, const Mistake<Rules>& mistake,
                        const Rules& wrong) {
    return {completed<Game>({mistake, lab_->model(probe), static_cast<int>(part) + 1},
                            lab_->rules_for({}, part), wrong, lab_->limits(probe, 1)),
            text_of_probe(lab_->model(probe)), history_->attempts().at(probe)};
  }

  /// The best proof is small, has a wrong number, and is spoilt by no other bug.
  Observation best_proof(const Conviction& conviction) {
    return std::ranges::min(conviction.proofs, {}, [&](const Observation& seen) {
      const std::size_t part = misfit(*lab_, seen, conviction.given).value();
      return std::tuple(history_->attempts().at(seen.probe).is_real_input, seen.replies[0] == hang,
                        changes(seen.probe, part, {}, conviction.given), lab_->size_of(seen.probe));
    });
  }

  Breach<Game> breach_by_habit(const Conviction& conviction, std::size_t habit) {
    const Habits others = all_but(*habits_, habit);
    const auto plainest = plainest_proof(habit);
    const Observation proof = plainest ? *plainest : best_proof(conviction);
    const Habits& given = plainest ? others : conviction.given;
    const std::size_t part = misfit(*lab_, proof, given).value();
    const bool shows_alone = changes(proof.probe, part, {}, {habit});
    Breach<Game> breach =
        shown_on(proof.probe, part, lab_->mistake(habit),
                 lab_->rules_for(shows_alone ? Habits{habit} : lab_->with(given, habit), part));
    breach.is_exact = known_->dossier.is_exact(habit) && outdoes_its_rivals(habit);
    judge_real_input(breach, [&](std::size_t probe, std::size_t each) {
      return changes(probe, each, others, *habits_) || changes(probe, each, {}, {habit});
    });
    return breach;
  }

  Breach<Game> breach_by_lapse(const Conviction& conviction) {
    const Observation proof = best_proof(conviction);
    const std::size_t part = misfit(*lab_, proof, conviction.given).value();
    Mistake<Rules> unknown;
    unknown.breaks = conviction.rule;
    unknown.rule =
        std::ranges::find(Game::statements(), conviction.rule, &RuleStatement::rule)->text;
    Breach<Game> breach = shown_on(proof.probe, part, unknown, culprit(conviction, proof, part));
    judge_real_input(breach, [](std::size_t /*probe*/, std::size_t /*part*/) { return false; });
    return breach;
  }

  [[nodiscard]] bool changes(std::size_t probe, std::size_t part, const Habits& one,
                             const Habits& other) const {
    return lab_->answer(probe, one, part) != lab_->answer(probe, other, part);
  }

  /// The first part that is checked and in which two sets of habits answer differently.
  [[nodiscard]] std::optional<std::size_t> first_change(std::size_t probe, const Habits& one,
                                                        const Habits& other) const {
    for (const std::size_t part : {0U, 1U}) {
      if (history_->answers(part) && changes(probe, part, one, other)) {
        return part;
      }
    }
    return std::nullopt;
  }

  /// The run on a probe, if it is accounted for further by all the habits than by these.
  std::optional<Observation> confirmed_against(const Habits& instead, std::size_t probe) {
    if (!history_->has_attempted(probe) && !history_->solver().has_time(share_for_confirming)) {
      return std::nullopt;
    }
    history_->attempt(probe, "Confirming");
    const Observation seen = history_->observation(probe);
    return misfit(*lab_, seen, *habits_).value_or(2) > misfit(*lab_, seen, instead).value_or(2)
               ? std::optional(seen)
               : std::nullopt;
  }

  /// A rival that no probe can tell from the habit is only another way to say it.
  bool outdoes_its_rivals(std::size_t habit) {
    return std::ranges::all_of(known_->dossier.rivals_of(habit), [&](std::size_t rival) {
      const Habits instead = lab_->with(all_but(*habits_, habit), rival);
      const auto probe = std::ranges::find_if(known_->pool, [&](std::size_t each) {
        const auto part = first_change(each, *habits_, instead);
        return part && lab_->answer(each, *habits_, *part) && lab_->answer(each, instead, *part);
      });
      return probe == known_->pool.end() || confirmed_against(instead, *probe);
    });
  }

  /// The smallest input on which this bug alone spoils an answer, if the solver bears that out.
  std::optional<Observation> plainest_proof(std::size_t habit) {
    const Habits others = all_but(*habits_, habit);
    const auto shows_it = [&](std::size_t probe) {
      const auto part = first_change(probe, others, *habits_);
      return part && lab_->answer(probe, *habits_, *part) &&
             first_change(probe, {}, others).value_or(2) > *part;
    };
    std::vector<std::size_t> probes = known_->pool;
    std::ranges::stable_sort(probes, {}, [&](std::size_t probe) { return lab_->size_of(probe); });
    const auto found = std::ranges::find_if(probes, shows_it);
    if (found == probes.end()) {
      return std::nullopt;
    }
    std::size_t smallest = *found;
    const Fitness needed = fitness_of(lab_->model(smallest));
    static_cast<void>(shrunk(lab_->model(smallest), [&](const auto& edit) {
      const auto probe = history_->can_shrink() ? history_->admit(edit, needed) : std::nullopt;
      if (!probe || !shows_it(*probe)) {
        return false;
      }
      smallest = *probe;
      return true;
    }));
    return confirmed_against(others, smallest);
  }

  /// Rules that depart from the conviction's rule, and give the proof's reply.
  Rules culprit(const Conviction& conviction, const Observation& proof, std::size_t part) {
    const Habits& given = conviction.given;
    const Number reply = proof.replies.at(part)->number;
    if (auto lapsed = lab_->lapse_giving(proof.probe, given, part, conviction.rule, reply)) {
      return std::move(*lapsed);
    }
    std::size_t habit = 0;
    while (lab_->habits()[habit].rule != conviction.rule ||
           lab_->answer(proof.probe, lab_->with(given, habit), part) != reply) {
      ++habit;  // A proof is one that a lapse or a habit of the rule reproduces.
    }
    return lab_->rules_for(lab_->with(given, habit), part);
  }

  /// What the solver answered comes before any prediction. `would_change(probe, part)` is only as
  /// sure as the mistake is exact.
  void judge_real_input(Breach<Game>& breach, const auto& would_change) const {
    if (!known_->real_input || !history_->has_attempted(*known_->real_input)) {
      return;
    }
    const Attempt& real = history_->attempts().at(*known_->real_input);
    auto& parts = breach.spoils_real_parts;
    for (const std::size_t part : {0U, 1U}) {
      if (real.found.at(part) && real.found.at(part) == real.expected.at(part)) {
        parts.at(part) = false;
      } else if (breach.is_exact) {
        parts.at(part) = would_change(*known_->real_input, part);
      } else if (real.found.at(part) && would_change(*known_->real_input, part)) {
        parts.at(part) = true;
      }
    }
    if (parts[0].value_or(false) || parts[1].value_or(false)) {
      breach.spoils_real_input = true;
    } else if (parts[0].has_value() && parts[1].has_value()) {
      breach.spoils_real_input = false;
    }
  }

  Investigation<Game>* known_;
  Laboratory<Game>* lab_;
  RunHistory<Game>* history_;
  const Habits* habits_;
};

/// 2 if it spoils the part, 0 if it does not, and 1 if that cannot be told.
int harm_of(std::optional<bool> spoils) { return spoils ? 2 * static_cast<int>(*spoils) : 1; }

}  // namespace

template <Battle Game>
std::vector<Breach<Game>> breaches_in(Investigation<Game>& investigation) {
  BreachMaker<Game> maker(investigation);
  std::vector<Breach<Game>> breaches;
  for (const Conviction& conviction : investigation.dossier.standing_convictions()) {
    if (maker.matters_by_itself(conviction)) {
      breaches.push_back(maker.breach_for(conviction));
    }
  }
  for (const BuiltInNumber& found : investigation.numbers) {
    breaches.push_back(maker.breach_for(found));
  }
  std::ranges::stable_sort(breaches, std::greater{}, [&](const Breach<Game>& breach) {
    const auto harm_in = [&](std::size_t part) {
      return investigation.history.answers(part) ? harm_of(breach.spoils_real_parts.at(part)) : 0;
    };
    return std::tuple(harm_in(0), harm_in(1), harm_of(breach.spoils_real_input));
  });
  return breaches;
}

template std::vector<Breach<cave::Game>> breaches_in(Investigation<cave::Game>&);
template std::vector<Breach<armies::Game>> breaches_in(Investigation<armies::Game>&);

}  // namespace skirmish::app
