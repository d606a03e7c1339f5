#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "armies/arena.hpp"
#include "armies/tuned/lineup.hpp"
#include "armies/tuned/squad.hpp"
#include "armies/verdict.hpp"

namespace skirmish::armies {

/// The puzzle's rules for armies of at most `Groups` groups each, within `max_lanes_boost`.
template <class Isa, std::size_t Groups>
class LanesArena final : public Arena {
 public:
  explicit LanesArena(const State& first)
      : lineup_(first), max_boost_(max_lanes_boost(first)), open_(lineup_), closed_(lineup_) {}

  [[nodiscard]] std::int64_t max_boost() const override { return max_boost_; }

  State play(std::int64_t boost, std::int64_t rounds, Budget& budget) override {
    Census census = lineup_.begin(boost);
    const auto play_in = [&](auto& squad, bool until_closed) {
      squad.clear();
      squad.add(census);
      while (rounds > 0 && !census.over && !(until_closed && can_close_ranks(census))) {
        const std::int64_t burst = std::min(rounds, rounds_per_burst);
        squad.advance(burst, budget);
        rounds -= burst;
        squad.review([&](const Census& now) {
          census = now;
          return false;
        });
      }
    };
    play_in(open_, true);
    if (can_close_ranks(census)) {
      play_in(closed_, false);
    }
    return lineup_.state_of(census);
  }

  std::optional<State> first_win(std::int64_t first, std::int64_t last, const Rules& rules,
                                 Budget& budget) override {
    Scan scan = {&rules, first, last, {}, {}};
    open_.clear();
    closed_.clear();
    for (recruit(scan); !open_.empty() || !closed_.empty(); recruit(scan)) {
      if (closed_.full() || open_.empty()) {
        closed_.advance(rounds_per_burst, budget);
        closed_.review([&](const Census& census) { return is_settled(census, scan); });
        continue;
      }
      open_.advance(rounds_per_burst, budget);
      open_.review([&](const Census& census) {
        if (is_settled(census, scan)) {
          return true;
        }
        const bool closes = can_close_ranks(census);
        if (closes) {
          scan.waiting.push_back(census);
        }
        return closes;
      });
    }
    return std::move(scan.win);
  }

 private:
  using Closed = Formation<Isa, army_lanes / 2>;

  /// The end of a battle is looked for only this often.
  static constexpr std::int64_t rounds_per_burst = 32;

  struct Scan {
    const Rules* rules = nullptr;
    std::int64_t next = 0;
    std::int64_t last = 0;        ///< Falls below each win that is found.
    std::vector<Census> waiting;  ///< For a place in the closed formation.
    std::optional<State> win;
  };

  static bool can_close_ranks(const Census& census) {
    return census.most_groups() <= Closed::groups;
  }

  void recruit(Scan& scan) {
    for (; !closed_.full() && !scan.waiting.empty(); scan.waiting.erase(scan.waiting.begin())) {
      if (scan.waiting.front().boost <= scan.last) {
        closed_.add(scan.waiting.front());
      }
    }
    for (; !closed_.full() && !open_.full() && scan.next <= scan.last; ++scan.next) {
      if (const Census census = lineup_.begin(scan.next); can_close_ranks(census)) {
        closed_.add(census);
      } else {
        open_.add(census);
      }
    }
  }

  /// Whether there is no more to learn from this battle.
  [[gnu::noinline]] bool is_settled(const Census& census, Scan& scan) const {
    if (census.boost > scan.last || (may_give_up(*scan.rules) && is_hopeless(census))) {
      return true;
    }
    if (census.over) {
      if (State state = lineup_.state_of(census); is_success(state, *scan.rules)) {
        scan.win = std::move(state);
        scan.last = census.boost - 1;
      }
    }
    return census.over;
  }

  /// See hopeless.hpp.
  [[nodiscard, gnu::flatten]] bool is_hopeless(const Census& census) const {
    using Ints = Lanes<Isa, std::int32_t, army_lanes>;
    Ints most_damage = {};
    for (std::size_t attacker = 0; attacker < Groups; ++attacker) {
      const std::int32_t power = census.units[attacker] * (lineup_.damage[attacker] +
                                                           static_cast<std::int32_t>(census.boost));
      most_damage =
          most_damage.at_least(Ints::all(power) * Ints::load(lineup_.multipliers[attacker].data()));
    }
    const Ints out_of_reach = (most_damage - Ints::load(&lineup_.hit_points[army_lanes])) >> 31;
    return (out_of_reach & Ints::load(&census.units[army_lanes])).any();
  }

  Lineup lineup_;
  std::int64_t max_boost_;
  Squad<Formation<Isa, Groups>> open_;
  Squad<Closed> closed_;
};

template <class Isa>
std::unique_ptr<Arena> make_lanes_arena(const State& first) {
  constexpr std::size_t usual_groups = 10;
  const Roster& roster = *first.roster;
  if (std::max(roster.army(Side::immune_system).size(), roster.army(Side::infection).size()) <=
      usual_groups) {
    return std::make_unique<LanesArena<Isa, usual_groups>>(first);
  }
  return std::make_unique<LanesArena<Isa, empty_lane>>(first);
}

}  // namespace skirmish::armies
