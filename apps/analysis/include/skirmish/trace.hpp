#pragma once

// A battle round by round, with all that happened in each.

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <vector>

#include "skirmish/fold.hpp"
#include "skirmish/solve.hpp"

namespace skirmish {

/// One step of a battle.
template <Battle Game>
struct Round {
  typename Game::State before;
  std::vector<typename Game::Event> events;
  typename Game::State after;
  std::optional<typename Game::Outcome> outcome = {};  ///< If the battle is over after it.

  [[nodiscard]] std::int64_t number() const { return before.rounds + 1; }
  [[nodiscard]] bool counts() const { return after.rounds > before.rounds; }
  [[nodiscard]] bool is_stalemate() const {
    return after.ending && after.ending != Ending::victory;
  }
};

template <Battle Game>
struct TraceOptions {
  typename Game::Rules rules = {};
  std::optional<std::int64_t> from = {};  ///< The number of the first round that is wanted.
  std::optional<std::int64_t> to = {};    ///< And of the last.
  Detail detail = Detail::actions;
  SolverOptions solver = {};
};

/// A range of rounds. A battle can be too long to hold, so each is fought when it is reached, and
/// none is kept. Advancing throws LimitReached once the budget is spent.
template <Battle Game>
class Trace {
 public:
  class Iterator {
   public:
    using value_type = Round<Game>;
    using difference_type = std::ptrdiff_t;

    Iterator(const Round<Game>& opening, const TraceOptions<Game>& options);

    const Round<Game>& operator*() const { return round_; }
    bool operator==(std::default_sentinel_t /*end*/) const { return past_end_; }
    Iterator& operator++();
    void operator++(int) { ++*this; }

   private:
    typename Timeline<typename Game::State, typename Game::Rules>::Iterator now_;
    Round<Game> round_;
    TraceOptions<Game> options_;
    Budget budget_;
    bool past_end_ = false;
  };

  Trace(const typename Game::Model& model, const TraceOptions<Game>& options);

  /// The state before the first round, as a step in which nothing happens.
  [[nodiscard]] const Round<Game>& opening() const { return opening_; }

  [[nodiscard]] Iterator begin() const { return {opening_, options_}; }
  [[nodiscard]] std::default_sentinel_t end() const { return {}; }

 private:
  TraceOptions<Game> options_;
  Round<Game> opening_;
};

/// Throws std::invalid_argument if the battle has none of the rounds that are asked for.
[[nodiscard]] Trace<cave::Game> trace(const cave::Model& model,
                                      const TraceOptions<cave::Game>& options = {});
[[nodiscard]] Trace<armies::Game> trace(const armies::Model& model,
                                        const TraceOptions<armies::Game>& options = {});

}  // namespace skirmish
