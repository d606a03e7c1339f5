#pragma once

// Boils down to a few words which groups live, and their order within each army.
//
// It has a bit for each pair of lanes: whether the junior is the stronger. So ties need no bits of
// their own. The lanes are taken in *blocks* of four, with both armies' side by side, because
// shuffles within four lanes are quick everywhere.

#include <array>
#include <cstddef>
#include <cstdint>

#include "armies/lane_layout.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::armies::tuned {

template <class Isa, std::size_t Groups>
class OrderSignature {
 public:
  static auto of(const LaneBattle& battle) {
    const auto block = [&](std::size_t first) {
      return Isa::side_by_side(&battle.powers[0][first], &battle.powers[1][first]);
    };
    const Block a = block(0);
    const Block b = block(4);
    const Block c = block(8);
    const Block d = block(12);
    if constexpr (Groups <= 8) {
      return Isa::pack(joined(within(a, b), between(a, b)), battle.members);
    } else if constexpr (Groups <= 10) {
      const Block ninth = Block::template picked<0, 0, 0, 0>(c, c);
      const Block tenth = Block::template picked<1, 1, 1, 1>(c, c);
      const std::array last_two = {beats(ninth, a), beats(ninth, b), beats(tenth, a),
                                   beats(tenth, b), beats(tenth, ninth)};
      return Isa::pack(joined(within(a, b), between(a, b), last_two), battle.members);
    } else if constexpr (Groups <= 12) {
      return Isa::pack(
          joined(within(a, b), within(c, c), between(a, b), between(a, c), between(b, c)),
          battle.members);
    } else {
      return Isa::pack(joined(within(a, b), within(c, d), between(a, b), between(a, c),
                              between(a, d), between(b, c), between(b, d), between(c, d)),
                       battle.members);
    }
  }

 private:
  using Block = Lanes<Isa, float, 8>;
  using Mask = Lanes<Isa, std::int32_t, 8>;

  /// Positive floats are in the same order as their bits, which are quicker to compare.
  static Mask beats(const Block& juniors, const Block& seniors) {
    return juniors.bits().exceeds(seniors.bits());
  }

  /// The six pairs within each of two blocks.
  static std::array<Mask, 3> within(const Block& a, const Block& b) {
    const Block first_two = Block::template picked<0, 1, 4, 5>(a, b);
    return {
        beats(Block::template picked<2, 3, 6, 7>(a, b), first_two),
        beats(Block::template picked<3, 2, 7, 6>(a, b), first_two),
        beats(Block::template picked<1, 3, 5, 7>(a, b), Block::template picked<0, 2, 4, 6>(a, b))};
  }

  /// The sixteen pairs with one lane in each.
  static std::array<Mask, 4> between(const Block& seniors, const Block& juniors) {
    return {beats(juniors, seniors),
            beats(Block::template picked<1, 2, 3, 0>(juniors, juniors), seniors),
            beats(Block::template picked<2, 3, 0, 1>(juniors, juniors), seniors),
            beats(Block::template picked<3, 0, 1, 2>(juniors, juniors), seniors)};
  }

  template <std::size_t... Sizes>
  static auto joined(const std::array<Mask, Sizes>&... parts) {
    std::array<Mask, (Sizes + ...)> all;
    std::size_t size = 0;
    (for_each_index<Sizes>([&](std::size_t index) { parts[index].store_in(all[size++]); }), ...);
    return all;
  }
};

}  // namespace skirmish::armies::tuned
