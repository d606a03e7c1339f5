#include "locator/dossier.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

namespace skirmish::app {
namespace {

// The probabilities are overconfident, so a conviction also needs wrong numbers to be reproduced.
// Later ones need more, since they may only be what an earlier one left over.
constexpr double sure_at_first = 0.9;
constexpr double sure_later = 0.99;
constexpr double settled = 0.999;
constexpr std::size_t least_proofs = 2;
/// Hangs convict only where one mistake foretells every one of them, and there are this many.
constexpr std::size_t least_hangs = 3;

bool has_hang(const Observation& seen) { return std::ranges::count(seen.replies, hang) > 0; }

}  // namespace

void Dossier::observe(const Observation& seen) {
  if (const auto earlier = std::ranges::find(open_, seen.probe, &Observation::probe);
      earlier != open_.end()) {
    *earlier = seen;
  } else if (std::ranges::count(closed_, seen.probe, &Observation::probe) == 0) {
    open_.push_back(seen);
  }
}

Assessment Dossier::assessment(std::size_t parts) const {
  std::vector<Rule> broken;
  broken.reserve(convictions_.size());
  for (const Conviction& each : convictions_) {
    broken.push_back(each.rule);
  }
  std::vector<Observation> considered = open_;
  for (Observation& seen : considered) {
    std::ranges::fill(std::span(seen.replies).subspan(parts), std::nullopt);
  }
  return assess(*oracle_, considered, habits_, broken);
}

std::size_t Dossier::misfits(const Habits& habits) const {
  std::size_t count = 0;
  for (const Observation& seen : open_) {
    count += 2 - misfit(*oracle_, seen, habits).value_or(2);
  }
  return count;
}

std::size_t Dossier::first_part_of(const Conviction& conviction) const {
  const bool has_part_1 = std::ranges::any_of(conviction.proofs, [&](const Observation& seen) {
    return misfit(*oracle_, seen, conviction.given) == 0U;
  });
  return has_part_1 ? 0 : 1;
}

bool Dossier::has_varied_proofs(const Conviction& conviction) const {
  const auto wrong_reply = [&](const Observation& seen) {
    return seen.replies.at(misfit(*oracle_, seen, conviction.given).value());
  };
  return std::ranges::any_of(conviction.proofs, [&](const Observation& seen) {
    return wrong_reply(seen) == hang || wrong_reply(seen) != wrong_reply(conviction.proofs.front());
  });
}

bool Dossier::is_settled(const Assessment& assessment) const {
  const Case& first = assessment.cases.front();
  const auto conviction = by_habit(assessment);
  return first.probability > settled && conviction && conviction->proofs.size() > least_proofs &&
         assessment.habits[*first.habit] > sure_at_first;
}

std::optional<Conviction> Dossier::by_habit(const Assessment& assessment) const {
  const Case& first = assessment.cases.front();
  if (!first.habit || first.habit_probability < first.probability / 2) {
    return std::nullopt;
  }
  const Habits more = oracle_->with(habits_, *first.habit);
  Habits without = more;
  std::erase(without, *first.habit);
  Conviction conviction = {first.rule, first.habit, without, {}};
  for (const Observation& seen : open_) {
    const std::size_t part = misfit(*oracle_, seen, without).value_or(2);
    if (misfit(*oracle_, seen, more).value_or(2) > part && !is_true_answer(*oracle_, seen, part) &&
        (seen.replies.at(part) == hang || oracle_->answer(seen.probe, more, part))) {
      conviction.proofs.push_back(seen);
    }
  }
  const auto hangs = static_cast<std::size_t>(std::ranges::count_if(conviction.proofs, has_hang));
  const bool foretells_hangs =
      hangs >= least_hangs &&
      std::cmp_equal(hangs, std::ranges::count_if(assessment.unexplained, has_hang));
  const std::size_t needed = least_proofs + (has_loose_end(first_part_of(conviction)) ? 2 : 0);
  const bool is_proved = conviction.proofs.size() - hangs >= needed || foretells_hangs;
  const bool is_ever_belied = std::ranges::any_of(open_, [&](const Observation& seen) {
    return misfit(*oracle_, seen, more).value_or(2) < misfit(*oracle_, seen, without).value_or(2);
  });
  const bool stands = is_proved && misfits(more) <= misfits(habits_) &&
                      (has_varied_proofs(conviction) || !is_ever_belied);
  return stands ? std::optional(conviction) : std::nullopt;
}

std::optional<Conviction> Dossier::by_lapses(const Assessment& assessment) const {
  const Rule rule = assessment.cases.front().rule;
  Conviction conviction = {rule, {}, habits_, {}};
  std::ranges::copy_if(
      assessment.unexplained, std::back_inserter(conviction.proofs),
      [&](const Observation& seen) { return reproduces(*oracle_, seen, habits_, rule); });
  const auto numbers =
      assessment.unexplained.size() -
      static_cast<std::size_t>(std::ranges::count_if(assessment.unexplained, has_hang));
  const std::size_t needed = std::max(least_proofs + (convictions_.empty() ? 0 : 1), numbers / 2);
  const bool is_proved = conviction.proofs.size() >= needed && has_varied_proofs(conviction) &&
                         !has_loose_end(first_part_of(conviction));
  return is_proved ? std::optional(conviction) : std::nullopt;
}

bool Dossier::convict(const Assessment& assessment) {
  if (assessment.cases.front().probability < (convictions_.empty() ? sure_at_first : sure_later)) {
    return false;
  }
  if (auto conviction = by_habit(assessment)) {
    // A habit that was given up once is not taken up again, so the search ends.
    if (std::ranges::count(convictions_, conviction->habit, &Conviction::habit) > 0) {
      return false;
    }
    habits_ = oracle_->with(habits_, *conviction->habit);
    convictions_.push_back(std::move(*conviction));
    drop_idle_habits();
    return true;
  }
  if (auto conviction = by_lapses(assessment)) {
    loose_part_ = first_part_of(*conviction);
    closed_.insert(closed_.end(), conviction->proofs.begin(), conviction->proofs.end());
    std::erase_if(open_, [&](const Observation& seen) {
      return std::ranges::count(closed_, seen.probe, &Observation::probe) > 0;
    });
    convictions_.push_back(std::move(*conviction));
    return true;
  }
  return false;
}

/// An early habit may only have stood in for one that was found later.
void Dossier::drop_idle_habits() {
  for (const Conviction& each : convictions_) {
    Habits fewer = habits_;
    if (each.habit && &each != &convictions_.back() && std::erase(fewer, *each.habit) > 0 &&
        misfits(fewer) <= misfits(habits_) && !has_loose_end()) {
      habits_ = std::move(fewer);
    }
  }
}

std::vector<Conviction> Dossier::standing_convictions() const {
  const auto has_standing_habit = [&](const Conviction& each) {
    return each.habit && std::ranges::count(habits_, *each.habit) > 0;
  };
  std::vector<Conviction> standing;
  std::ranges::copy_if(convictions_, std::back_inserter(standing), [&](const Conviction& each) {
    return each.habit ? has_standing_habit(each)
                      : std::ranges::none_of(convictions_, [&](const Conviction& other) {
                          return other.rule == each.rule && has_standing_habit(other);
                        });
  });
  return standing;
}

bool Dossier::is_exact(std::size_t habit) const {
  Habits fewer = habits_;
  std::erase(fewer, habit);
  int borne_out = 0;
  int belied = 0;
  int missed = 0;  // It changes the answer, but not to the solver's.
  for (const auto* observations : {&open_, &closed_}) {
    for (const Observation& seen : *observations) {
      const std::size_t with = misfit(*oracle_, seen, habits_).value_or(2);
      const std::size_t without = misfit(*oracle_, seen, fewer).value_or(2);
      borne_out += with > without ? 1 : 0;
      belied += with < without ? 1 : 0;
      const bool is_missed =
          with == without && with < 2 &&
          oracle_->answer(seen.probe, habits_, with) != oracle_->answer(seen.probe, fewer, with);
      missed += is_missed ? 1 : 0;
    }
  }
  constexpr int borne_out_for_each_belied = 10;
  const Rule rule = oracle_->habits()[habit].rule;
  return belied * borne_out_for_each_belied < borne_out && missed < borne_out &&
         std::ranges::none_of(
             convictions_,
             [&](const Conviction& each) { return each.rule == rule && !each.habit; });
}

std::vector<std::size_t> Dossier::rivals_of(std::size_t habit) const {
  Habits fewer = habits_;
  std::erase(fewer, habit);
  std::vector<std::size_t> rivals;
  for (std::size_t other = 0; other < oracle_->habits().size(); ++other) {
    const Habits instead = oracle_->with(fewer, other);
    const auto fits_as_far = [&](const Observation& seen) {
      return misfit(*oracle_, seen, instead).value_or(2) >=
             misfit(*oracle_, seen, habits_).value_or(2);
    };
    const auto conviction = std::ranges::find(convictions_, habit, &Conviction::habit);
    if (other != habit && std::ranges::all_of(conviction->proofs, fits_as_far) &&
        std::ranges::all_of(open_, fits_as_far)) {
      rivals.push_back(other);
    }
  }
  return rivals;
}

}  // namespace skirmish::app
