#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <type_traits>

#include "armies/tuned/fight.hpp"
#include "armies/tuned/lineup.hpp"
#include "armies/tuned/planner.hpp"
#include "armies/tuned/scalar_attacks.hpp"
#include "armies/tuned/vector_attacks.hpp"
#include "skirmish/budget.hpp"

namespace skirmish::armies {

/// The battles that are being fought side by side in one formation.
template <class Formation>
class Squad {
 public:
  explicit Squad(const Lineup& lineup) : lineup_(&lineup), planner_(lineup) {}

  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool full() const { return size_ == fights_.size(); }
  void clear() { size_ = 0; }
  void add(const Census& census) { fights_[size_++] = Fight(*lineup_, census); }

  /// A battle that is over stays as it is.
  [[gnu::flatten, gnu::noinline]] void advance(std::int64_t rounds, Budget& budget) {
    constexpr std::int64_t steps_per_round = 12 * Formation::groups;
    const std::span fights(fights_.data(), size_);
    budget.spend(steps_per_round * rounds * std::ssize(fights));
    planner_.forget_fights();
    for (; rounds > 0; --rounds) {
      planner_.plan(fights);
      attacks_.attack(fights);
    }
  }

  /// Lets go of each battle for which `release(census)` is true.
  template <class Release>
  [[gnu::flatten]] void review(const Release& release) {
    for (std::size_t index = size_; index-- > 0;) {
      if (release(fights_[index].census())) {
        fights_[index] = fights_[--size_];
      }
    }
  }

 private:
  using Attacks = std::conditional_t<Formation::Isa::can_permute, VectorAttacks<Formation>,
                                     ScalarAttacks<Formation>>;
  using Fight = armies::Fight<Formation, Attacks>;

  std::array<Fight, fights_at_once> fights_;
  Attacks attacks_;
  std::size_t size_ = 0;
  const Lineup* lineup_;
  Planner<Formation, Attacks> planner_;
};

}  // namespace skirmish::armies
