#pragma once

// Fights one battle a round at a time, and holds many guesses at the log against it.

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "logs/any_game.hpp"
#include "logs/match.hpp"

namespace skirmish::logs {

/// Looks for the point at which a log begins to have some meaning, and makes a guess of each.
struct StartSearch {
  Meaning meaning;
  bool is_sparse = false;
  const Slice* slice = nullptr;  ///< If it looks in only one.
};

/// For every way in which a log may print the quantities.
[[nodiscard]] std::vector<StartSearch> start_searches(std::span<const Quantity> quantities);

/// A copy goes on independently.
class LogReplay {
 public:
  LogReplay(AnyGame& game, const Setup& setup, std::span<const StartSearch> searches,
            StartIndex& index);
  LogReplay(AnyGame& game, const Setup& setup, std::span<const Guess> guesses,
            Mismatches mismatches);

  /// Fights a round, if there is one and any match or search is still active.
  bool advance();
  LogReplay& finish();
  void commit(const app::OneOff& bug) { round_ = round_->with(bug); }

  [[nodiscard]] const AnyRound& round() const { return *round_; }
  /// The number of the battle's last round, if that has been fought.
  [[nodiscard]] std::optional<std::int64_t> final_round() const;
  /// Those of given guesses come in the same order for any battle.
  [[nodiscard]] std::vector<Match> matches() const;

 private:
  struct ActiveSearch {
    StartSearch search;
    std::map<const Slice*, int> finds = {};
  };
  /// All that needs the batches of one meaning.
  struct Listeners {
    std::vector<ActiveSearch> searches;
    std::vector<Match> matches;
    std::size_t batches = 0;
    std::uint64_t last_hash = 0;
    bool is_active = true;
  };

  LogReplay(AnyGame& game, const Setup& setup);

  void offer_round();
  void offer(const Meaning& meaning, const Batches& batches, Listeners& listeners);
  void offer(const Batch& batch, Listeners& listeners);
  void look_for(const Batch& batch, ActiveSearch& active, std::vector<Match>& matches) const;

  Budget* budget_;
  AnyRound::Pointer round_;
  std::int64_t round_limit_;
  std::map<Meaning, Listeners> listeners_;
  StartIndex* index_ = nullptr;
  Mismatches mismatches_ = Mismatches::ignore;
};

[[nodiscard]] std::vector<Match> matches_of(AnyGame& game, const Setup& setup,
                                            std::span<const Guess> guesses, Mismatches mismatches);

/// The guesses with each tag that the log bears out at the start of the battle.
[[nodiscard]] std::vector<Guess> with_owner_tags(AnyGame& game, const Setup& setup,
                                                 std::span<const Guess> guesses);

}  // namespace skirmish::logs
