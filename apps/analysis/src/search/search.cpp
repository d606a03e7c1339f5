#include "search/search.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <iterator>
#include <map>
#include <mutex>
#include <utility>

namespace skirmish::app {
namespace {

constexpr std::int64_t most_battles_at_once = 32;

// On the scale of `weight_of`.
constexpr double weight_if_common = 2;
constexpr double weight_if_commonest = 5;

template <class IsWanted>
MistakeSet rows_where(const Catalogue& catalogue, const IsWanted& is_wanted) {
  MistakeSet rows;
  for (MistakeId row = 0; row < catalogue.size(); ++row) {
    if (!catalogue[row].is_setting && is_wanted(catalogue[row])) {
      rows.push_back(row);
    }
  }
  return rows;
}

/// Each set with each later row that none of its own excludes.
std::vector<Hypothesis> extended(const Catalogue& catalogue, const std::vector<Hypothesis>& sets,
                                 const MistakeSet& rows) {
  std::vector<Hypothesis> longer;
  for (const MistakeId row : rows) {
    for (const Hypothesis& set : sets) {
      MistakeSet more = catalogue.with(set.mistakes, row);
      if (more.size() > set.mistakes.size() && more.back() == row) {
        longer.push_back({std::move(more)});
      }
    }
  }
  return longer;
}

std::vector<Hypothesis> sets_of(std::size_t size, const Catalogue& catalogue,
                                const MistakeSet& rows) {
  std::vector<Hypothesis> sets(1);
  for (; size > 0; --size) {
    sets = extended(catalogue, sets, rows);
  }
  return sets;
}

std::vector<Hypothesis> single_rows(const Catalogue& catalogue, const SearchOptions& options) {
  const auto is_tried = [&](const MistakeTraits& row) {
    return row.is_named || options.tries_unnamed;
  };
  return sets_of(1, catalogue, rows_where(catalogue, is_tried));
}

/// Any two named mistakes, any three common ones, and any unnamed one with one of the commonest.
std::vector<Hypothesis> combined_rows(const Catalogue& catalogue, const SearchOptions& options) {
  if (!options.combines_mistakes) {
    return {};
  }
  // A mistake that describes only a symptom fits too much to be one of many bugs.
  const auto as_common_as = [&](double weight) {
    return rows_where(catalogue, [&](const MistakeTraits& row) {
      return row.is_named && !row.is_loose && row.weight >= weight;
    });
  };
  std::vector<Hypothesis> sets =
      sets_of(2, catalogue, rows_where(catalogue, std::mem_fn(&MistakeTraits::is_named)));
  if (options.tries_unnamed) {
    const MistakeSet unnamed = rows_where(catalogue, std::not_fn(&MistakeTraits::is_named));
    std::ranges::move(sets_of(3, catalogue, as_common_as(weight_if_common)),
                      std::back_inserter(sets));
    std::ranges::move(
        extended(catalogue, sets_of(1, catalogue, as_common_as(weight_if_commonest)), unnamed),
        std::back_inserter(sets));
  }
  return sets;
}

class Search {
 public:
  Search(Evidence& evidence, const Catalogue& catalogue, const SearchOptions& options)
      : evidence_(&evidence), catalogue_(&catalogue), options_(&options) {}

  Ranking run() {
    weigh(single_rows(*catalogue_, *options_), Stage::rows);
    if (can_go_on()) {
      weigh(evidence_->leads(), Stage::leads);
    }
    rank();
    if (ranking_.fits.empty() || ranking_.fits.front().chance() >= doubtful_chance) {
      weigh(combined_rows(*catalogue_, *options_), Stage::sets);
    }
    ranking_.tried = candidates_.size();
    ranking_.unfinished = static_cast<std::size_t>(std::ranges::count_if(
        candidates_, [](const Candidate& each) { return each.support.is_unfinished; }));
    return ranking_;
  }

 private:
  enum class Stage : std::uint8_t { rows, leads, sets };

  struct Candidate {
    Hypothesis hypothesis;
    std::vector<Rule> rules;
    double prior = 0;
    Support support = {};

    [[nodiscard]] bool fits() const { return support.log_likelihood > impossible; }
    [[nodiscard]] double log_weight() const { return std::log(prior) + support.log_likelihood; }
  };

  /// The places of candidates that fight the same battle.
  using Alike = std::vector<std::size_t>;

  [[nodiscard]] bool can_go_on() const { return !is_stopped_ && spent_ <= options_->budget; }

  /// The likeliest battles go first. They go in batches that the budget alone decides, so that the
  /// result does not depend on the workers.
  void weigh(const std::vector<Hypothesis>& hypotheses, Stage stage) {
    const std::vector<Alike> battles = add_candidates(hypotheses);
    for (auto next = battles.begin(); next != battles.end();) {
      const std::int64_t room = std::clamp<std::int64_t>(
          (options_->budget - spent_) / options_->most_work_on_a_battle, 2, most_battles_at_once);
      std::vector<Alike> batch;
      for (; next != battles.end() && std::ssize(batch) < room; ++next) {
        Alike useful = stage == Stage::sets ? useful_among(*next) : *next;
        done_ += next->size() - useful.size();
        if (!useful.empty()) {
          batch.push_back(std::move(useful));
        }
      }
      run_jobs(options_->workers, batch.size(),
               [&](std::size_t battle) { weigh_alike(batch[battle], stage); });
      spent_ = 0;
      for (const Candidate& candidate : candidates_) {
        spent_ += candidate.support.work;
      }
      if (stage == Stage::sets) {
        rank();
      }
    }
  }

  std::vector<Alike> add_candidates(const std::vector<Hypothesis>& hypotheses) {
    std::vector<Alike> battles;
    std::map<MistakeSet, std::size_t> battle_of;
    for (const Hypothesis& each : hypotheses) {
      const std::size_t battle =
          each.one_offs.empty()
              ? battle_of.try_emplace(catalogue_->in_battle(each.mistakes), battles.size())
                    .first->second
              : battles.size();
      battles.resize(std::max(battles.size(), battle + 1));
      battles[battle].push_back(candidates_.size());
      candidates_.push_back({each, catalogue_->rules_broken_by(each), catalogue_->prior_of(each)});
    }
    std::ranges::stable_sort(battles, std::greater(),
                             [&](const Alike& alike) { return prior_of(alike); });
    return battles;
  }

  [[nodiscard]] double prior_of(const Alike& alike) const {
    double prior = 0;
    for (const std::size_t place : alike) {
      prior += candidates_[place].prior;
    }
    return prior;
  }

  /// Sets that differ only in what they make of finished battles cost no more than one of them, so
  /// they are judged together.
  [[nodiscard]] Alike useful_among(const Alike& alike) const {
    std::map<MistakeSet, Alike> by_trials;
    for (const std::size_t place : alike) {
      by_trials[catalogue_->in_trials(candidates_[place].hypothesis.mistakes)].push_back(place);
    }
    Alike useful;
    for (const auto& [mistakes, sets] : by_trials) {
      const double best_weight = prior_of(sets) * std::exp(-log_scale_);
      const double rivals = weight_of_fits_ + weight_of_chance(candidates_[sets.front()].rules);
      if (best_weight / (best_weight + rivals) >= options_->least_useful_probability) {
        useful.insert(useful.end(), sets.begin(), sets.end());
      }
    }
    return useful;
  }

  void weigh_alike(const Alike& alike, Stage stage) {
    std::vector<Hypothesis> hypotheses;
    for (const std::size_t place : alike) {
      hypotheses.push_back(candidates_[place].hypothesis);
    }
    const std::vector<Support> supports =
        can_go_on() ? evidence_->support(hypotheses)
                    : std::vector(alike.size(), Support{impossible, true});
    const std::scoped_lock lock(mutex_);
    for (std::size_t index = 0; index < alike.size(); ++index) {
      Candidate& candidate = candidates_[alike[index]];
      candidate.support = supports[index];
      done_ += stage == Stage::leads ? 0 : 1;
      if (options_->on_progress && !is_stopped_) {
        is_stopped_ =
            !options_->on_progress(done_, candidate.fits() ? &candidate.hypothesis : nullptr);
      }
    }
  }

  [[nodiscard]] std::vector<const Candidate*> minimal_fits() const {
    std::vector<const Candidate*> fits;
    for (const Candidate& candidate : candidates_) {
      if (candidate.fits()) {
        fits.push_back(&candidate);
      }
    }
    std::erase_if(fits, [all = fits](const Candidate* fit) {
      const MistakeSet& mistakes = fit->hypothesis.mistakes;
      return std::ranges::any_of(all, [&](const Candidate* other) {
        const MistakeSet& fewer = other->hypothesis.mistakes;
        return !fewer.empty() && fewer.size() < mistakes.size() &&
               std::ranges::includes(mistakes, fewer);
      });
    });
    return fits;
  }

  /// Of the unknown bugs that no candidate stands for.
  [[nodiscard]] double weight_of_chance(std::span<const Rule> rules) const {
    return prior_of_chance_ * std::exp(evidence_->log_likelihood_by_chance(rules) - log_scale_);
  }

  void rank() {
    std::vector<const Candidate*> fits = minimal_fits();
    std::ranges::stable_sort(fits, std::greater(), &Candidate::log_weight);
    prior_of_chance_ = share_of_unknown_bugs;
    for (const Candidate& candidate : candidates_) {
      prior_of_chance_ -= candidate.hypothesis.somewhere ? candidate.prior : 0;
    }
    log_scale_ = fits.empty() ? 0 : fits.front()->log_weight();
    weight_of_fits_ = 0;
    ranking_.fits.clear();
    for (const Candidate* fit : fits) {
      const double weight = std::exp(fit->log_weight() - log_scale_);
      ranking_.fits.push_back({fit->hypothesis, fit->rules, fit->support.advantage, weight});
      weight_of_fits_ += weight;
    }
    for (Ranked& fit : ranking_.fits) {
      for (const Ranked& other : ranking_.fits) {
        fit.weight_of_rules += fit.breaks_same_rules_as(other) ? other.weight : 0;
      }
      fit.total_weight = weight_of_fits_ + weight_of_chance(fit.rules);
    }
  }

  Evidence* evidence_;
  const Catalogue* catalogue_;
  const SearchOptions* options_;
  std::vector<Candidate> candidates_;
  std::int64_t spent_ = 0;

  std::mutex mutex_;  ///< Guards `done_` and the calls of `on_progress` while workers run.
  std::size_t done_ = 0;
  std::atomic<bool> is_stopped_ = false;

  Ranking ranking_;
  double log_scale_ =
      0;  ///< Of the weight 1: the probability of many answers is too small to hold.
  double weight_of_fits_ = 0;
  double prior_of_chance_ = 0;
};

}  // namespace

Ranking search(Evidence& evidence, const Catalogue& catalogue, const SearchOptions& options) {
  return Search(evidence, catalogue, options).run();
}

std::size_t count_of_sets(const Catalogue& catalogue, const SearchOptions& options) {
  return single_rows(catalogue, options).size() + combined_rows(catalogue, options).size();
}

void run_jobs(const Workers& workers, std::size_t count, const Workers::Job& job) {
  if (workers.run) {
    workers.run(count, job);
    return;
  }
  for (std::size_t index = 0; index < count; ++index) {
    job(index);
  }
}

}  // namespace skirmish::app
