#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace skirmish::app {

/// Random numbers that are the same for a seed on every platform. The standard fixes the sequence
/// of its engines, but not what its distributions and its shuffle make of it.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// Both ends included.
  template <std::integral Number>
  [[nodiscard]] Number between(Number least, Number most) {
    return least + static_cast<Number>(engine_() % static_cast<std::uint64_t>(most - least + 1));
  }

  [[nodiscard]] bool percent(int chance) { return between(1, 100) <= chance; }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t count = items.size(); count > 1; --count) {
      std::swap(items[count - 1], items[between<std::size_t>(0, count - 1)]);
    }
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace skirmish::app
