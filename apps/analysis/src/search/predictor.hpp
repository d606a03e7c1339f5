#pragma once

// All that the weighing of answers knows of a game: what each bug would make of each probe.

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "search/catalogue.hpp"
#include "search/prediction.hpp"

namespace skirmish::app {

/// What comes of deciding otherwise just once, in one situation of one battle.
struct OneOffResults {
  Situation situation;
  std::size_t occasions = 0;
  std::size_t tried = 0;
  std::vector<Number> answers;   ///< Of those that were tried, and changed the answer.
  std::vector<OneOff> decisive;  ///< The one-off that gives each.
};

/// How many one-offs of a situation are tried: to explain a wrong number, and to see if it matters.
inline constexpr std::size_t thorough_samples = 14;
inline constexpr std::size_t quick_samples = 3;

/// Probes and parts are counted from 0. Answers are remembered, so asking again is cheap.
class Predictor {
 public:
  Predictor() = default;
  Predictor(const Predictor&) = delete;
  Predictor(Predictor&&) = delete;
  Predictor& operator=(const Predictor&) = delete;
  Predictor& operator=(Predictor&&) = delete;
  virtual ~Predictor() = default;

  [[nodiscard]] virtual const Catalogue& mistakes() const = 0;
  /// Grows with the units or groups, and a little with the rest.
  [[nodiscard]] virtual int size_of(std::size_t probe) const = 0;
  [[nodiscard]] virtual Number answer(std::size_t probe, const MistakeSet& given,
                                      std::size_t part) = 0;
  /// Tries up to `samples` one-offs in each situation.
  [[nodiscard]] virtual std::span<const OneOffResults> one_offs(std::size_t probe,
                                                                const MistakeSet& given,
                                                                std::size_t part,
                                                                std::size_t samples) = 0;

  [[nodiscard]] MistakeSet with(MistakeSet given, MistakeId added) const {
    return mistakes().with(std::move(given), added);
  }
};

}  // namespace skirmish::app
