#include "check/breaches.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

#include "inputs/resizing.hpp"
#include "search/bug_effect.hpp"

namespace skirmish::app {
namespace {

/// A few runs may go over the time, so that a finding is not lost for want of them.
constexpr double share_for_confirming = 1.1;

template <Battle Game>
class BreachMaker {
 public:
  using Rules = typename Game::Rules;

  explicit BreachMaker(Investigation<Game>& investigation)
      : known_(&investigation),
        predictions_(&investigation.predictions),
        history_(&investigation.history),
        mistakes_(&investigation.conclusions.mistakes()) {}

  Breach<Game> breach_for(const ProvedBug& bug) {
    return bug.mistake ? breach_by_mistake(bug, *bug.mistake) : breach_by_one_off(bug);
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
      return predict(predictions_->model(probe), wrong, part, predictions_->limits(probe, part)) !=
             predictions_->answer(probe, {}, part);
    });
    return breach;
  }

 private:
  Breach<Game> shown_on(std::size_t probe, std::size_t part, const Mistake<Rules>& mistake,
                        const Rules& wrong) {
    return {
        completed<Game>({mistake, predictions_->model(probe), static_cast<int>(part) + 1},
                        predictions_->rules_for({}, part), wrong, predictions_->limits(probe, 1)),
        text_of_probe(predictions_->model(probe)), history_->attempts().at(probe)};
  }

  /// The best proof is small, has a wrong number, and is spoilt by no other bug.
  Observation best_proof(const ProvedBug& bug) {
    return std::ranges::min(bug.proofs, {}, [&](const Observation& seen) {
      const std::size_t part = first_unexplained_part(*predictions_, seen, bug.given).value();
      return std::tuple(history_->attempts().at(seen.probe).is_real_input, seen.replies[0] == hang,
                        changes(seen.probe, part, {}, bug.given),
                        predictions_->size_of(seen.probe));
    });
  }

  Breach<Game> breach_by_mistake(const ProvedBug& bug, std::size_t mistake) {
    const MistakeSet others = without(*mistakes_, mistake);
    const auto plainest = plainest_proof(mistake);
    const Observation proof = plainest ? *plainest : best_proof(bug);
    const MistakeSet& given = plainest ? others : bug.given;
    const std::size_t part = first_unexplained_part(*predictions_, proof, given).value();
    const bool shows_alone = changes(proof.probe, part, {}, {mistake});
    Breach<Game> breach =
        shown_on(proof.probe, part, predictions_->mistake(mistake),
                 predictions_->rules_for(
                     shows_alone ? MistakeSet{mistake} : predictions_->with(given, mistake), part));
    breach.is_exact = known_->conclusions.is_exact(mistake) && outdoes_its_rivals(mistake);
    judge_real_input(breach, [&](std::size_t probe, std::size_t each) {
      return changes(probe, each, others, *mistakes_) || changes(probe, each, {}, {mistake});
    });
    return breach;
  }

  Breach<Game> breach_by_one_off(const ProvedBug& bug) {
    const Observation proof = best_proof(bug);
    const std::size_t part = first_unexplained_part(*predictions_, proof, bug.given).value();
    Mistake<Rules> unknown;
    unknown.breaks = bug.rule;
    unknown.rule = std::ranges::find(Game::statements(), bug.rule, &RuleStatement::rule)->text;
    Breach<Game> breach = shown_on(proof.probe, part, unknown, culprit(bug, proof, part));
    judge_real_input(breach, [](std::size_t /*probe*/, std::size_t /*part*/) { return false; });
    return breach;
  }

  [[nodiscard]] bool changes(std::size_t probe, std::size_t part, const MistakeSet& one,
                             const MistakeSet& other) const {
    return predictions_->answer(probe, one, part) != predictions_->answer(probe, other, part);
  }

  /// The run on a probe, if it is accounted for further by all the mistakes than by these.
  std::optional<Observation> confirmed_against(const MistakeSet& instead, std::size_t probe) {
    if (!history_->has_attempted(probe) && !history_->solver().has_time(share_for_confirming)) {
      return std::nullopt;
    }
    history_->attempt(probe, "confirming a finding");
    const Observation seen = history_->observation(probe);
    return first_unexplained_part(*predictions_, seen, *mistakes_).value_or(2) >
                   first_unexplained_part(*predictions_, seen, instead).value_or(2)
               ? std::optional(seen)
               : std::nullopt;
  }

  /// A rival that no probe can tell from the mistake is only another way to say it.
  bool outdoes_its_rivals(std::size_t mistake) {
    return std::ranges::all_of(known_->conclusions.rivals_of(mistake), [&](std::size_t rival) {
      const MistakeSet instead = predictions_->with(without(*mistakes_, mistake), rival);
      const auto probe = std::ranges::find_if(known_->pool, [&](std::size_t each) {
        const auto part = known_->first_change(each, *mistakes_, instead);
        return part && predictions_->answer(each, *mistakes_, *part) &&
               predictions_->answer(each, instead, *part);
      });
      return probe == known_->pool.end() || confirmed_against(instead, *probe);
    });
  }

  /// The smallest input on which this bug alone spoils an answer, if the solver bears that out.
  std::optional<Observation> plainest_proof(std::size_t mistake) {
    const MistakeSet others = without(*mistakes_, mistake);
    const auto shows_it = [&](std::size_t probe) {
      const auto part = known_->first_change(probe, others, *mistakes_);
      return part && predictions_->answer(probe, *mistakes_, *part) &&
             known_->first_change(probe, {}, others).value_or(2) > *part;
    };
    std::vector<std::size_t> probes = known_->pool;
    std::ranges::stable_sort(probes, {},
                             [&](std::size_t probe) { return predictions_->size_of(probe); });
    const auto found = std::ranges::find_if(probes, shows_it);
    if (found == probes.end()) {
      return std::nullopt;
    }
    std::size_t smallest = *found;
    const Suitability needed = suitability_of(predictions_->model(smallest));
    static_cast<void>(shrunk(predictions_->model(smallest), [&](const auto& edit) {
      const auto probe = history_->can_shrink() ? history_->admit(edit, needed) : std::nullopt;
      if (!probe || !shows_it(*probe)) {
        return false;
      }
      smallest = *probe;
      return true;
    }));
    return confirmed_against(others, smallest);
  }

  /// Rules that depart from the bug's rule, and give the proof's reply.
  Rules culprit(const ProvedBug& bug, const Observation& proof, std::size_t part) {
    const MistakeSet& given = bug.given;
    const Number reply = proof.replies.at(part)->number;
    if (auto lapsed = predictions_->one_off_giving(proof.probe, given, part, bug.rule, reply)) {
      return std::move(*lapsed);
    }
    std::size_t mistake = 0;
    while (predictions_->mistakes()[mistake].rule != bug.rule ||
           predictions_->answer(proof.probe, predictions_->with(given, mistake), part) != reply) {
      ++mistake;  // A proof is one that a one_off or a mistake of the rule reproduces.
    }
    return predictions_->rules_for(predictions_->with(given, mistake), part);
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
  Predictions<Game>* predictions_;
  RunHistory<Game>* history_;
  const MistakeSet* mistakes_;
};

/// 2 if it spoils the part, 0 if it does not, and 1 if that cannot be told.
int harm_of(std::optional<bool> spoils) { return spoils ? 2 * static_cast<int>(*spoils) : 1; }

}  // namespace

template <Battle Game>
std::vector<Breach<Game>> breaches_in(Investigation<Game>& investigation) {
  BreachMaker<Game> maker(investigation);
  std::vector<Breach<Game>> breaches;
  for (const ProvedBug& bug : investigation.bugs_to_report()) {
    breaches.push_back(maker.breach_for(bug));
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
