#pragma once

// Which number, built into a solver, would give its wrong answer.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "skirmish/diagnose.hpp"

namespace skirmish::app {

template <Battle Game>
struct SettingFit {
  FittedSetting setting;
  Mistake<typename Game::Rules> mistake;
  /// How often a solver has this setting with a number that fits, as `weight_of` counts.
  double weight = 0;
};

/// The settings that make `rules` give this reply to a part, counted from 0. It looks at advantages
/// up to `top`, and no longer than the limits allow.
template <class Model>
[[nodiscard]] std::vector<SettingFit<typename Model::Game>> settings_giving(
    const Model& model, const RulesOf<Model>& rules, std::size_t part, Reply reply,
    std::int64_t top, const SolverOptions& limits);

}  // namespace skirmish::app
