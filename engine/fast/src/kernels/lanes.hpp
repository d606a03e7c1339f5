#pragma once

// A fixed number of lanes, in as many registers as an instruction set needs for them.
//
// An instruction set `Isa` gives its `register_bytes`, whether it `has_ternary_logic`, and the few
// operations that the compilers' vector extension lacks: `any`, `opaque` and `keep_in_memory`. It
// also names its kind of `Attacks` for armies, and gives what those and `OrderSignature` need.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

namespace skirmish {

template <class T, std::size_t Bytes>
struct RegisterOf {
  using Type [[gnu::vector_size(Bytes)]] = T;
};

/// A loop that is unrolled from the start, so that the arrays which it indexes can be registers.
template <std::size_t Count, class Visit>
void for_each_index(const Visit& visit) {
  [&]<std::size_t... Index>(std::index_sequence<Index...>) {
    (visit(Index), ...);
  }(std::make_index_sequence<Count>{});
}

template <class Isa, class T, std::size_t Count,
          std::size_t Bytes = std::min(Isa::register_bytes, Count * sizeof(T))>
struct alignas(Bytes) Lanes {
  using InstructionSet = Isa;
  using Register = typename RegisterOf<T, Bytes>::Type;
  template <class Other>
  using Of = Lanes<Isa, Other, Count, Bytes>;
  /// A comparison sets all the bits of the lanes in which it holds.
  using Mask = Of<std::conditional_t<std::is_integral_v<T>, T, std::int32_t>>;
  static constexpr std::size_t width = Bytes / sizeof(T);
  static constexpr std::size_t registers = Count / width;

  std::array<Register, registers> part;

  /// The lanes whose register `r` is `make(r)`.
  template <class Make>
  static Lanes from(const Make& make) {
    return from(make, std::make_index_sequence<registers>{});
  }
  static Lanes all(T value) {
    return from([&](std::size_t) { return value - Register{}; });
  }
  static Lanes load(const T* values) {
    return from([&](std::size_t r) {
      Register loaded;
      std::memcpy(&loaded, values + (r * width), sizeof loaded);
      return loaded;
    });
  }
  /// The lanes `make(0)`, `make(1)` and so on.
  template <class Make>
  static Lanes of_each(const Make& make) {
    std::array<T, Count> each;
    for_each_index<Count>([&](std::size_t lane) { each[lane] = make(static_cast<int>(lane)); });
    return load(each.data());
  }

  /// All the bits of one lane.
  static Lanes only(std::size_t lane) {
    alignas(Bytes) static constexpr auto table = [] {
      std::array<std::array<T, Count>, Count> rows = {};
      for (std::size_t row = 0; row < Count; ++row) {
        rows[row][row] = ~T{};
      }
      return rows;
    }();
    return load(table[lane].data());
  }

  void store(T* values) const {
    for_each_index<registers>([&](std::size_t r) {
      const Register stored = part[r];
      std::memcpy(values + (r * width), &stored, sizeof stored);
    });
  }
  /// An assignment, but in whole registers: g++ would copy the struct in smaller pieces.
  void store_in(Lanes& target) const {
    for_each_index<registers>([&](std::size_t r) { target.part[r] = part[r]; });
  }
  [[nodiscard]] std::array<T, Count> values() const {
    std::array<T, Count> result;
    store(result.data());
    // Or else g++ would extract each from its register, which is slower.
    Isa::keep_in_memory(result);
    return result;
  }

  /// Each value converted.
  template <class To>
  [[nodiscard]] Of<To> as() const {
    using Result = typename Of<To>::Register;
    return Of<To>::from([&](std::size_t r) { return __builtin_convertvector(part[r], Result); });
  }
  [[nodiscard]] Mask bits() const {
    return mask([&](std::size_t r) { return part[r]; });
  }

  /// The registers of an integer type, joined by bitwise or.
  [[nodiscard]] Register merged() const {
    Register all_bits = part[0];
    for_each_index<registers - 1>([&](std::size_t r) { all_bits |= part[r + 1]; });
    return all_bits;
  }
  [[nodiscard]] bool any() const { return Isa::any(merged()); }
  /// The same value, but the compiler will not rearrange how it was computed with how it is used.
  [[nodiscard]] Lanes opaque() const {
    return from([&](std::size_t r) { return Isa::opaque(part[r]); });
  }

  // clang-format off
  Lanes operator+(const Lanes& b) const { return from([&](std::size_t r) { return part[r] + b.part[r]; }); }
  Lanes operator-(const Lanes& b) const { return from([&](std::size_t r) { return part[r] - b.part[r]; }); }
  Lanes operator*(const Lanes& b) const { return from([&](std::size_t r) { return part[r] * b.part[r]; }); }
  Lanes operator&(const Lanes& b) const { return from([&](std::size_t r) { return part[r] & b.part[r]; }); }
  Lanes operator|(const Lanes& b) const { return from([&](std::size_t r) { return part[r] | b.part[r]; }); }
  Lanes operator~() const { return from([&](std::size_t r) { return ~part[r]; }); }
  Lanes operator<<(int by) const { return from([&](std::size_t r) { return part[r] << by; }); }
  Lanes operator>>(int by) const { return from([&](std::size_t r) { return part[r] >> by; }); }
  [[nodiscard]] Mask equals(const Lanes& b) const { return mask([&](std::size_t r) { return part[r] == b.part[r]; }); }
  [[nodiscard]] Mask differs(const Lanes& b) const { return mask([&](std::size_t r) { return part[r] != b.part[r]; }); }
  [[nodiscard]] Mask exceeds(const Lanes& b) const { return mask([&](std::size_t r) { return part[r] > b.part[r]; }); }
  // clang-format on

  [[nodiscard]] Lanes at_least(const Lanes& b) const {
    return from([&](std::size_t r) { return part[r] > b.part[r] ? part[r] : b.part[r]; });
  }

  /// In each run of `Run` lanes, each takes the value from `By` lanes further round.
  template <std::size_t Run, std::size_t By>
  [[nodiscard]] Lanes rotated() const {
    constexpr std::size_t run = Run / width;
    return from([&](std::size_t r) {
      const auto further = [&](std::size_t by) { return part[(r / run * run) + ((r + by) % run)]; };
      return spliced<By % width>(further(By / width), further((By / width) + 1),
                                 std::make_index_sequence<width>{});
    });
  }

  /// The same for runs of four, in one register.
  template <std::size_t By>
  static Register rotated_in_fours(Register some) {
    return rotated_in_fours<By>(some, std::make_index_sequence<width>{});
  }

  /// In each run of four lanes, those that are named: 0 to 3 of `low`, and 4 to 7 of `high`.
  template <std::size_t... Picks>
  static Lanes picked(const Lanes& low, const Lanes& high) {
    constexpr auto within = [](std::size_t pick) { return (pick / 4 * width) + (pick % 4); };
    return from([&](std::size_t r) {
      if constexpr (width == sizeof...(Picks)) {
        return __builtin_shufflevector(low.part[r], high.part[r], Picks...);
      } else {
        return __builtin_shufflevector(low.part[r], high.part[r], within(Picks)...,
                                       (within(Picks) + 4)...);
      }
    });
  }

 private:
  template <class Make, std::size_t... R>
  static Lanes from(const Make& make, std::index_sequence<R...> /*unused*/) {
    return {{make(R)...}};
  }
  template <class Make>
  static Mask mask(const Make& make) {
    return Mask::from(
        [&](std::size_t r) { return reinterpret_cast<typename Mask::Register>(make(r)); });
  }
  template <std::size_t By, std::size_t... Lane>
  static Register rotated_in_fours(Register some, std::index_sequence<Lane...> /*unused*/) {
    return __builtin_shufflevector(some, some, ((Lane / 4 * 4) + ((Lane + By) % 4))...);
  }
  template <std::size_t First, std::size_t... Lane>
  static Register spliced(Register low, Register high, std::index_sequence<Lane...> /*unused*/) {
    return __builtin_shufflevector(low, high, (First + Lane)...);
  }
};

}  // namespace skirmish
