#pragma once

// Where a solver's search starts and ends, and after how many rounds it gives a battle up. Each is
// found by experiment on plain inputs, which differ in nothing else.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "check/run_history.hpp"

namespace skirmish::app {

inline constexpr std::array built_in_settings = {Setting::search_start, Setting::round_limit,
                                                 Setting::trial_round_limit, Setting::search_end};

struct BuiltInNumber {
  Setting setting = Setting::search_start;
  std::int64_t number = 0;  ///< The likeliest in the range.
  NumberRange range;        ///< All that fit the solver's answers.
  std::size_t proof = 0;    ///< A probe that it spoils.
};

/// Looks for one setting other than a fixed advantage, given what else is known of the solver. A
/// solver that has none is run once, on an input as extreme as real ones get.
template <Battle Game>
[[nodiscard]] std::optional<BuiltInNumber> find_built_in(Setting setting, const MistakeSet& given,
                                                         RunHistory<Game>& history,
                                                         Predictions<Game>& predictions);

/// The input of that one run, or nothing if the solver cannot have the setting.
template <Battle Game>
[[nodiscard]] std::optional<std::size_t> first_probe_for(Setting setting, RunHistory<Game>& history,
                                                         Predictions<Game>& predictions);

}  // namespace skirmish::app
