#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <limits>
#include <span>
#include <vector>

#include "kernels/lanes.hpp"

namespace skirmish::cave::tuned {

/// Twice a square's number, plus the side of the unit on it. Places sort in reading order.
using Place = std::int32_t;
inline constexpr Place gone = std::numeric_limits<Place>::max();

/// The units' places in the order of their turns. Within a round, the simulator keeps each up to
/// date.
template <class Isa>
class Turns {
 public:
  [[nodiscard]] std::span<Place> places() { return {places_.data(), size_}; }
  [[nodiscard]] std::span<const Place> places() const { return {places_.data(), size_}; }

  /// Makes room for so many units, whose `places()` must then be filled in reading order.
  void reset(std::size_t units) {
    size_ = units;
    places_.assign(std::max(units, few + 1), gone);
  }

  /// Marks a unit as `gone`, and returns the work. Its turn is near that of its killer, which must
  /// be one of `places()`.
  std::int64_t strike_out(Place victim, const Place& killer) {
    const std::ptrdiff_t turn = &killer - places_.data();
    const std::ptrdiff_t last = std::ssize(places()) - 1;
    for (std::ptrdiff_t apart = 1;; ++apart) {
      assert(apart <= last);
      for (const std::ptrdiff_t other : {turn - apart, turn + apart}) {
        Place& place =
            places_[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(other, 0, last))];
        if (place == victim) {
          place = gone;
          return apart;
        }
      }
    }
  }

  /// Whether a living unit has its turn after this one, which must be one of `places()`.
  [[nodiscard]] bool anyone_after(const Place& turn) const {
    return std::any_of(&turn + 1, places_.data() + size_,
                       [](Place place) { return place != gone; });
  }

  /// Sorts the places for the next round, drops those that are gone, and returns the work.
  std::int64_t restore(std::size_t living) {
    const std::size_t work = size_ + (size_ <= few ? sort_by_ranks() : sort_by_insertion());
    std::ranges::fill(places().subspan(living), gone);
    size_ = living;
    return static_cast<std::int64_t>(work);
  }

 private:
  static constexpr std::size_t few = 32;

  /// A step passes few units, but which is hard to predict; and counting needs no branch.
  std::size_t sort_by_ranks() {
    using Places = Lanes<Isa, Place, few>;
    const Places unsorted = Places::load(places_.data());
    if (!unsorted.exceeds(Places::load(&places_[1])).any()) {
      return 0;
    }
    Places ranks = {};
    for (const Place place : places()) {
      ranks = ranks - unsorted.exceeds(Places::all(place));
    }
    const std::array from = unsorted.values();
    const std::array to = ranks.values();
    for (std::size_t turn = 0; turn < size_; ++turn) {
      places_[static_cast<std::size_t>(to[turn])] = from[turn];
    }
    return size_;
  }

  std::size_t sort_by_insertion() {
    std::size_t sorted = 0;
    std::size_t shifts = 0;
    for (const Place place : places()) {
      if (place == gone) {
        continue;
      }
      std::size_t hole = sorted;
      for (; hole > 0 && places_[hole - 1] > place; --hole) {
        places_[hole] = places_[hole - 1];
      }
      places_[hole] = place;
      shifts += sorted++ - hole;
    }
    return shifts;
  }

  std::vector<Place> places_;  ///< More than `few`; those past the size are `gone`.
  std::size_t size_ = 0;
};

}  // namespace skirmish::cave::tuned
