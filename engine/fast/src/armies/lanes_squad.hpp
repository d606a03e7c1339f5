#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <type_traits>

#include "armies/lineup.hpp"
#include "armies/planner.hpp"
#include "armies/selection.hpp"
#include "armies/squad.hpp"
#include "armies/steady_rounds.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::armies::tuned {

/// For up to `Groups` groups a side, and `AtOnce` fights.
template <class Isa, std::size_t Groups, std::size_t AtOnce, class Attacks>
class LanesSquad final : public Squad {
 public:
  explicit LanesSquad(const Lineup& lineup) : lineup_(&lineup), planner_(lineup) {}

  [[gnu::flatten]] void advance(std::span<Fight> fights, Burst burst) override {
    assert(!fights.empty() && fights.size() <= fights_.size() && burst.rounds > 0);
    for (std::size_t index = 0; index < fights_.size(); ++index) {
      copy(index < fights.size() ? fights[index] : nobody, fights_[index]);
      assert(fights_[index].sizes[0] <= Groups && fights_[index].sizes[1] <= Groups);
      assert(fights_[index].status == Fight::Status::going);
    }
    play(fights.size(), burst.rounds - 1);
    for (std::size_t index = 0; index < fights.size(); ++index) {
      copy(fights_[index].powers, before_last_[index]);
    }
    play(fights.size(), 1);
    for (std::size_t index = 0; index < fights.size(); ++index) {
      conclude(fights[index], before_last_[index], fights_[index], burst);
    }
  }

 private:
  using Plan = typename Attacks::Plan;
  using Army = Lanes<Isa, float, lanes_for(Groups)>;

  static constexpr Fight nobody = {};

  /// g++ would use a string instruction, which is slow to start.
  template <class Value>
  static void copy(const Value& from, Value& to) {
    using Words = Lanes<Isa, std::int32_t, sizeof(Value) / sizeof(std::int32_t)>;
    static_assert(sizeof(Words) == sizeof(Value) && std::is_trivially_copyable_v<Value>);
    Words::load(reinterpret_cast<const std::int32_t*>(&from))
        .store(reinterpret_cast<std::int32_t*>(&to));
  }

  static bool are_equal(const Fight::Powers& one, const Fight::Powers& other) {
    const auto differs = [&](std::size_t side) {
      return Army::load(one[side].data()).differs(Army::load(other[side].data()));
    };
    return !(differs(0) | differs(1)).any();
  }

  /// A battle that is over stays as it is, and so does a fight without groups.
  [[gnu::noinline, gnu::flatten]] void play(std::size_t in_use, int rounds) {
    planner_.make_room(static_cast<std::size_t>(rounds) * AtOnce);
    for (; rounds > 0 && in_use == 1; --rounds) {
      Attacks::attack(fights_[0], planner_.plan_for(fights_[0]));
    }
    for (; rounds > 0; --rounds) {
      std::array<const Plan*, AtOnce> plans;
      for_each_index<AtOnce>(
          [&](std::size_t index) { plans[index] = &planner_.plan_for(fights_[index]); });
      Attacks::attack(fights_, plans, in_use);
    }
  }

  /// Brings a fight from the start of the burst to its end, which `last` has reached. It may use
  /// the first of `fights_` for scratch, so that one must be concluded first.
  void conclude(Fight& fight, const Fight::Powers& before_last, const Fight& last, Burst burst) {
    if (burst.may_give_up && is_hopeless(last)) {
      fight.status = Fight::Status::given_up;
    } else if (are_equal(before_last, last.powers)) {
      play_to_the_end(fight);
    } else {
      const bool steady = fight.members == last.members &&
                          is_in_step(fight.powers, before_last, last.powers, burst.rounds);
      copy(last, fight);
      fight.rounds += burst.rounds;
      if (steady) {
        leap_on(fight, before_last, burst.last_round);
      }
    }
  }

  /// Whether each group's loss since `first` is so many times that in the last round.
  static bool is_in_step(const Fight::Powers& first, const Fight::Powers& before_last,
                         const Fight::Powers& last, int rounds) {
    const auto differences = [&](std::size_t side) {
      const auto loss = [&](const Fight::Powers& since) {
        return Army::load(since[side].data()) - Army::load(last[side].data());
      };
      return loss(first).differs(loss(before_last) * Army::all(static_cast<float>(rounds)));
    };
    return !(differences(0) | differences(1)).any();
  }

  /// A burst does not count the rounds in which units die. So the one in which a battle ends is
  /// fought again, a round at a time.
  [[gnu::noinline]] void play_to_the_end(Fight& fight) {
    for (Fight& again = fights_[0];; ++fight.rounds) {
      copy(fight, again);
      play(1, 1);
      if (are_equal(again.powers, fight.powers)) {
        fight.status = Fight::Status::over;
        return;
      }
      copy(again, fight);
    }
  }

  [[gnu::noinline, gnu::flatten]] void leap_on(Fight& fight, const Fight::Powers& before_last,
                                               std::int64_t last_round) {
    Fight& earlier = fights_[0];
    copy(fight, earlier);
    copy(before_last, earlier.powers);
    Selection selection;
    select_targets<Isa, Groups>(earlier, *lineup_, [&](const Engagement& attack) {
      selection[attack.side][attack.rank] = attack;
    });
    leap(fight, before_last, selection, *lineup_, last_round);
  }

  /// As in verdict.hpp.
  [[nodiscard]] bool is_hopeless(const Fight& fight) const {
    using Floats = Lanes<Isa, float, army_lanes>;
    using Bits = Lanes<Isa, std::int32_t, army_lanes>;
    Floats most_kills = {};
#pragma GCC unroll 16
    for (std::size_t lane = 0; lane < Groups; ++lane) {
      most_kills =
          most_kills.at_least(Floats::all(fight.powers[0][lane]) *
                              Floats::load(lineup_->kill_rates[fight.groups[0][lane]].data()));
    }
    const Bits living = Bits::all(static_cast<std::int32_t>(fight.members >> army_lanes)) &
                        Bits::of_each([](int group) { return 1 << group; });
    return (Floats::all(1).exceeds(most_kills) & living).any();
  }

  const Lineup* lineup_;
  std::array<Fight, AtOnce> fights_;
  std::array<Fight::Powers, AtOnce> before_last_ = {};
  Planner<Isa, Groups, Plan> planner_;
};

template <class Isa, std::size_t Index = 0>
std::unique_ptr<Squad> make_lanes_squad(const Lineup& lineup, std::size_t formation) {
  if constexpr (Index + 1 < formations.size()) {
    if (formation != Index) {
      return make_lanes_squad<Isa, Index + 1>(lineup, formation);
    }
  }
  constexpr Formation own = formations[Index];
  using Attacks = typename Isa::template Attacks<own.groups[0], own.groups[1]>;
  return std::make_unique<LanesSquad<Isa, own.groups[1], own.fights, Attacks>>(lineup);
}

}  // namespace skirmish::armies::tuned
