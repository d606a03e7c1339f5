#pragma once

// The sets of bugs that a wrong answer may be blamed on.

#include <cstddef>
#include <optional>
#include <vector>

#include "diagnosis/chance.hpp"
#include "locator/lapses.hpp"
#include "prediction.hpp"

namespace skirmish::app {

template <Battle Game>
struct Suspect {
  using Rules = typename Game::Rules;

  Habits habits;
  std::optional<Lapse<Game>> lapse = {};  ///< One thing misread; it comes with no habits.
  double prior = 0;

  [[nodiscard]] Rules rules() const;
  [[nodiscard]] std::vector<Mistake<Rules>> bugs() const;
  [[nodiscard]] Suspect without(std::size_t bug) const;
  /// Those of its habits that change the course of a battle.
  [[nodiscard]] Habits in_battle() const;
  /// With no replies yet.
  [[nodiscard]] Testimony introduction() const;
};

extern template struct Suspect<cave::Game>;
extern template struct Suspect<armies::Game>;

/// Each known mistake alone; and if wanted, each other deviation.
template <class Model>
[[nodiscard]] std::vector<Suspect<typename Model::Game>> single_suspects(const Model& model,
                                                                         bool with_unnamed);

/// Each pair of known mistakes.
template <Battle Game>
[[nodiscard]] std::vector<Suspect<Game>> paired_suspects();

/// Three mistakes that are all common, and any unnamed deviation with one of the commonest.
template <Battle Game>
[[nodiscard]] std::vector<Suspect<Game>> unlikely_suspects();

}  // namespace skirmish::app
