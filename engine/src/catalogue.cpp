// The tables of deviations, as callers see them and as the overrules does.

#include "catalogue.hpp"

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "overrules.hpp"
#include "skirmish/armies/round.hpp"
#include "skirmish/cave/round.hpp"

namespace skirmish {
namespace {

template <class Game>
std::size_t row_count() {
  return named_deviations<Game>().size() + unnamed_deviations<Game>().size();
}

template <class Game>
const Deviation<Game>& row_at(std::size_t index) {
  const auto named = named_deviations<Game>();
  return index < named.size() ? named[index] : unnamed_deviations<Game>()[index - named.size()];
}

/// There is one for each row, so that rules which commit the same rows are equal.
template <class Game>
const typename Game::Overrule& overrule_at(std::size_t index) {
  static const auto overrules = [] {
    std::vector<typename Game::Overrule> all;
    all.reserve(row_count<Game>());
    for (std::size_t row = 0; row < row_count<Game>(); ++row) {
      all.push_back(Overrules<typename Game::Overrule>::overrule_for(row_at<Game>(row)));
    }
    return all;
  }();
  return overrules[index];
}

template <class Game>
Mistake<typename Game::Rules> mistake_at(std::size_t index) {
  const Deviation<Game>& row = row_at<Game>(index);
  // A row with no habit sets a plain number of part 2's search.
  Mistake<typename Game::Rules> mistake = {.name = row.name,
                                           .decision = {},
                                           .scope = MistakeScope::trials,
                                           .commit = row.field,
                                           .solvers_seen = row.solvers_seen,
                                           .loose = row.loose,
                                           .does = std::string(row.does),
                                           .rule = row.rule,
                                           .remedy = std::string(row.remedy),
                                           .example = row.example,
                                           .breaks = Rule::search};
  if (row.field == nullptr) {
    mistake.commit = committing<typename Game::Rules>(overrule_at<Game>(index));
  }
  const auto adopt = [&]<class Kind>(void (*hook)(Kind&)) {
    if (hook != nullptr && mistake.decision.empty()) {
      mistake.decision = Kind::name;
      mistake.scope = Kind::scope;
      mistake.breaks = Kind::rule;
    }
  };
  std::apply([&](auto... hooks) { (adopt(hooks), ...); }, row.habit.hooks);
  mistake.decision = row.decision.empty() ? mistake.decision : row.decision;
  mistake.breaks = row.breaks.value_or(mistake.breaks);
  if (mistake.rule.empty()) {
    mistake.rule = statement_of<Game>(mistake.breaks);
  }
  return mistake;
}

template <class Game>
std::span<const Mistake<typename Game::Rules>> catalogue_of() {
  static const auto catalogue = [] {
    std::vector<Mistake<typename Game::Rules>> all;
    all.reserve(row_count<Game>());
    for (std::size_t row = 0; row < row_count<Game>(); ++row) {
      all.push_back(mistake_at<Game>(row));
    }
    return all;
  }();
  return catalogue;
}

}  // namespace

template <class Rules>
std::vector<typename Rules::Game::Overrule> overrules_of(const Rules& rules) {
  using Game = typename Rules::Game;
  Rules fields = rules;
  std::vector<typename Game::Overrule> own = std::exchange(fields.overrules, {});
  if (with_advantage(fields, 1) == with_advantage(Rules{}, 1)) {
    return own;
  }
  std::vector<typename Game::Overrule> all;
  for (std::size_t index = 0; const Deviation<Game>& row : named_deviations<Game>()) {
    if (row.field != nullptr) {
      Rules with_field = fields;
      row.field(with_field);
      if (with_field == fields) {
        all.push_back(overrule_at<Game>(index));
      }
    }
    ++index;
  }
  all.insert(all.end(), own.begin(), own.end());
  return all;
}

template std::vector<cave::Overrule> overrules_of(const cave::Rules&);
template std::vector<armies::Overrule> overrules_of(const armies::Rules&);

std::span<const Mistake<cave::Rules>> cave::Game::deviations() { return catalogue_of<Game>(); }
std::span<const Mistake<cave::Rules>> cave::Game::mistakes() {
  return deviations().first(named_deviations<Game>().size());
}

std::span<const Mistake<armies::Rules>> armies::Game::deviations() { return catalogue_of<Game>(); }
std::span<const Mistake<armies::Rules>> armies::Game::mistakes() {
  return deviations().first(named_deviations<Game>().size());
}

}  // namespace skirmish
