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

/// Twice a square's number, plus the side of the unit on it. Keys sort in reading order.
using UnitKey = std::int32_t;
inline constexpr UnitKey gone = std::numeric_limits<UnitKey>::max();

/// The units' keys in the order of their turns. Within a round, the simulator keeps each up to
/// date.
template <class Isa>
class TurnOrder {
 public:
  [[nodiscard]] std::span<UnitKey> keys() { return {keys_.data(), size_}; }
  [[nodiscard]] std::span<const UnitKey> keys() const { return {keys_.data(), size_}; }

  /// Makes room for so many units, whose `keys()` must then be filled in reading order.
  void reset(std::size_t units) {
    size_ = units;
    keys_.assign(std::max(units, few + 1), gone);
  }

  /// Marks a unit as `gone`, and returns the work. Its turn is near that of its killer, which must
  /// be one of `keys()`.
  std::int64_t mark_gone(UnitKey victim, const UnitKey& killer) {
    const std::ptrdiff_t turn = &killer - keys_.data();
    const std::ptrdiff_t last = std::ssize(keys()) - 1;
    for (std::ptrdiff_t apart = 1;; ++apart) {
      assert(apart <= last);
      for (const std::ptrdiff_t other : {turn - apart, turn + apart}) {
        UnitKey& key = keys_[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(other, 0, last))];
        if (key == victim) {
          key = gone;
          return apart;
        }
      }
    }
  }

  /// Whether a living unit has its turn after this one, which must be one of `keys()`.
  [[nodiscard]] bool anyone_after(const UnitKey& turn) const {
    return std::any_of(&turn + 1, keys_.data() + size_, [](UnitKey key) { return key != gone; });
  }

  /// Sorts the keys for the next round, drops those that are gone, and returns the work.
  std::int64_t restore(std::size_t living) {
    const std::size_t work = size_ + (size_ <= few ? sort_by_ranks() : sort_by_insertion());
    std::ranges::fill(keys().subspan(living), gone);
    size_ = living;
    return static_cast<std::int64_t>(work);
  }

 private:
  static constexpr std::size_t few = 32;

  /// A step passes few units, but which is hard to predict; and counting needs no branch.
  std::size_t sort_by_ranks() {
    using Keys = Lanes<Isa, UnitKey, few>;
    const Keys unsorted = Keys::load(keys_.data());
    if (!unsorted.exceeds(Keys::load(&keys_[1])).any()) {
      return 0;
    }
    Keys ranks = {};
    for (const UnitKey key : keys()) {
      ranks = ranks - unsorted.exceeds(Keys::all(key));
    }
    const std::array from = unsorted.values();
    const std::array to = ranks.values();
    for (std::size_t turn = 0; turn < size_; ++turn) {
      keys_[static_cast<std::size_t>(to[turn])] = from[turn];
    }
    return size_;
  }

  std::size_t sort_by_insertion() {
    std::size_t sorted = 0;
    std::size_t shifts = 0;
    for (const UnitKey key : keys()) {
      if (key == gone) {
        continue;
      }
      std::size_t hole = sorted;
      for (; hole > 0 && keys_[hole - 1] > key; --hole) {
        keys_[hole] = keys_[hole - 1];
      }
      keys_[hole] = key;
      shifts += sorted++ - hole;
    }
    return shifts;
  }

  std::vector<UnitKey> keys_;  ///< More than `few`; those past the size are `gone`.
  std::size_t size_ = 0;
};

}  // namespace skirmish::cave::tuned
