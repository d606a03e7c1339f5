#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "armies/lineup.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::armies::tuned {

/// What block_signature.hpp does, for registers that hold a whole army. The army stands in a ring,
/// and each group is compared with those up to half way round behind it.
template <class Isa, std::size_t Groups>
class RingSigner {
 public:
  static auto signature_of(const Fight& fight) {
    const Ints powers = Isa::template load_both<army>(fight.powers).bits();
    const auto rivals = [&](int batch) {
      const auto by_pair = [&](const auto& value) {
        return Ints::of_each([&](int lane) {
          const int pair = (batch * army) + (lane % army);
          const int first = lane / army * army;
          return value(first + (pair % ring), first + ((pair + ring - 1 - (pair / ring)) % ring));
        });
      };
      const auto gathered = [&](const auto& lane) { return Isa::gather(powers, by_pair(lane)); };
      if constexpr (ring == army) {
        // One of each pair is in place already. If that is the senior, it wins a tie.
        return std::pair(powers + by_pair([](int own, int other) { return own < other ? 1 : 0; }),
                         gathered([](int /*own*/, int other) { return other; }));
      } else {
        return std::pair(gathered([](int own, int other) { return std::max(own, other); }),
                         gathered([](int own, int other) { return std::min(own, other); }));
      }
    };
    return Isa::template pack<(pairs + army - 1) / army>(rivals, fight.members);
  }

 private:
  static constexpr int army = lanes_for(Groups);
  static constexpr int ring = Groups;
  static constexpr int pairs = ring * (ring - 1) / 2;
  using Ints = Lanes<Isa, std::int32_t, 2 * lanes_for(Groups)>;
};

}  // namespace skirmish::armies::tuned
