#pragma once

// The sets of bugs that a wrong answer may be blamed on.

#include <cstddef>
#include <optional>
#include <vector>

#include "diagnosis/chance.hpp"
#include "diagnosis/setting_fits.hpp"
#include "search/one_offs.hpp"
#include "search/prediction.hpp"

namespace skirmish::app {

template <Battle Game>
struct Suspect {
  using Rules = typename Game::Rules;

  MistakeSet mistakes;
  std::optional<OneOff> one_off = {};  ///< One thing misread; it comes with no mistakes.
  double prior = 0;
  std::optional<SettingFit<Game>> setting = {};

  /// `rules`, with its bugs committed.
  [[nodiscard]] Rules added_to(Rules rules) const;
  /// Its mistakes, and then its one-off or setting.
  [[nodiscard]] std::vector<Mistake<Rules>> bugs() const;
  /// With only one of those.
  [[nodiscard]] Suspect only(std::size_t bug) const;
  /// Those of its mistakes that change the course of a battle.
  [[nodiscard]] MistakeSet in_battle() const;
  /// With no replies yet.
  [[nodiscard]] Testimony introduction() const;
};

extern template struct Suspect<cave::Game>;
extern template struct Suspect<armies::Game>;

/// Each known mistake alone; and if wanted, each other deviation.
template <class Model>
[[nodiscard]] std::vector<Suspect<typename Model::Game>> single_suspects(const Model& model,
                                                                         bool with_unnamed);

/// The suspect with a setting as one more bug.
template <Battle Game>
[[nodiscard]] Suspect<Game> with_setting(Suspect<Game> suspect, SettingFit<Game> setting);

/// Each pair of known mistakes.
template <Battle Game>
[[nodiscard]] std::vector<Suspect<Game>> paired_suspects();

/// Three mistakes that are all common, and any unnamed deviation with one of the commonest.
template <Battle Game>
[[nodiscard]] std::vector<Suspect<Game>> unlikely_suspects();

}  // namespace skirmish::app
