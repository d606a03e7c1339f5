#pragma once

// Lines the snapshots of one logged battle up with the rounds of a true one.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "skirmish/internal/snapshots.hpp"

namespace skirmish::app {

/// A battle's snapshots by the steps taken, worked out as they are needed.
template <Battle Game>
class Course {
 public:
  /// No log that can be read is longer, and a battle that is would fill the memory.
  static constexpr std::size_t most_steps = 200'000;

  Course(const typename Game::Model& model, const typename Game::Rules& rules, Budget& budget)
      : model_(&model), rules_(rules), next_(start(model, rules)), budget_(&budget) {}

  [[nodiscard]] bool has(std::size_t steps) {
    while (snapshots_.size() <= std::min(steps, most_steps) && !is_over_) {
      is_over_ = next_.ending.has_value();
      const Round<Game> round = play_round(next_, rules_, Detail::actions, *budget_);
      snapshots_.push_back(snapshot_of(round, *model_));
      next_ = round.after;
    }
    return steps < snapshots_.size();
  }

  /// Past the end, the last state stays.
  [[nodiscard]] const Snapshot<Game>& at(std::size_t steps) {
    return has(steps) ? snapshots_[steps] : snapshots_.back();
  }
  [[nodiscard]] std::size_t last() { return has(most_steps) ? most_steps : snapshots_.size() - 1; }
  [[nodiscard]] std::int64_t first_round() const { return model_->rounds; }

 private:
  const typename Game::Model* model_;
  typename Game::Rules rules_;
  typename Game::State next_;
  Budget* budget_;
  std::deque<Snapshot<Game>> snapshots_;
  bool is_over_ = false;
};

struct Alignment {
  std::vector<std::size_t> steps;  ///< Of each snapshot that agrees, from the first on.
  std::optional<std::size_t>
      departs;               ///< The step that the next snapshot should show, but does not.
  std::size_t distance = 0;  ///< Of that snapshot.

  bool ignores_labels = false;

  [[nodiscard]] bool is_better_than(const Alignment& other) const {
    return std::pair(steps.size(), other.distance) > std::pair(other.steps.size(), distance);
  }
};

template <Battle Game>
class Aligner {
 public:
  Aligner(std::span<const Snapshot<Game>> log, Course<Game>& course)
      : log_(log), course_(&course) {}

  /// Each way of numbering is tried, and the one that agrees longest is taken.
  [[nodiscard]] Alignment best() {
    // One label among many snapshots is more likely the summary of the battle before.
    const bool is_labelled =
        3 * std::ranges::count_if(log_,
                                  [](const auto& each) { return each.labels.round.has_value(); }) >=
        std::ssize(log_);
    Alignment best = is_labelled ? by_labels(0) : in_step_from(0);
    const auto consider = [&](const Alignment& other) {
      best = other.is_better_than(best) ? other : best;
    };
    for (const int offset : {1, -1}) {
      if (best.departs && is_labelled) {
        consider(by_labels(offset));
      }
    }
    for (std::size_t first = 1;
         best.departs && !is_labelled && !log_.front().labels.is_start && course_->has(first);
         ++first) {
      if (first == 1 || distance(log_.front(), course_->at(first)) <=
                            (best.steps.empty() ? best.distance / 2 : 0)) {
        consider(in_step_from(first));
      }
    }
    // Skipping rounds at will could hide a unit that dies too soon, unless there are numbers to
    // check.
    const bool repeats = std::ranges::adjacent_find(log_, [](const auto& one, const auto& next) {
                           return distance(one, next) == 0;
                         }) != log_.end();
    if (best.departs && (has_numbers(log_.back()) || (!is_labelled && !repeats))) {
      Alignment loose = in_order();
      loose.ignores_labels = is_labelled;
      if (!loose.departs || (!is_labelled && loose.steps.size() > best.steps.size() + 1)) {
        return loose;
      }
    }
    return best;
  }

 private:
  /// `step_of(index, step of the snapshot before)` says where each snapshot belongs.
  template <class StepOf>
  Alignment follow(const StepOf& step_of) {
    Alignment alignment;
    for (std::size_t index = 0; index < log_.size(); ++index) {
      std::size_t step = step_of(
          index, alignment.steps.empty() ? std::nullopt : std::optional(alignment.steps.back()));
      alignment.distance = distance(log_[index], course_->at(step));
      if (alignment.distance > 0 && is_the_end(index, step)) {
        step = course_->last();
        alignment.distance = 0;
      }
      step = course_->has(step) ? step : course_->last();
      if (alignment.distance > 0) {
        alignment.departs = step;
        break;
      }
      alignment.steps.push_back(step);
    }
    return alignment;
  }

  /// A log's last state may come from the unfinished round, under any number or none.
  bool is_the_end(std::size_t index, std::size_t step) {
    const bool may_jump = !log_[index].labels.round && index > 0 &&
                          (has_numbers(log_[index]) || log_[index - 1].labels.round);
    return index + 1 == log_.size() && (may_jump || !course_->has(step + 2)) &&
           distance(log_[index], course_->at(course_->last())) == 0;
  }

  Alignment in_step_from(std::size_t first) {
    return follow([&](std::size_t /*index*/, std::optional<std::size_t> before) {
      return before ? *before + 1 : first;
    });
  }

  Alignment by_labels(int offset) {
    return follow([&](std::size_t index, std::optional<std::size_t> before) {
      const grammar::Labels& labels = log_[index].labels;
      if (labels.round && !labels.is_start) {
        return static_cast<std::size_t>(
            std::max<std::int64_t>(0, *labels.round + offset - course_->first_round()));
      }
      return before ? *before + 1 : 0;
    });
  }

  /// Each snapshot goes to the nearest state from the last one on.
  Alignment in_order() {
    return follow([&](std::size_t index, std::optional<std::size_t> before) {
      std::pair nearest = {SIZE_MAX, std::size_t{0}};
      for (std::size_t step = before.value_or(0); nearest.first > 0 && course_->has(step); ++step) {
        const std::size_t apart = distance(log_[index], course_->at(step));
        nearest = step == before && apart > 0 ? std::pair(SIZE_MAX, step)
                                              : std::min(nearest, {apart, step});
      }
      return nearest.second;
    });
  }

  std::span<const Snapshot<Game>> log_;
  Course<Game>* course_;
};

}  // namespace skirmish::app
