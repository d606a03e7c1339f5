#include "search/conclusions.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

namespace skirmish::app {
namespace {

// The probabilities are overconfident, so a proof also needs wrong numbers to be reproduced. Later
// bugs need more, since they may only be what an earlier one left over.
constexpr double sure_at_first = 0.9;
constexpr double sure_later = 0.99;
constexpr double settled = 0.999;
constexpr std::size_t least_proofs = 2;
/// Hangs prove a mistake only if there are so many, and it would hang on them all.
constexpr std::size_t least_hangs = 3;

std::size_t hangs_among(const std::vector<Observation>& observations) {
  return static_cast<std::size_t>(std::ranges::count_if(observations, [](const Observation& seen) {
    return std::ranges::count(seen.replies, hang) > 0;
  }));
}

}  // namespace

void Conclusions::observe(const Observation& seen) {
  if (const auto earlier = std::ranges::find(open_, seen.probe, &Observation::probe);
      earlier != open_.end()) {
    *earlier = seen;
  } else if (std::ranges::count(closed_, seen.probe, &Observation::probe) == 0) {
    open_.push_back(seen);
  }
}

Assessment Conclusions::assessment(std::size_t parts) const {
  std::vector<Rule> broken(proved_.size());
  std::ranges::transform(proved_, broken.begin(), &ProvedBug::rule);
  std::vector<Observation> considered = open_;
  for (Observation& seen : considered) {
    std::ranges::fill(std::span(seen.replies).subspan(parts), std::nullopt);
  }
  return assess(*predictor_, considered, mistakes_, broken);
}

bool Conclusions::explains_as_much(const MistakeSet& instead) const {
  std::size_t theirs = 0;
  std::size_t ours = 0;
  for (const Observation& seen : open_) {
    theirs += explained(seen, instead);
    ours += explained(seen, mistakes_);
  }
  return theirs >= ours;
}

std::size_t Conclusions::first_part_of(const ProvedBug& bug) const {
  const bool has_part_1 = std::ranges::any_of(
      bug.proofs, [&](const Observation& seen) { return explained(seen, bug.given) == 0; });
  return has_part_1 ? 0 : 1;
}

bool Conclusions::has_varied_proofs(const ProvedBug& bug) const {
  const auto wrong_reply = [&](const Observation& seen) {
    return seen.replies.at(explained(seen, bug.given));
  };
  return std::ranges::any_of(bug.proofs, [&](const Observation& seen) {
    return wrong_reply(seen) == hang || wrong_reply(seen) != wrong_reply(bug.proofs.front());
  });
}

bool Conclusions::is_settled(const Assessment& assessment) const {
  const auto bug = proved_mistake(assessment);
  return bug && bug->proofs.size() > least_proofs &&
         assessment.rules.front().probability > settled &&
         assessment.mistakes[*bug->mistake] > sure_at_first;
}

std::optional<ProvedBug> Conclusions::proved_mistake(const Assessment& assessment) const {
  const SuspectedRule& first = assessment.rules.front();
  if (!first.has_likely_mistake()) {
    return std::nullopt;
  }
  const MistakeSet with_it = predictor_->with(mistakes_, *first.mistake);
  ProvedBug bug = {first.rule, first.mistake, without(with_it, *first.mistake), {}};
  const auto is_proof = [&](const Observation& seen) {
    const std::size_t part = explained(seen, bug.given);
    if (explained(seen, with_it) <= part || is_true_answer(*predictor_, seen, part)) {
      return false;
    }
    // Where the mistake leaves no answer, any number is allowed and none is a proof.
    return seen.replies.at(part) == hang || predictor_->answer(seen.probe, with_it, part);
  };
  const auto is_counterexample = [&](const Observation& seen) {
    return explained(seen, with_it) < explained(seen, bug.given);
  };
  std::ranges::copy_if(open_, std::back_inserter(bug.proofs), is_proof);

  const std::size_t hangs = hangs_among(bug.proofs);
  const bool foretells_hangs = hangs >= least_hangs && hangs == hangs_among(assessment.unexplained);
  const std::size_t numbers_needed = least_proofs * (has_unknown_bug(first_part_of(bug)) ? 2 : 1);
  const bool has_enough_proofs = bug.proofs.size() - hangs >= numbers_needed || foretells_hangs;
  const bool is_no_coincidence =
      has_varied_proofs(bug) || std::ranges::none_of(open_, is_counterexample);
  return has_enough_proofs && is_no_coincidence && explains_as_much(with_it) ? std::optional(bug)
                                                                             : std::nullopt;
}

std::optional<ProvedBug> Conclusions::proved_rule(const Assessment& assessment) const {
  ProvedBug bug = {assessment.rules.front().rule, {}, mistakes_, {}};
  std::ranges::copy_if(
      assessment.unexplained, std::back_inserter(bug.proofs),
      [&](const Observation& seen) { return reproduces(*predictor_, seen, mistakes_, bug.rule); });
  const std::size_t wrong_numbers =
      assessment.unexplained.size() - hangs_among(assessment.unexplained);
  const std::size_t needed = std::max(least_proofs + (proved_.empty() ? 0 : 1), wrong_numbers / 2);
  const bool is_proved =
      bug.proofs.size() >= needed && has_varied_proofs(bug) && !has_unknown_bug(first_part_of(bug));
  return is_proved ? std::optional(bug) : std::nullopt;
}

bool Conclusions::conclude(const Assessment& assessment) {
  if (assessment.rules.front().probability < (proved_.empty() ? sure_at_first : sure_later)) {
    return false;
  }
  if (auto bug = proved_mistake(assessment)) {
    // A mistake that was given up once is not taken up again, so the search ends.
    if (std::ranges::count(proved_, bug->mistake, &ProvedBug::mistake) > 0) {
      return false;
    }
    assume(*bug->mistake);
    drop_idle_mistakes();
    proved_.push_back(std::move(*bug));
    return true;
  }
  if (auto bug = proved_rule(assessment)) {
    first_part_of_unknown_bug_ = first_part_of(*bug);
    closed_.insert(closed_.end(), bug->proofs.begin(), bug->proofs.end());
    std::erase_if(open_, [&](const Observation& seen) {
      return std::ranges::count(closed_, seen.probe, &Observation::probe) > 0;
    });
    proved_.push_back(std::move(*bug));
    return true;
  }
  return false;
}

/// An early mistake may only have stood in for one that was found later.
void Conclusions::drop_idle_mistakes() {
  for (const ProvedBug& earlier : proved_) {
    if (earlier.mistake && !has_unknown_bug() &&
        explains_as_much(without(mistakes_, *earlier.mistake))) {
      std::erase(mistakes_, *earlier.mistake);
    }
  }
}

std::vector<ProvedBug> Conclusions::proved_bugs() const {
  const auto has_standing_mistake = [&](const ProvedBug& bug) {
    return bug.mistake && std::ranges::count(mistakes_, *bug.mistake) > 0;
  };
  const auto stands = [&](const ProvedBug& bug) {
    const auto accounts_for_it = [&](const ProvedBug& other) {
      return other.rule == bug.rule && has_standing_mistake(other);
    };
    return bug.mistake ? has_standing_mistake(bug) : std::ranges::none_of(proved_, accounts_for_it);
  };
  std::vector<ProvedBug> standing;
  std::ranges::copy_if(proved_, std::back_inserter(standing), stands);
  return standing;
}

bool Conclusions::is_exact(MistakeId mistake) const {
  constexpr int proofs_for_each_counterexample = 10;
  const MistakeSet others = without(mistakes_, mistake);
  int proofs = 0;
  int counterexamples = 0;
  int misses = 0;  // It changes the answer, but not to the solver's.
  for (const auto* observations : {&open_, &closed_}) {
    for (const Observation& seen : *observations) {
      const std::size_t part = explained(seen, mistakes_);
      if (part != explained(seen, others)) {
        ++(part > explained(seen, others) ? proofs : counterexamples);
      } else if (part < 2 && predictor_->answer(seen.probe, mistakes_, part) !=
                                 predictor_->answer(seen.probe, others, part)) {
        ++misses;
      }
    }
  }
  const bool has_unknown_sibling = std::ranges::any_of(proved_, [&](const ProvedBug& bug) {
    return !bug.mistake && bug.rule == predictor_->mistakes()[mistake].rule;
  });
  return proofs > counterexamples * proofs_for_each_counterexample && proofs > misses &&
         !has_unknown_sibling;
}

std::vector<MistakeId> Conclusions::rivals_of(MistakeId mistake) const {
  const auto& proofs = std::ranges::find(proved_, mistake, &ProvedBug::mistake)->proofs;
  std::vector<MistakeId> rivals;
  for (MistakeId other = 0; other < predictor_->mistakes().size(); ++other) {
    const MistakeSet instead = predictor_->with(without(mistakes_, mistake), other);
    const auto explains_as_far = [&](const Observation& seen) {
      return explained(seen, instead) >= explained(seen, mistakes_);
    };
    if (other != mistake && std::ranges::all_of(proofs, explains_as_far) &&
        std::ranges::all_of(open_, explains_as_far)) {
      rivals.push_back(other);
    }
  }
  return rivals;
}

}  // namespace skirmish::app
