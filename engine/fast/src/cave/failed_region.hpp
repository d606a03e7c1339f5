#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "cave/geometry.hpp"

namespace skirmish::cave::tuned {

/// Where a pathfinder keeps a square: one bit of one of its words.
struct BitAddress {
  std::size_t word = 0;
  std::uint64_t bit = 0;
};
/// The squares beside one, by direction.
using BitAddresses = std::array<BitAddress, nowhere>;

/// A bit for each direction whose square is among `squares(word)`.
template <class Squares>
[[nodiscard]] unsigned directions_among(const BitAddresses& addresses, const Squares& squares) {
  unsigned found = 0;
  for (Direction direction = 0; direction != nowhere; ++direction) {
    const auto [word, bit] = addresses[direction];
    found |= static_cast<unsigned>((squares(word) & bit) != 0) << direction;
  }
  return found;
}

/// The squares from which one side's searches are known to fail. They were open, with no enemy and
/// no other open square beside them. An enemy could come near only by way of one of them, so that
/// holds until a square beside them is vacated.
class FailedRegion {
 public:
  explicit FailedRegion(std::size_t words) : squares_(words) {}

  [[nodiscard]] bool empty() const { return used_.empty(); }
  [[nodiscard]] std::uint64_t operator[](std::size_t word) const { return squares_[word]; }

  void add(std::size_t word, std::uint64_t squares) {
    if (squares_[word] == 0 && squares != 0) {
      used_.push_back(word);
    }
    squares_[word] |= squares;
  }

  void forget() {
    for (const std::size_t word : used_) {
      squares_[word] = 0;
    }
    used_.clear();
  }

  void forget_if_any_of(const BitAddresses& addresses) {
    for (const BitAddress& address : addresses) {
      if ((squares_[address.word] & address.bit) != 0) {
        forget();
      }
    }
  }

 private:
  std::vector<std::uint64_t> squares_;
  std::vector<std::size_t> used_;  ///< The words that hold any.
};

}  // namespace skirmish::cave::tuned
