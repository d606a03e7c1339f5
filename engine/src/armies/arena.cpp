#include "armies/arena.hpp"

#include <utility>

#include "armies/plain_round.hpp"
#include "armies/tuned/lineup.hpp"
#include "armies/tuned/sorted_round.hpp"
#include "armies/verdict.hpp"
#include "kernels/kernels.hpp"

namespace skirmish::armies {
namespace {

/// The plain round, in the shape of the sorted one.
struct UnobservedRound {
  PlainRound plain;

  static void begin(const State& /*state*/) {}
  void play(State& state, Budget& budget) { plain.play(state, {.budget = &budget}); }
};

/// Fights one battle at a time.
template <class Round>
class SerialArena final : public Arena {
 public:
  SerialArena(State first, Round round, Rules rules = {})
      : first_(std::move(first)), round_(std::move(round)), rules_(std::move(rules)) {}

  [[nodiscard]] std::int64_t max_boost() const override { return first_.roster->max_boost(); }

  State play(std::int64_t boost, std::int64_t rounds, Budget& budget) override {
    State state = begin(boost);
    advance(state, rounds, budget);
    return state;
  }

  std::optional<State> first_win(std::int64_t first, std::int64_t last, const Rules& rules,
                                 Budget& budget) override {
    constexpr std::int64_t rounds_between_checks = 16;
    for (std::int64_t boost = first; boost <= last; ++boost) {
      State state = begin(boost);
      while (!state.ending && !(may_give_up(rules) && is_hopeless(state))) {
        advance(state, rounds_between_checks, budget);
      }
      if (state.ending && is_success(state, rules)) {
        return state;
      }
    }
    return std::nullopt;
  }

 private:
  State begin(std::int64_t boost) {
    State state = armed(first_, boost, rules_);
    round_.begin(state);
    return state;
  }

  void advance(State& state, std::int64_t rounds, Budget& budget) {
    for (; rounds > 0 && !state.ending; --rounds) {
      round_.play(state, budget);
    }
  }

  State first_;
  Round round_;
  Rules rules_;
};

}  // namespace

std::unique_ptr<Arena> make_arena(const State& first, std::int64_t boost, const Rules& battle_rules,
                                  Kernel kernel) {
  if (kernel != Kernel::plain && battle_rules == Rules{} && !first.ending) {
    if (boost <= max_lanes_boost(first)) {
      return kernels_for(kernel).make_armies_arena(first);
    }
    if (first.roster->type_count <= SortedRound::max_types) {
      return std::make_unique<SerialArena<SortedRound>>(first, SortedRound{});
    }
  }
  return std::make_unique<SerialArena<UnobservedRound>>(
      first, UnobservedRound{PlainRound(battle_rules)}, battle_rules);
}

}  // namespace skirmish::armies
