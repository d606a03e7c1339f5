#pragma once

// The mistakes that a search may name, which of them can be at work together, and how likely a
// hypothesis is before any evidence.

#include <cstddef>
#include <map>
#include <string_view>
#include <vector>

#include "search/hypothesis.hpp"
#include "skirmish/solve.hpp"

namespace skirmish::app {

/// Of the wrong answers of public solvers, about this share came from bugs that no table had.
inline constexpr double share_of_unknown_bugs = 0.6;

/// How often a row of the table is to be expected, compared with the others.
template <class Rules>
[[nodiscard]] double weight_of(const Mistake<Rules>& mistake) {
  return mistake.solvers_seen + (mistake.name.empty() ? 0.25 : 0.5);
}

/// What can be said of a mistake without knowing its game.
struct MistakeTraits {
  Rule rule = Rule::reading;
  std::string_view decision;
  MistakeScope scope = MistakeScope::battle;
  double weight = 0;
  bool is_named = false;
  bool is_loose = false;
  bool is_setting = false;
};

class Catalogue {
 public:
  [[nodiscard]] std::size_t size() const { return traits_.size(); }
  [[nodiscard]] const MistakeTraits& operator[](MistakeId mistake) const {
    return traits_[mistake];
  }

  /// Two ways to take one decision cannot both be at work.
  [[nodiscard]] bool exclude_each_other(MistakeId one, MistakeId other) const {
    return traits_[one].decision == traits_[other].decision;
  }
  /// The set with one more, which takes the place of any that it excludes.
  [[nodiscard]] MistakeSet with(MistakeSet mistakes, MistakeId added) const;

  /// The table's rows that break a rule.
  [[nodiscard]] MistakeSet against(Rule rule) const;
  /// Those of a set that change the course of a battle.
  [[nodiscard]] MistakeSet in_battle(MistakeSet mistakes) const;
  /// Those, and the ones that change which battles part 2 fights or accepts.
  [[nodiscard]] MistakeSet in_trials(MistakeSet mistakes) const;

  /// Whether each of its bugs is a named mistake or a setting.
  [[nodiscard]] bool is_named(const Hypothesis& hypothesis) const;
  [[nodiscard]] double prior_of(const Hypothesis& hypothesis) const;
  /// Each rule that it breaks, once, in the order of its bugs.
  [[nodiscard]] std::vector<Rule> rules_broken_by(const Hypothesis& hypothesis) const;
  /// The weight of the table's rows against each rule.
  [[nodiscard]] const std::map<Rule, double>& rule_weights() const { return rule_weights_; }

 protected:
  MistakeId add_traits(const MistakeTraits& traits);

 private:
  [[nodiscard]] double prior_of(const Somewhere& bug) const;

  std::vector<MistakeTraits> traits_;
  std::map<Rule, double> rule_weights_;
  double table_weight_ = 0;
};

/// A game's table, and after it the settings that have been fitted to one solver.
template <Battle Game>
class GameCatalogue : public Catalogue {
 public:
  using Rules = typename Game::Rules;

  GameCatalogue();

  /// `weight` is on the scale of `weight_of`.
  MistakeId add(Mistake<Rules> mistake, double weight);
  [[nodiscard]] const Mistake<Rules>& mistake(MistakeId id) const { return mistakes_[id]; }

  /// `rules`, with its mistakes and one-offs committed.
  [[nodiscard]] Rules rules_with(const Hypothesis& hypothesis, Rules rules = {}) const;

 private:
  std::vector<Mistake<Rules>> mistakes_;
};

extern template class GameCatalogue<cave::Game>;
extern template class GameCatalogue<armies::Game>;

}  // namespace skirmish::app
