#include "armies/tuned_simulator.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "armies/lineup.hpp"
#include "armies/sorted_round.hpp"
#include "armies/squad.hpp"
#include "armies/verdict.hpp"

namespace skirmish::armies::tuned {
namespace {

constexpr std::int64_t endless = std::numeric_limits<std::int64_t>::max();

std::size_t formation_of(const Fight& fight) {
  std::size_t narrowest = 0;
  while (!formations[narrowest].holds(fight)) {
    ++narrowest;
    assert(narrowest < formations.size());
  }
  return narrowest;
}

/// The squads of one lineup. Each is made when it is first needed, and keeps its plans.
class Squads {
 public:
  Squads(const State& state, const Kernels& kernels) : lineup_(state), kernels_(&kernels) {}

  [[nodiscard]] const Lineup& lineup() const { return lineup_; }

  void advance(std::size_t formation, std::span<Fight> fights, Burst burst, Budget& budget) {
    budget.spend(formations[formation].steps_per_round * burst.rounds);
    if (!squads_[formation]) {
      squads_[formation] = kernels_->make_squad(lineup_, formation);
    }
    squads_[formation]->advance(fights, burst);
  }

 private:
  Lineup lineup_;
  const Kernels* kernels_;
  std::array<std::unique_ptr<Squad>, formations.size()> squads_;
};

/// The battles of a search for the least winning boost that are under way in lanes.
class Scan {
 public:
  Scan(const State& first, std::int64_t last, const WinTest& test, Budget& budget)
      : first_(&first),
        test_(&test),
        burst_{.last_round = endless, .may_give_up = test.may_give_up},
        budget_(&budget),
        last_(last) {}

  /// The greatest boost that still matters.
  [[nodiscard]] std::int64_t last() const { return last_; }
  [[nodiscard]] std::optional<State> take_win() { return std::move(win_); }

  void judge(State ended) {
    if (ended.boost <= last_ && test_->accepts(ended)) {
      last_ = ended.boost - 1;
      win_ = std::move(ended);
    }
  }

  /// Adds a fight, and goes on for as long as some formation has enough to fight side by side.
  void add(const Fight& fight, Squads& squads) {
    queues_[formation_of(fight)].push_back(fight);
    for (std::size_t formation = 0; formation < formations.size();) {
      if (queues_[formation].size() >= formations[formation].fights) {
        advance(std::exchange(formation, 0), squads);
      } else {
        ++formation;
      }
    }
  }

  void finish(Squads& squads) {
    for (std::size_t formation = formations.size(); formation-- > 0;) {
      while (!queues_[formation].empty()) {
        advance(formation, squads);
      }
    }
  }

 private:
  void advance(std::size_t formation, Squads& squads) {
    std::vector<Fight>& queue = queues_[formation];
    const std::size_t count = std::min(queue.size(), formations[formation].fights);
    squads.advance(formation, std::span(queue).first(count), burst_, *budget_);
    for (std::size_t index = count; index-- > 0;) {
      const Fight& fight = queue[index];
      if (fight.status == Fight::Status::over) {
        judge(squads.lineup().state_of(fight, *first_));
      } else if (fight.status == Fight::Status::going && fight.boost <= last_) {
        if (formation == 0 || !formations[formation - 1].holds(fight)) {
          continue;
        }
        queues_[formation_of(fight)].push_back(fight);
      }
      queue[index] = queue.back();
      queue.pop_back();
    }
  }

  const State* first_;
  const WinTest* test_;
  Burst burst_;
  Budget* budget_;
  std::int64_t last_;
  std::array<std::vector<Fight>, formations.size()> queues_;  ///< By formation.
  std::optional<State> win_;
};

class TunedSimulator final : public Simulator {
 public:
  TunedSimulator(State first, const Kernels& kernels)
      : first_(std::move(first)), kernels_(&kernels), max_lanes_boost_(max_lanes_boost(first_)) {
    assert(!first_.ending);
  }

  State play(std::int64_t boost, std::int64_t rounds, Budget& budget) override {
    const std::int64_t last_round = first_.rounds + std::min(rounds, endless - first_.rounds);
    State state = approach(boost, {.last_round = last_round}, budget).value();
    if (state.ending || state.rounds >= last_round) {
      return state;
    }
    prepare_squads(state);
    Fight fight = squads_->lineup().fight_of(state, boost);
    while (fight.status == Fight::Status::going && fight.rounds < last_round) {
      const auto burst = std::min<std::int64_t>(Burst::usual_rounds, last_round - fight.rounds);
      squads_->advance(formation_of(fight), {&fight, 1}, {static_cast<int>(burst), last_round},
                       budget);
    }
    return squads_->lineup().state_of(fight, std::move(state));
  }

  std::optional<State> first_win(std::int64_t first, std::int64_t last, const WinTest& test,
                                 Budget& budget) override {
    Scan scan(first_, last, test, budget);
    bool has_squads = false;
    const auto add_to_scan = [&](const State& state, std::int64_t boost) {
      // Neighbouring boosts mostly lose the same groups, and can then share a lineup.
      if (has_squads && boost > max_lanes_boost_ && !squads_->lineup().covers(state)) {
        scan.finish(*squads_);
        has_squads = false;
      }
      if (!std::exchange(has_squads, true)) {
        prepare_squads(state);
      }
      scan.add(squads_->lineup().fight_of(state, boost), *squads_);
    };
    for (std::int64_t boost = first; boost <= scan.last(); ++boost) {
      if (boost <= max_lanes_boost_) {
        add_to_scan(first_, boost);
      } else if (auto state = approach(
                     boost, {.last_round = endless, .may_give_up = test.may_give_up}, budget)) {
        if (state->ending) {
          scan.judge(std::move(*state));
        } else {
          add_to_scan(*state, boost);
        }
      }
    }
    if (has_squads) {
      scan.finish(*squads_);
    }
    return scan.take_win();
  }

 private:
  /// Plays sorted rounds until the battle fits in lanes, ends or reaches the last round. Nothing,
  /// if it is given up.
  std::optional<State> approach(std::int64_t boost, Burst limits, Budget& budget) {
    constexpr std::int64_t rounds_between_looks = 8;
    assert(boost >= 0 && boost <= first_.roster->max_boost());
    State state = first_;
    state.boost = boost;
    if (boost <= max_lanes_boost_) {
      return state;
    }
    sorted_.begin(state);
    while (!state.ending && state.rounds < limits.last_round) {
      sorted_.play(state, budget);
      if (!state.ending && state.rounds % rounds_between_looks == 0) {
        if (boost <= max_lanes_boost(state)) {
          break;
        }
        if (limits.may_give_up && is_hopeless(state)) {
          return std::nullopt;
        }
      }
    }
    return state;
  }

  /// Makes the lineup that of just these groups. So the work of a call does not depend on the last.
  void prepare_squads(const State& state) {
    const auto is_alive = [&](const Lineup::Member& member) {
      return state.units[member.slot] > 0;
    };
    if (!squads_ || !squads_->lineup().covers(state) ||
        !std::ranges::all_of(squads_->lineup().by_seniority, is_alive)) {
      squads_ = std::make_unique<Squads>(state, *kernels_);
    }
  }

  State first_;
  const Kernels* kernels_;
  std::int64_t max_lanes_boost_;  ///< Of the first state.
  SortedRound sorted_;
  std::unique_ptr<Squads> squads_;
};

}  // namespace

std::unique_ptr<Simulator> make_tuned_simulator(const State& first, const Kernels& kernels) {
  return std::make_unique<TunedSimulator>(first, kernels);
}

}  // namespace skirmish::armies::tuned
