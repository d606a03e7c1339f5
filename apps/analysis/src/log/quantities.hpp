#pragma once

// All that a log might print of a battle.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "skirmish/armies/round.hpp"
#include "skirmish/cave/round.hpp"

namespace skirmish::logs {

enum class Cadence : std::uint8_t {
  round,  ///< A state, at the start and after each round.
  turn,   ///< A state, at the start and whenever it changes.
  end,    ///< Once.
  event,
};

enum class Nature : std::uint8_t {
  square,      ///< On a drawn map.
  amount,      ///< It counts only above 0: logs differ in how they show the dead and the harmless.
  tally,       ///< Of units or groups, so it seldom changes.
  coordinate,  ///< From 0, from 1, or from inside the border.
  ordinal,     ///< From 0 or 1.
  label,       ///< Another number that tells one group from the rest.
  round,       ///< Counted in any of the usual ways.
};

/// One true number.
struct Fact {
  static constexpr std::size_t nobody = SIZE_MAX;
  static constexpr std::uint8_t both_sides = 2;

  std::int64_t value = 0;
  std::uint8_t side = both_sides;
  std::size_t owner = nobody;  ///< A unit's square, or a group's place in a state.
  /// What a log may print beside it: a unit's column and row, or the numbers of an attacker and its
  /// target.
  std::array<int, 2> labels = {};
};

/// Batches of facts. A log has them in this order, but those of one batch in any.
struct Facts {
  std::vector<Fact> all;
  std::vector<std::size_t> ends;

  void end_batch() { ends.push_back(all.size()); }
  void add_alone(const Fact& fact) {
    all.push_back(fact);
    end_batch();
  }
};

/// A round, or with no events and no change the start of the battle.
template <Battle Game>
struct Passage {
  const typename Game::Model& model;
  const typename Game::Rules& rules;
  const typename Game::State& before;
  std::span<const typename Game::Event> events;
  const typename Game::State& after;
};

struct Quantity {
  std::string name;
  Cadence cadence = Cadence::round;
  Nature nature = Nature::amount;
  bool has_sides = true;  ///< A log may have it for one side alone.
  Detail detail = Detail::actions;
  /// A log that has it under the wrong square or side is wrong.
  bool belongs_to_units = false;
  /// It is a stricter form of another, and serves only to find the first wrong line.
  bool only_locates = false;

  [[nodiscard]] bool is_of_many_states() const {
    return cadence == Cadence::round || cadence == Cadence::turn;
  }
  /// Whether a log that prints something else could hardly seem to print this.
  [[nodiscard]] bool is_unmistakable() const {
    return nature == Nature::square || nature == Nature::amount;
  }
};

template <Battle Game>
struct Catalogue {
  using Teller = std::function<void(const Passage<Game>&, Facts&)>;

  /// Of two that fit a log alike, the first is the likelier. The last is the outcome.
  std::vector<Quantity> quantities;
  std::vector<Teller> tellers;

  void add(Quantity quantity, Teller teller) {
    quantities.push_back(std::move(quantity));
    tellers.push_back(std::move(teller));
  }
  /// The same state as this one, at any turn.
  [[nodiscard]] const Quantity& at_any_turn(const Quantity& state) const {
    return *std::ranges::find_if(quantities, [&](const Quantity& each) {
      return each.name == state.name && each.cadence == Cadence::turn;
    });
  }
  /// The quantity must be one of `quantities`.
  [[nodiscard]] const Teller& teller_of(const Quantity& quantity) const {
    return tellers[static_cast<std::size_t>(&quantity - quantities.data())];
  }
};

template <Battle Game>
[[nodiscard]] const Catalogue<Game>& catalogue();
template <>
const Catalogue<cave::Game>& catalogue();
template <>
const Catalogue<armies::Game>& catalogue();

/// How the facts of a batch are put together.
enum class Sum : std::uint8_t { none, each_side, both_sides };

/// Ends a batch, once the facts that it has gained are summed.
inline void end_batch(Facts& facts, Sum sum) {
  if (sum != Sum::none) {
    const std::size_t first = facts.ends.empty() ? 0 : facts.ends.back();
    Fact allies = {0, 0};
    Fact foes = {0, 1};
    for (const Fact& fact : std::span(facts.all).subspan(first)) {
      (fact.side == 0 ? allies : foes).value += fact.value;
    }
    facts.all.resize(first);
    if (sum == Sum::each_side) {
      facts.all.insert(facts.all.end(), {allies, foes});
    } else {
      facts.all.push_back({allies.value + foes.value});
    }
  }
  facts.end_batch();
}

/// A state after every turn would take time as the square of their number.
inline constexpr std::size_t most_turns_followed = 200;

}  // namespace skirmish::logs
