#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <type_traits>

#include "armies/lane_kernel.hpp"
#include "armies/lane_layout.hpp"
#include "armies/plan_cache.hpp"
#include "armies/selection.hpp"
#include "armies/steady_rounds.hpp"
#include "kernels/lanes.hpp"

namespace skirmish::armies::tuned {

/// For up to `Groups` groups a side, and `AtOnce` battles.
template <class Isa, std::size_t Groups, std::size_t AtOnce, class Attacks>
class SizedLaneKernel final : public LaneKernel {
 public:
  explicit SizedLaneKernel(const GroupTables& tables) : tables_(&tables), plans_(tables) {}

  [[gnu::flatten]] void advance(std::span<LaneBattle> battles, Burst burst) override {
    assert(!battles.empty() && battles.size() <= battles_.size() && burst.rounds > 0);
    for (std::size_t index = 0; index < battles_.size(); ++index) {
      copy(index < battles.size() ? battles[index] : no_battle, battles_[index]);
      assert(battles_[index].sizes[0] <= Groups && battles_[index].sizes[1] <= Groups);
      assert(battles_[index].status == LaneBattle::Status::going);
    }
    play(battles.size(), burst.rounds - 1);
    for (std::size_t index = 0; index < battles.size(); ++index) {
      copy(battles_[index].powers, before_last_[index]);
    }
    play(battles.size(), 1);
    for (std::size_t index = 0; index < battles.size(); ++index) {
      conclude(battles[index], before_last_[index], battles_[index], burst);
    }
  }

 private:
  using Plan = typename Attacks::Plan;
  using Army = Lanes<Isa, float, lanes_for(Groups)>;

  static constexpr LaneBattle no_battle = {};

  /// g++ would use a string instruction, which is slow to start.
  template <class Value>
  static void copy(const Value& from, Value& to) {
    using Words = Lanes<Isa, std::int32_t, sizeof(Value) / sizeof(std::int32_t)>;
    static_assert(sizeof(Words) == sizeof(Value) && std::is_trivially_copyable_v<Value>);
    Words::load(reinterpret_cast<const std::int32_t*>(&from))
        .store(reinterpret_cast<std::int32_t*>(&to));
  }

  static bool are_equal(const LaneBattle::Powers& one, const LaneBattle::Powers& other) {
    const auto differs = [&](std::size_t side) {
      return Army::load(one[side].data()).differs(Army::load(other[side].data()));
    };
    return !(differs(0) | differs(1)).any();
  }

  /// A battle that is over stays as it is, and so does one without groups.
  [[gnu::noinline, gnu::flatten]] void play(std::size_t in_use, int rounds) {
    plans_.make_room(static_cast<std::size_t>(rounds) * AtOnce);
    for (; rounds > 0 && in_use == 1; --rounds) {
      Attacks::attack(battles_[0], plans_.plan_for(battles_[0]));
    }
    for (; rounds > 0; --rounds) {
      std::array<const Plan*, AtOnce> plans;
      for_each_index<AtOnce>(
          [&](std::size_t index) { plans[index] = &plans_.plan_for(battles_[index]); });
      Attacks::attack(battles_, plans, in_use);
    }
  }

  /// Brings a battle from the start of the burst to its end, which `last` has reached. It may use
  /// the first of `battles_` for scratch, so that one must be concluded first.
  void conclude(LaneBattle& battle, const LaneBattle::Powers& before_last, const LaneBattle& last,
                Burst burst) {
    if (burst.may_give_up && is_hopeless(last)) {
      battle.status = LaneBattle::Status::given_up;
    } else if (are_equal(before_last, last.powers)) {
      play_to_the_end(battle);
    } else {
      const bool no_group_died = battle.members == last.members;
      const bool is_steady =
          no_group_died && has_steady_losses(battle.powers, before_last, last.powers, burst.rounds);
      copy(last, battle);
      battle.rounds += burst.rounds;
      if (is_steady) {
        skip_ahead(battle, before_last, burst.last_round);
      }
    }
  }

  /// Whether each group's loss since `first` is so many times that in the last round.
  static bool has_steady_losses(const LaneBattle::Powers& first,
                                const LaneBattle::Powers& before_last,
                                const LaneBattle::Powers& last, int rounds) {
    const auto differences = [&](std::size_t side) {
      const auto loss = [&](const LaneBattle::Powers& since) {
        return Army::load(since[side].data()) - Army::load(last[side].data());
      };
      return loss(first).differs(loss(before_last) * Army::all(static_cast<float>(rounds)));
    };
    return !(differences(0) | differences(1)).any();
  }

  /// A burst does not count the rounds in which units die. So the one in which a battle ends is
  /// fought again, a round at a time.
  [[gnu::noinline]] void play_to_the_end(LaneBattle& battle) {
    for (LaneBattle& again = battles_[0];; ++battle.rounds) {
      copy(battle, again);
      play(1, 1);
      if (are_equal(again.powers, battle.powers)) {
        battle.status = LaneBattle::Status::over;
        return;
      }
      copy(again, battle);
    }
  }

  [[gnu::noinline, gnu::flatten]] void skip_ahead(LaneBattle& battle,
                                                  const LaneBattle::Powers& before_last,
                                                  std::int64_t last_round) {
    LaneBattle& earlier = battles_[0];
    copy(battle, earlier);
    copy(before_last, earlier.powers);
    Selection selection;
    select_targets<Isa, Groups>(earlier, *tables_, [&](const TargetChoice& attack) {
      selection[attack.side][attack.rank] = attack;
    });
    skip_steady_rounds(battle, before_last, selection, *tables_, last_round);
  }

  /// As in verdict.hpp.
  [[nodiscard]] bool is_hopeless(const LaneBattle& battle) const {
    using Floats = Lanes<Isa, float, army_lanes>;
    using Bits = Lanes<Isa, std::int32_t, army_lanes>;
    Floats most_kills = {};
#pragma GCC unroll 16
    for (std::size_t lane = 0; lane < Groups; ++lane) {
      most_kills =
          most_kills.at_least(Floats::all(battle.powers[0][lane]) *
                              Floats::load(tables_->kill_rates[battle.groups[0][lane]].data()));
    }
    const Bits living = Bits::all(static_cast<std::int32_t>(battle.members >> army_lanes)) &
                        Bits::of_each([](int group) { return 1 << group; });
    return (Floats::all(1).exceeds(most_kills) & living).any();
  }

  const GroupTables* tables_;
  std::array<LaneBattle, AtOnce> battles_;
  std::array<LaneBattle::Powers, AtOnce> before_last_ = {};
  PlanCache<Isa, Groups, Plan> plans_;
};

template <class Isa, std::size_t Index = 0>
std::unique_ptr<LaneKernel> make_sized_lane_kernel(const GroupTables& tables,
                                                   std::size_t size_class) {
  if constexpr (Index + 1 < size_classes.size()) {
    if (size_class != Index) {
      return make_sized_lane_kernel<Isa, Index + 1>(tables, size_class);
    }
  }
  constexpr SizeClass own = size_classes[Index];
  using Attacks = typename Isa::template Attacks<own.groups[0], own.groups[1]>;
  return std::make_unique<SizedLaneKernel<Isa, own.groups[1], own.at_once, Attacks>>(tables);
}

}  // namespace skirmish::armies::tuned
