#pragma once

// Which mistakes give the answers that a solver gave.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "skirmish/internal/scenario.hpp"
#include "skirmish/internal/suspects.hpp"

namespace skirmish::app {

/// A solver's answers to both parts, where it has one.
using Claims = std::array<std::optional<std::int64_t>, 2>;

template <Battle Game>
struct Case {
  typename Game::Model model;
  Claims claims;
};

template <Battle Game>
struct Fit {
  Suspect<Game> suspect;
  /// Where part 2's search stopped, if a claim was made for it.
  std::optional<std::int64_t> advantage;
  /// About how often a number picked at random near the claim would fit something as likely as
  /// this.
  double chance = 0;
};

template <Battle Game>
struct Diagnosis {
  Claims right;                 ///< For the parts that were claimed.
  std::vector<Fit<Game>> fits;  ///< The likeliest first.
  std::size_t tried = 0;
  std::size_t unfinished = 0;  ///< Suspects whose battles ran out of budget.
};

/// The right answers.
template <Battle Game>
[[nodiscard]] Claims answers_to(const Scenario<Game>& scenario);

template <Battle Game>
[[nodiscard]] Diagnosis<Game> diagnose(const Scenario<Game>& scenario, const Claims& claims);

/// The suspects that give every claim of every case. It is quickest with a wrong case first.
template <Battle Game>
[[nodiscard]] std::vector<Suspect<Game>> suspects_fitting(std::span<const Case<Game>> cases,
                                                          const SolverOptions& options);

}  // namespace skirmish::app
