#include "search/catalogue.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "search/one_offs.hpp"

namespace skirmish::app {
namespace {

/// Solvers that have one bug have others so many times more often than chance would have it.
constexpr double clustering = 1.5;
/// Of a whole list of one-offs, on the scale of `weight_of`.
constexpr double weight_of_one_offs = 2;

// Of the unknown bugs, so many keep to one situation, and so many to one rule. The rest may strike
// anywhere.
constexpr double share_in_a_situation = 0.54;
constexpr double share_in_a_rule = 0.23;

}  // namespace

MistakeId Catalogue::add_traits(const MistakeTraits& traits) {
  if (!traits.is_setting) {
    rule_weights_[traits.rule] += traits.weight;
    table_weight_ += traits.weight;
  }
  traits_.push_back(traits);
  return traits_.size() - 1;
}

MistakeSet Catalogue::with(MistakeSet mistakes, MistakeId added) const {
  std::erase_if(mistakes, [&](MistakeId other) { return exclude_each_other(other, added); });
  mistakes.insert(std::ranges::upper_bound(mistakes, added), added);
  return mistakes;
}

MistakeSet Catalogue::against(Rule rule) const {
  MistakeSet rows;
  for (MistakeId row = 0; row < size(); ++row) {
    if (traits_[row].rule == rule && !traits_[row].is_setting) {
      rows.push_back(row);
    }
  }
  return rows;
}

MistakeSet Catalogue::in_battle(MistakeSet mistakes) const {
  std::erase_if(mistakes, [&](MistakeId id) { return traits_[id].scope != MistakeScope::battle; });
  return mistakes;
}

MistakeSet Catalogue::in_trials(MistakeSet mistakes) const {
  std::erase_if(mistakes, [&](MistakeId id) {
    return traits_[id].scope != MistakeScope::battle && traits_[id].scope != MistakeScope::trials;
  });
  return mistakes;
}

bool Catalogue::is_named(const Hypothesis& hypothesis) const {
  return hypothesis.one_offs.empty() && !hypothesis.somewhere &&
         std::ranges::all_of(hypothesis.mistakes, [&](MistakeId id) {
           return traits_[id].is_named || traits_[id].is_setting;
         });
}

/// Rules in which more bugs have been seen are likelier, though not in proportion.
double Catalogue::prior_of(const Somewhere& bug) const {
  double total = 0;
  for (const auto& [rule, weight] : rule_weights_) {
    total += std::sqrt(weight);
  }
  const double share_of_rule = std::sqrt(rule_weights_.at(bug.situation.rule)) / total;
  return share_of_unknown_bugs * share_of_rule *
         (bug.is_whole_rule() ? share_in_a_rule : share_in_a_situation * bug.share);
}

double Catalogue::prior_of(const Hypothesis& hypothesis) const {
  const double per_weight = (1 - share_of_unknown_bugs) / table_weight_;
  double prior = 1 / clustering;
  for (const MistakeId mistake : hypothesis.mistakes) {
    prior *= clustering * per_weight * traits_[mistake].weight;
  }
  for (const OneOff& one_off : hypothesis.one_offs) {
    prior *= clustering * per_weight * weight_of_one_offs * one_off.share;
  }
  if (hypothesis.somewhere) {
    prior *= clustering * prior_of(*hypothesis.somewhere);
  }
  return prior;
}

std::vector<Rule> Catalogue::rules_broken_by(const Hypothesis& hypothesis) const {
  std::vector<Rule> rules;
  const auto note = [&](Rule rule) {
    if (std::ranges::count(rules, rule) == 0) {
      rules.push_back(rule);
    }
  };
  for (const MistakeId mistake : hypothesis.mistakes) {
    note(traits_[mistake].rule);
  }
  for (const OneOff& one_off : hypothesis.one_offs) {
    note(one_off.situation.rule);
  }
  if (hypothesis.somewhere) {
    note(hypothesis.somewhere->situation.rule);
  }
  return rules;
}

template <Battle Game>
GameCatalogue<Game>::GameCatalogue() {
  for (const Mistake<Rules>& row : Game::deviations()) {
    add(row, weight_of(row));
  }
}

template <Battle Game>
MistakeId GameCatalogue<Game>::add(Mistake<Rules> mistake, double weight) {
  const Mistake<Rules>& kept = mistakes_.emplace_back(std::move(mistake));
  return add_traits({.rule = kept.breaks,
                     .decision = kept.decision,
                     .scope = kept.scope,
                     .weight = weight,
                     .is_named = !kept.name.empty(),
                     .is_loose = kept.loose,
                     .is_setting = kept.number.has_value()});
}

template <Battle Game>
typename Game::Rules GameCatalogue<Game>::rules_with(const Hypothesis& hypothesis,
                                                     Rules rules) const {
  for (const MistakeId id : hypothesis.mistakes) {
    mistakes_[id].commit(rules);
  }
  for (const OneOff& one_off : hypothesis.one_offs) {
    rules = with_one_off(std::move(rules), one_off);
  }
  return rules;
}

template class GameCatalogue<cave::Game>;
template class GameCatalogue<armies::Game>;

}  // namespace skirmish::app
