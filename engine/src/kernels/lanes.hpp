#pragma once

// A fixed number of lanes, in as many registers as an instruction set needs for them.
//
// An instruction set `Isa` gives its `register_bytes`, and the few operations that the compilers'
// vector extension lacks: `any`, `first_nonzero` and `settled` of a register. It also gives what
// the armies' signatures need and, if it `can_permute`, what their vector attacks need.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstring>
#include <utility>

namespace skirmish {

template <class T, std::size_t Bytes>
struct RegisterOf {
  using Type [[gnu::vector_size(Bytes)]] = T;
};

template <class Isa, class T, std::size_t Count, std::size_t Bytes = Isa::register_bytes>
struct alignas(Bytes) Lanes {
  using Register = typename RegisterOf<T, Bytes>::Type;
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
  void store(T* values) const {
#pragma GCC unroll 16
    for (std::size_t r = 0; r < registers; ++r) {
      const Register stored = part[r];
      std::memcpy(values + (r * width), &stored, sizeof stored);
    }
  }
  /// An assignment, but in whole registers: g++ would copy the struct in smaller pieces.
  void store_in(Lanes& target) const {
#pragma GCC unroll 16
    for (std::size_t r = 0; r < registers; ++r) {
      target.part[r] = part[r];
    }
  }
  /// Unlike an index into the lanes themselves, this leaves them free to stay in registers.
  [[nodiscard]] std::array<T, Count> values() const {
    std::array<T, Count> result;
    store(result.data());
    return result;
  }
  [[nodiscard]] T operator[](std::size_t lane) const {
    T value;
    std::memcpy(&value, reinterpret_cast<const char*>(part.data()) + (lane * sizeof(T)),
                sizeof value);
    return value;
  }

  void set(std::size_t lane, T value) {
    std::memcpy(reinterpret_cast<char*>(part.data()) + (lane * sizeof(T)), &value, sizeof value);
  }

  /// Each value converted.
  template <class To>
  [[nodiscard]] Lanes<Isa, To, Count> as() const {
    using Result = Lanes<Isa, To, Count>;
    return Result::from(
        [&](std::size_t r) { return __builtin_convertvector(part[r], typename Result::Register); });
  }
  /// The registers of an integer type, joined by bitwise or.
  [[nodiscard]] Register merged() const {
    Register bits = part[0];
#pragma GCC unroll 16
    for (std::size_t r = 1; r < registers; ++r) {
      bits |= part[r];
    }
    return bits;
  }
  [[nodiscard]] bool any() const { return Isa::any(merged()); }
  /// The same value, but the compiler will not rearrange how it was computed with how it is used.
  [[nodiscard]] Lanes settled() const {
    return from([&](std::size_t r) { return Isa::settled(part[r]); });
  }
  /// Whether any bit differs.
  [[nodiscard]] bool differs_from(const Lanes& other) const {
    using Bits = Lanes<Isa, int, Count * sizeof(T) / sizeof(int)>;
    return Bits::from([&](std::size_t r) {
             return reinterpret_cast<typename Bits::Register>(part[r]) ^
                    reinterpret_cast<typename Bits::Register>(other.part[r]);
           })
        .any();
  }

  // clang-format off
  Lanes operator+(const Lanes& b) const { return from([&](std::size_t r) { return part[r] + b.part[r]; }); }
  Lanes operator-(const Lanes& b) const { return from([&](std::size_t r) { return part[r] - b.part[r]; }); }
  Lanes operator*(const Lanes& b) const { return from([&](std::size_t r) { return part[r] * b.part[r]; }); }
  Lanes operator&(const Lanes& b) const { return from([&](std::size_t r) { return part[r] & b.part[r]; }); }
  Lanes operator|(const Lanes& b) const { return from([&](std::size_t r) { return part[r] | b.part[r]; }); }
  Lanes operator^(const Lanes& b) const { return from([&](std::size_t r) { return part[r] ^ b.part[r]; }); }
  Lanes operator~() const { return from([&](std::size_t r) { return ~part[r]; }); }
  Lanes operator<<(int bits) const { return from([&](std::size_t r) { return part[r] << bits; }); }
  Lanes operator>>(int bits) const { return from([&](std::size_t r) { return part[r] >> bits; }); }
  // clang-format on

  // A comparison sets all the bits of the lanes in which it holds.
  [[nodiscard]] Lanes equals(const Lanes& b) const {
    return from([&](std::size_t r) { return reinterpret_cast<Register>(part[r] == b.part[r]); });
  }
  [[nodiscard]] Lanes exceeds(const Lanes& b) const {
    return from([&](std::size_t r) { return reinterpret_cast<Register>(part[r] > b.part[r]); });
  }
  [[nodiscard]] Lanes at_least(const Lanes& b) const {
    return from([&](std::size_t r) { return part[r] > b.part[r] ? part[r] : b.part[r]; });
  }
  /// These bits where `mask` is set, and those of `other` elsewhere.
  [[nodiscard]] Lanes where(const Lanes& mask, const Lanes& other) const {
    return from(
        [&](std::size_t r) { return (part[r] & mask.part[r]) | (other.part[r] & ~mask.part[r]); });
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

 private:
  template <std::size_t First, std::size_t... Lane>
  static Register spliced(Register low, Register high, std::index_sequence<Lane...> /*unused*/) {
    return __builtin_shufflevector(low, high, (First + Lane)...);
  }

  template <class Make, std::size_t... R>
  static Lanes from(const Make& make, std::index_sequence<R...> /*unused*/) {
    return {{make(R)...}};
  }
};

}  // namespace skirmish
