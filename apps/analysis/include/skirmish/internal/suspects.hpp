#pragma once

// The sets of mistakes that a solver may be suspected of.

#include <algorithm>
#include <cstddef>
#include <tuple>
#include <vector>

#include "skirmish/battle.hpp"

namespace skirmish::app {

template <Battle Game>
struct Suspect {
  using Rules = typename Game::Rules;

  std::vector<const Mistake<Rules>*> mistakes;  ///< In the catalogue's order.

  [[nodiscard]] Rules applied_to(Rules rules) const {
    for (const Mistake<Rules>* mistake : mistakes) {
      mistake->commit(rules);
    }
    return rules;
  }

  [[nodiscard]] Suspect without(const Mistake<Rules>* mistake) const {
    Suspect rest = *this;
    std::erase(rest.mistakes, mistake);
    return rest;
  }

  /// Those of its mistakes that change the course of a battle.
  [[nodiscard]] Suspect in_battle() const {
    Suspect part = *this;
    std::erase_if(part.mistakes, [](const Mistake<Rules>* mistake) {
      return mistake->scope != MistakeScope::battle;
    });
    return part;
  }

  /// Fewer mistakes come first, then exact ones before loose ones.
  [[nodiscard]] std::pair<std::size_t, std::ptrdiff_t> tier() const {
    return {mistakes.size(), std::ranges::count(mistakes, true, &Mistake<Rules>::loose)};
  }

  [[nodiscard]] int commonness() const {
    int product = 1;
    for (const Mistake<Rules>* mistake : mistakes) {
      product *= mistake->solvers_seen;
    }
    return product;
  }

  bool operator==(const Suspect&) const = default;
};

/// Each mistake alone and each pair that can be combined, the likeliest first.
template <Battle Game>
[[nodiscard]] std::vector<Suspect<Game>> all_suspects() {
  const auto catalogue = Game::mistakes();
  std::vector<Suspect<Game>> suspects;
  for (std::size_t first = 0; first < catalogue.size(); ++first) {
    suspects.push_back({{&catalogue[first]}});
    for (const auto& second : catalogue.subspan(first + 1)) {
      if (second.decision != catalogue[first].decision) {
        suspects.push_back({{&catalogue[first], &second}});
      }
    }
  }
  std::ranges::sort(suspects, {}, [](const Suspect<Game>& suspect) {
    return std::tuple(suspect.tier(), -suspect.commonness(), suspect.mistakes.front(),
                      suspect.mistakes.back());
  });
  return suspects;
}

/// Whether one of its mistakes fits without the other.
template <Battle Game>
[[nodiscard]] bool has_idle_member(const Suspect<Game>& suspect,
                                   const std::vector<Suspect<Game>>& fitting) {
  return std::ranges::any_of(suspect.mistakes, [&](const auto* mistake) {
    return std::ranges::find(fitting, suspect.without(mistake)) != fitting.end();
  });
}

}  // namespace skirmish::app
