#pragma once

// Holds many readings of a log against one battle, a round at a time.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "log/reading.hpp"

namespace skirmish::logs {

/// Looks for the place at which a log begins to have some meaning.
struct Scout {
  Meaning meaning;
  bool is_sparse = false;
  std::size_t last_batch = 0;    ///< The log may begin with any up to this.
  const Field* field = nullptr;  ///< If it looks in only one.
};

/// A scout for this meaning in a log that has the battle from its start, or in a sparse one.
[[nodiscard]] Scout scout_for(const Meaning& meaning, bool is_sparse);
/// Scouts for every way in which a log may print the quantities.
[[nodiscard]] std::vector<Scout> scouts_for(std::span<const Quantity> quantities);

class Follower {
 public:
  Follower(std::span<const Scout> scouts, Openings& openings);
  Follower(std::span<const Lead> leads, Patience patience);

  /// Those that any reading or scout still listens for.
  [[nodiscard]] std::vector<const Quantity*> wanted() const;
  /// Of the budget: what a round costs before anything is heard.
  [[nodiscard]] std::int64_t upkeep() const { return 1000 + (10 * std::ssize(channels_)); }
  void hear(const Quantity& quantity, const Facts& facts, std::int64_t round, Budget& budget);
  /// Those that were given as leads come in the same order for any battle.
  [[nodiscard]] std::vector<Reading> readings() const;

 private:
  struct Search {
    Scout scout;
    std::map<const Field*, int> finds = {};
  };
  /// All that listens for one meaning.
  struct Channel {
    std::vector<Search> searches;
    std::vector<Reading> readings;
    std::size_t batches = 0;
    std::uint64_t last_hash = 0;
    bool is_wanted = true;
  };

  void hear(Channel& channel, const Batch& batch);
  void look(Search& search, const Batch& batch, std::vector<Reading>& readings) const;

  std::map<Meaning, Channel> channels_;
  Openings* openings_ = nullptr;
  Patience patience_ = Patience::waits;
  std::vector<Fact> batch_;
};

/// A battle with a follower at its heels. A copy goes on independently.
template <Battle Game>
class Pursuit {
 public:
  using Rules = typename Game::Rules;
  using Event = typename Game::Event;

  Pursuit(const typename Game::Model& model, const Rules& rules, Follower follower,
          std::int64_t horizon, Budget& budget)
      : state_(start(model, rules)),
        model_(std::make_shared<const typename Game::Model>(model_of(state_))),
        follower_(std::move(follower)),
        horizon_(horizon),
        budget_(&budget) {
    round_ = state_.rounds;
    budget.spend(10 * follower_.upkeep());
    tell({*model_, rules, state_, {}, state_}, follower_.wanted());
  }

  /// Fights a round, if there is one and anything listens.
  bool advance(const Rules& rules) {
    const std::vector<const Quantity*> wanted = follower_.wanted();
    if (state_.ending || wanted.empty() || round_ >= horizon_) {
      return false;
    }
    events_.clear();
    budget_->spend(follower_.upkeep());
    Observer<Event> observer = {.budget = budget_};
    for (const Quantity* quantity : wanted) {
      if (quantity->cadence == Cadence::event || quantity->cadence == Cadence::turn) {
        observer.on_event = [this](const Event& event) { events_.push_back(event); };
        observer.detail = std::max(observer.detail, quantity->detail);
      }
    }
    const typename Game::State before = std::exchange(state_, step(state_, rules, observer));
    round_ = before.rounds + 1;
    tell({*model_, rules, before, events_, state_}, wanted);
    return true;
  }

  Pursuit& finish(const Rules& rules) {
    while (advance(rules)) {
    }
    return *this;
  }

  [[nodiscard]] const typename Game::State& state() const { return state_; }
  /// The last that was fought, whether it counts or not.
  [[nodiscard]] std::int64_t round() const { return round_; }
  [[nodiscard]] std::vector<Reading> readings() const { return follower_.readings(); }

 private:
  void tell(const Passage<Game>& passage, std::span<const Quantity* const> wanted) {
    for (const Quantity* quantity : wanted) {
      if (quantity->cadence != Cadence::end || state_.ending) {
        facts_.all.clear();
        facts_.ends.clear();
        catalogue<Game>().teller_of (*quantity)(passage, facts_);
        follower_.hear(*quantity, facts_, round_, *budget_);
      }
    }
  }

  typename Game::State state_;
  std::shared_ptr<const typename Game::Model> model_;  ///< As the rules have read it.
  Follower follower_;
  std::int64_t horizon_;  ///< Under wrong rules a battle may never end.
  Budget* budget_;
  std::int64_t round_ = 0;
  std::vector<Event> events_;
  Facts facts_;
};

}  // namespace skirmish::logs
