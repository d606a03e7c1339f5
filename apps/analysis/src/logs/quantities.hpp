#pragma once

// All that a log might print of a battle.

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "skirmish/solve.hpp"

namespace skirmish::logs {

enum class Frequency : std::uint8_t {
  round,  ///< A state, at the start and after each round.
  turn,   ///< A state, at the start and whenever it changes.
  end,    ///< Once.
  event,
};

enum class NumberKind : std::uint8_t {
  square,      ///< On a drawn map.
  amount,      ///< It counts only above 0: logs differ in how they show the dead and the harmless.
  count,       ///< Of units or groups, so it seldom changes.
  coordinate,  ///< From 0, from 1, or from inside the border.
  ordinal,     ///< From 0 or 1.
  label,       ///< Another number that tells one group from the rest.
  round,       ///< Counted in any of the usual ways.
};

struct Quantity {
  std::string name;
  Frequency frequency = Frequency::round;
  NumberKind kind = NumberKind::amount;
  bool has_sides = true;  ///< A log may have it for one side alone.
  Detail detail = Detail::actions;
  /// A log that has it under the wrong square or side is wrong.
  bool belongs_to_units = false;
  /// It is a stricter form of another, and serves only to find the first wrong line.
  bool only_locates = false;

  [[nodiscard]] bool is_event() const { return frequency == Frequency::event; }
  [[nodiscard]] bool is_of_many_states() const {
    return frequency == Frequency::round || frequency == Frequency::turn;
  }
  /// Whether a log that prints something else could hardly seem to print this.
  [[nodiscard]] bool is_unmistakable() const {
    return kind == NumberKind::square || kind == NumberKind::amount;
  }
};

struct BattleNumber {
  static constexpr std::size_t nobody = SIZE_MAX;
  static constexpr std::uint8_t both_sides = 2;

  std::int64_t value = 0;
  std::uint8_t side = both_sides;
  std::size_t owner = nobody;  ///< A unit's square, or a group's place in a state.
  /// What a log may print beside it: a unit's column and row, or the numbers of an attacker and its
  /// target.
  std::array<int, 2> labels = {};
};

enum class Sum : std::uint8_t { none, each_side, both_sides };

/// A log has the batches in this order, but the numbers of one batch in any.
struct Batches {
  std::vector<BattleNumber> numbers;
  std::vector<std::size_t> ends;

  /// Closes a batch, with its numbers or with their sums.
  void end_batch(Sum sum = Sum::none) {
    if (sum != Sum::none) {
      const std::size_t first = ends.empty() ? 0 : ends.back();
      BattleNumber allies = {0, 0};
      BattleNumber foes = {0, 1};
      for (const BattleNumber& number : std::span(numbers).subspan(first)) {
        (number.side == 0 ? allies : foes).value += number.value;
      }
      numbers.resize(first);
      if (sum == Sum::each_side) {
        numbers.insert(numbers.end(), {allies, foes});
      } else {
        numbers.push_back({allies.value + foes.value});
      }
    }
    ends.push_back(numbers.size());
  }
  void add_alone(const BattleNumber& number) {
    numbers.push_back(number);
    end_batch();
  }
};

/// A round, or with no events and no change the start of the battle.
template <Battle Game>
struct RoundView {
  const typename Game::Model& model;
  const typename Game::Rules& rules;
  const typename Game::State& before;
  std::span<const typename Game::Event> events;
  const typename Game::State& after;
};

template <Battle Game>
struct QuantityTable {
  using Extractor = std::function<void(const RoundView<Game>&, Batches&)>;

  /// Of two that fit a log alike, the first is the likelier. The last is the outcome.
  std::vector<Quantity> quantities;
  std::vector<Extractor> extractors;

  void add(Quantity quantity, Extractor extractor) {
    quantities.push_back(std::move(quantity));
    extractors.push_back(std::move(extractor));
  }
  /// The quantity must be one of `quantities`.
  [[nodiscard]] const Extractor& extractor_of(const Quantity& quantity) const {
    return extractors[static_cast<std::size_t>(&quantity - quantities.data())];
  }
};

template <Battle Game>
[[nodiscard]] const QuantityTable<Game>& quantity_table();
template <>
const QuantityTable<cave::Game>& quantity_table();
template <>
const QuantityTable<armies::Game>& quantity_table();

/// A state after every turn would take time as the square of their number.
inline constexpr std::size_t most_turns_followed = 200;

}  // namespace skirmish::logs
