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

#include "armies/lane_kernel.hpp"
#include "armies/lane_layout.hpp"
#include "armies/sorted_round.hpp"
#include "armies/verdict.hpp"

namespace skirmish::armies::tuned {
namespace {

constexpr std::int64_t endless = std::numeric_limits<std::int64_t>::max();

std::size_t size_class_of(const LaneBattle& battle) {
  std::size_t narrowest = 0;
  while (!size_classes[narrowest].holds(battle)) {
    ++narrowest;
    assert(narrowest < size_classes.size());
  }
  return narrowest;
}

/// The kernels for one set of groups. Each is made when it is first needed, and keeps its plans.
class LaneKernels {
 public:
  LaneKernels(const State& state, const Kernels& kernels) : tables_(state), kernels_(&kernels) {}

  [[nodiscard]] const GroupTables& tables() const { return tables_; }

  void advance(std::size_t size_class, std::span<LaneBattle> battles, Burst burst, Budget& budget) {
    budget.spend(size_classes[size_class].steps_per_round * burst.rounds);
    if (!lane_kernels_[size_class]) {
      lane_kernels_[size_class] = kernels_->make_lane_kernel(tables_, size_class);
    }
    lane_kernels_[size_class]->advance(battles, burst);
  }

 private:
  GroupTables tables_;
  const Kernels* kernels_;
  std::array<std::unique_ptr<LaneKernel>, size_classes.size()> lane_kernels_;
};

/// The battles of a search for the least winning boost that are under way in lanes.
class BoostScan {
 public:
  BoostScan(const State& first, std::int64_t last, const WinTest& test, Budget& budget)
      : first_(&first),
        test_(&test),
        burst_{.last_round = endless, .may_give_up = test.may_give_up},
        budget_(&budget),
        last_(last) {}

  /// The greatest boost that still matters.
  [[nodiscard]] std::int64_t last() const { return last_; }
  [[nodiscard]] std::optional<State> take_win() { return std::move(win_); }

  void note_ended(State ended) {
    if (ended.boost <= last_ && test_->accepts(ended)) {
      last_ = ended.boost - 1;
      win_ = std::move(ended);
    }
  }

  /// Null until some are given.
  [[nodiscard]] const LaneKernels* kernels() const { return kernels_; }
  /// Requires that no battle is under way.
  void use(LaneKernels& kernels) { kernels_ = &kernels; }

  /// Adds a battle, and goes on for as long as some size class has enough to fight side by side.
  void add(const State& state, std::int64_t boost) {
    enqueue(kernels_->tables().battle_of(state, boost));
    for (std::size_t size_class = 0; size_class < size_classes.size();) {
      if (queues_[size_class].size() >= size_classes[size_class].at_once) {
        advance(size_class);
        size_class = 0;  // Some may have moved to a narrower one.
      } else {
        ++size_class;
      }
    }
  }

  void finish() {
    for (std::size_t size_class = size_classes.size(); size_class-- > 0;) {
      while (!queues_[size_class].empty()) {
        advance(size_class);
      }
    }
  }

 private:
  void enqueue(const LaneBattle& battle) { queues_[size_class_of(battle)].push_back(battle); }

  void advance(std::size_t size_class) {
    std::vector<LaneBattle>& queue = queues_[size_class];
    const std::size_t count = std::min(queue.size(), size_classes[size_class].at_once);
    kernels_->advance(size_class, std::span(queue).first(count), burst_, *budget_);
    for (std::size_t index = count; index-- > 0;) {
      const LaneBattle& battle = queue[index];
      const bool goes_on = battle.status == LaneBattle::Status::going && battle.boost <= last_;
      const bool fits_narrower = size_class > 0 && size_classes[size_class - 1].holds(battle);
      if (goes_on && !fits_narrower) {
        continue;
      }
      if (goes_on) {
        enqueue(battle);
      } else if (battle.status == LaneBattle::Status::over) {
        note_ended(kernels_->tables().state_of(battle, *first_));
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
  LaneKernels* kernels_ = nullptr;
  std::array<std::vector<LaneBattle>, size_classes.size()> queues_;  ///< By size class.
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
    State state = play_until_in_lanes(boost, {.last_round = last_round}, budget).value();
    if (state.ending || state.rounds >= last_round) {
      return state;
    }
    LaneKernels& lanes = lane_kernels_for(state);
    LaneBattle battle = lanes.tables().battle_of(state, boost);
    while (battle.status == LaneBattle::Status::going && battle.rounds < last_round) {
      const auto burst = std::min<std::int64_t>(Burst::usual_rounds, last_round - battle.rounds);
      lanes.advance(size_class_of(battle), {&battle, 1}, {static_cast<int>(burst), last_round},
                    budget);
    }
    return lanes.tables().state_of(battle, std::move(state));
  }

  std::optional<State> first_win(std::int64_t first, std::int64_t last, const WinTest& test,
                                 Budget& budget) override {
    BoostScan scan(first_, last, test, budget);
    const auto add_to_scan = [&](const State& state, std::int64_t boost) {
      // Neighbouring boosts mostly lose the same groups, and can then share their tables.
      const bool can_share = scan.kernels() != nullptr &&
                             (boost <= max_lanes_boost_ || scan.kernels()->tables().covers(state));
      if (!can_share) {
        scan.finish();
        scan.use(lane_kernels_for(state));
      }
      scan.add(state, boost);
    };
    const Burst limits = {.last_round = endless, .may_give_up = test.may_give_up};
    for (std::int64_t boost = first; boost <= scan.last(); ++boost) {
      if (boost <= max_lanes_boost_) {
        add_to_scan(first_, boost);
      } else if (std::optional<State> state = play_until_in_lanes(boost, limits, budget)) {
        if (state->ending) {
          scan.note_ended(std::move(*state));
        } else {
          add_to_scan(*state, boost);
        }
      }
    }
    scan.finish();
    return scan.take_win();
  }

 private:
  /// Plays sorted rounds until the battle fits in lanes, ends or reaches the last round. Nothing,
  /// if it is given up.
  std::optional<State> play_until_in_lanes(std::int64_t boost, Burst limits, Budget& budget) {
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

  /// For just the groups of this state, so that the work of a call does not depend on the last.
  LaneKernels& lane_kernels_for(const State& state) {
    if (!lane_kernels_ || !lane_kernels_->tables().matches(state)) {
      lane_kernels_ = std::make_unique<LaneKernels>(state, *kernels_);
    }
    return *lane_kernels_;
  }

  State first_;
  const Kernels* kernels_;
  std::int64_t max_lanes_boost_;  ///< Of the first state.
  SortedRound sorted_;
  std::unique_ptr<LaneKernels> lane_kernels_;
};

}  // namespace

std::unique_ptr<Simulator> make_tuned_simulator(const State& first, const Kernels& kernels) {
  return std::make_unique<TunedSimulator>(first, kernels);
}

}  // namespace skirmish::armies::tuned
