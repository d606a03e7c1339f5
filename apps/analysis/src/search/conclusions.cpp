#include "search/conclusions.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

namespace skirmish::app {
namespace {

// The probabilities are overconfident, so a bug also needs wrong numbers to be reproduced.
// Later ones need more, since they may only be what an earlier one left over.
constexpr double sure_at_first = 0.9;
constexpr double sure_later = 0.99;
constexpr double settled = 0.999;
constexpr std::size_t least_proofs = 2;
/// Hangs convict only where one mistake foretells every one of them, and there are this many.
constexpr std::size_t least_hangs = 3;

bool has_hang(const Observation& seen) { return std::ranges::count(seen.replies, hang) > 0; }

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
  std::vector<Rule> broken;
  broken.reserve(proved_.size());
  for (const ProvedBug& each : proved_) {
    broken.push_back(each.rule);
  }
  std::vector<Observation> considered = open_;
  for (Observation& seen : considered) {
    std::ranges::fill(std::span(seen.replies).subspan(parts), std::nullopt);
  }
  return assess(*predictor_, considered, mistakes_, broken);
}

std::size_t Conclusions::misfits(const MistakeSet& mistakes) const {
  std::size_t count = 0;
  for (const Observation& seen : open_) {
    count += 2 - first_unexplained_part(*predictor_, seen, mistakes).value_or(2);
  }
  return count;
}

std::size_t Conclusions::first_part_of(const ProvedBug& bug) const {
  const bool has_part_1 = std::ranges::any_of(bug.proofs, [&](const Observation& seen) {
    return first_unexplained_part(*predictor_, seen, bug.given) == 0U;
  });
  return has_part_1 ? 0 : 1;
}

bool Conclusions::has_varied_proofs(const ProvedBug& bug) const {
  const auto wrong_reply = [&](const Observation& seen) {
    return seen.replies.at(first_unexplained_part(*predictor_, seen, bug.given).value());
  };
  return std::ranges::any_of(bug.proofs, [&](const Observation& seen) {
    return wrong_reply(seen) == hang || wrong_reply(seen) != wrong_reply(bug.proofs.front());
  });
}

bool Conclusions::is_settled(const Assessment& assessment) const {
  const SuspectedRule& first = assessment.rules.front();
  const auto bug = by_mistake(assessment);
  return first.probability > settled && bug && bug->proofs.size() > least_proofs &&
         assessment.mistakes[*first.mistake] > sure_at_first;
}

std::optional<ProvedBug> Conclusions::by_mistake(const Assessment& assessment) const {
  const SuspectedRule& first = assessment.rules.front();
  if (!first.mistake || first.mistake_probability < first.probability / 2) {
    return std::nullopt;
  }
  const MistakeSet more = predictor_->with(mistakes_, *first.mistake);
  MistakeSet without = more;
  std::erase(without, *first.mistake);
  ProvedBug bug = {first.rule, first.mistake, without, {}};
  for (const Observation& seen : open_) {
    const std::size_t part = first_unexplained_part(*predictor_, seen, without).value_or(2);
    if (first_unexplained_part(*predictor_, seen, more).value_or(2) > part &&
        !is_true_answer(*predictor_, seen, part) &&
        (seen.replies.at(part) == hang || predictor_->answer(seen.probe, more, part))) {
      bug.proofs.push_back(seen);
    }
  }
  const auto hangs = static_cast<std::size_t>(std::ranges::count_if(bug.proofs, has_hang));
  const bool foretells_hangs =
      hangs >= least_hangs &&
      std::cmp_equal(hangs, std::ranges::count_if(assessment.unexplained, has_hang));
  const std::size_t needed = least_proofs + (has_unknown_bug(first_part_of(bug)) ? 2 : 0);
  const bool is_proved = bug.proofs.size() - hangs >= needed || foretells_hangs;
  const bool is_ever_belied = std::ranges::any_of(open_, [&](const Observation& seen) {
    return first_unexplained_part(*predictor_, seen, more).value_or(2) <
           first_unexplained_part(*predictor_, seen, without).value_or(2);
  });
  const bool stands = is_proved && misfits(more) <= misfits(mistakes_) &&
                      (has_varied_proofs(bug) || !is_ever_belied);
  return stands ? std::optional(bug) : std::nullopt;
}

std::optional<ProvedBug> Conclusions::by_one_offs(const Assessment& assessment) const {
  const Rule rule = assessment.rules.front().rule;
  ProvedBug bug = {rule, {}, mistakes_, {}};
  std::ranges::copy_if(
      assessment.unexplained, std::back_inserter(bug.proofs),
      [&](const Observation& seen) { return reproduces(*predictor_, seen, mistakes_, rule); });
  const auto numbers =
      assessment.unexplained.size() -
      static_cast<std::size_t>(std::ranges::count_if(assessment.unexplained, has_hang));
  const std::size_t needed = std::max(least_proofs + (proved_.empty() ? 0 : 1), numbers / 2);
  const bool is_proved =
      bug.proofs.size() >= needed && has_varied_proofs(bug) && !has_unknown_bug(first_part_of(bug));
  return is_proved ? std::optional(bug) : std::nullopt;
}

bool Conclusions::conclude(const Assessment& assessment) {
  if (assessment.rules.front().probability < (proved_.empty() ? sure_at_first : sure_later)) {
    return false;
  }
  if (auto bug = by_mistake(assessment)) {
    // A mistake that was given up once is not taken up again, so the search ends.
    if (std::ranges::count(proved_, bug->mistake, &ProvedBug::mistake) > 0) {
      return false;
    }
    mistakes_ = predictor_->with(mistakes_, *bug->mistake);
    proved_.push_back(std::move(*bug));
    drop_idle_mistakes();
    return true;
  }
  if (auto bug = by_one_offs(assessment)) {
    loose_part_ = first_part_of(*bug);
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
  for (const ProvedBug& each : proved_) {
    MistakeSet fewer = mistakes_;
    if (each.mistake && &each != &proved_.back() && std::erase(fewer, *each.mistake) > 0 &&
        misfits(fewer) <= misfits(mistakes_) && !has_unknown_bug()) {
      mistakes_ = std::move(fewer);
    }
  }
}

std::vector<ProvedBug> Conclusions::proved_bugs() const {
  const auto has_standing_mistake = [&](const ProvedBug& each) {
    return each.mistake && std::ranges::count(mistakes_, *each.mistake) > 0;
  };
  std::vector<ProvedBug> standing;
  std::ranges::copy_if(proved_, std::back_inserter(standing), [&](const ProvedBug& each) {
    return each.mistake ? has_standing_mistake(each)
                        : std::ranges::none_of(proved_, [&](const ProvedBug& other) {
                            return other.rule == each.rule && has_standing_mistake(other);
                          });
  });
  return standing;
}

bool Conclusions::is_exact(std::size_t mistake) const {
  MistakeSet fewer = mistakes_;
  std::erase(fewer, mistake);
  int borne_out = 0;
  int belied = 0;
  int missed = 0;  // It changes the answer, but not to the solver's.
  for (const auto* observations : {&open_, &closed_}) {
    for (const Observation& seen : *observations) {
      const std::size_t with = first_unexplained_part(*predictor_, seen, mistakes_).value_or(2);
      const std::size_t without = first_unexplained_part(*predictor_, seen, fewer).value_or(2);
      borne_out += with > without ? 1 : 0;
      belied += with < without ? 1 : 0;
      const bool is_missed = with == without && with < 2 &&
                             predictor_->answer(seen.probe, mistakes_, with) !=
                                 predictor_->answer(seen.probe, fewer, with);
      missed += is_missed ? 1 : 0;
    }
  }
  constexpr int borne_out_for_each_belied = 10;
  const Rule rule = predictor_->mistakes()[mistake].rule;
  return belied * borne_out_for_each_belied < borne_out && missed < borne_out &&
         std::ranges::none_of(
             proved_, [&](const ProvedBug& each) { return each.rule == rule && !each.mistake; });
}

std::vector<std::size_t> Conclusions::rivals_of(std::size_t mistake) const {
  MistakeSet fewer = mistakes_;
  std::erase(fewer, mistake);
  std::vector<std::size_t> rivals;
  for (std::size_t other = 0; other < predictor_->mistakes().size(); ++other) {
    const MistakeSet instead = predictor_->with(fewer, other);
    const auto fits_as_far = [&](const Observation& seen) {
      return first_unexplained_part(*predictor_, seen, instead).value_or(2) >=
             first_unexplained_part(*predictor_, seen, mistakes_).value_or(2);
    };
    const auto bug = std::ranges::find(proved_, mistake, &ProvedBug::mistake);
    if (other != mistake && std::ranges::all_of(bug->proofs, fits_as_far) &&
        std::ranges::all_of(open_, fits_as_far)) {
      rivals.push_back(other);
    }
  }
  return rivals;
}

}  // namespace skirmish::app
