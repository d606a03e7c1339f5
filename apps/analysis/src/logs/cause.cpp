#include "logs/cause.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <tuple>

#include "logs/advantages.hpp"

namespace skirmish::logs {
namespace {

constexpr std::size_t most_bugs_in_a_cause = 60;
/// After so many bugs, of which some are one-offs, no row of the table is tried.
constexpr std::size_t most_bugs_before_a_mistake = 4;
/// A wrong blow may take this long to show on a map.
constexpr std::size_t most_rounds_back = 70;
constexpr std::int64_t most_steps_for_a_cause = 1'000'000'000;

Hypothesis together(Hypothesis one, const Hypothesis& other) {
  one.mistakes.insert(one.mistakes.end(), other.mistakes.begin(), other.mistakes.end());
  std::ranges::sort(one.mistakes);
  one.one_offs.insert(one.one_offs.end(), other.one_offs.begin(), other.one_offs.end());
  return one;
}

/// A one-off that breaks no tie explains too easily to stand beside anything else.
bool is_natural(const Hypothesis& bug) {
  return bug.one_offs.empty() || bug.one_offs.front().situation.ties > 0;
}

bool is_amount(const Match& match) { return match.quantity().kind == NumberKind::amount; }

/// Matches of one kind are rivals: only the one that goes furthest counts.
struct MatchKind {
  const Slice* slice = nullptr;
  bool is_sparse = false;
  OwnerTag::Kind tag = OwnerTag::Kind::none;

  auto operator<=>(const MatchKind&) const = default;
};

MatchKind kind_of(const Guess& guess) { return {guess.slice, guess.is_sparse, guess.tag.kind}; }

/// How far the guesses about a battle hold under some bugs.
struct Reach {
  explicit Reach(const LogReplay& replay);

  std::map<MatchKind, Match> best;
  std::int64_t bits = 0;
  std::int64_t nearness = 0;
  std::int64_t last_round = 0;
  int finished_over_failed = 0;      ///< In slices.
  std::set<std::int64_t> failed_in;  ///< The rounds in which matches stop short.

  [[nodiscard]] auto merit() const { return std::pair(bits, nearness); }

  /// A mistake that takes most slices to the end is right, and the others were misread.
  [[nodiscard]] bool is_complete_with(const Hypothesis& bug) const {
    return failed_in.empty() || (!bug.mistakes.empty() && finished_over_failed > 1);
  }

  /// An explanation of one slice must not spoil another. Tags do not count: where the true one
  /// breaks at once, one that holds by chance may have taken its place.
  [[nodiscard]] bool improves_on(const Reach& other) const {
    return merit() > other.merit() && std::ranges::all_of(other.best, [&](const auto& each) {
             const auto& [kind, match] = each;
             return match.guess.has_tag() || best.at(kind).next.offset() >= match.next.offset();
           });
  }

 private:
  void add_untagged(const Match& match, bool is_finished);
};

std::int64_t round_of_failure(const Match& match) {
  return match.mismatch ? match.mismatch->round : match.last_round + 1;
}

Reach::Reach(const LogReplay& replay) {
  for (Match& match : replay.matches()) {
    const auto [known, is_new] = best.try_emplace(kind_of(match.guess), match);
    if (match.next.offset() > known->second.next.offset()) {
      known->second = std::move(match);
    }
  }
  const BattleMatch ending = {.final_round = replay.final_round()};
  for (const auto& [kind, match] : best) {
    if (!match.guess.has_tag()) {
      add_untagged(match, ending.is_finished(match));
      continue;
    }
    bits += static_cast<std::int64_t>(match.batches);  // Its values are counted without it.
    if (match.is_tested() && !ending.is_finished(match)) {
      failed_in.insert(round_of_failure(match));
    }
  }
}

void Reach::add_untagged(const Match& match, bool is_finished) {
  const auto twin = best.find({match.guess.slice, /*is_sparse=*/match.is_dense()});
  const auto rank = [](const Match& each) {
    return std::pair(each.next.offset(), each.is_dense());
  };
  if (twin != best.end() && rank(twin->second) > rank(match)) {
    // Where the dense match does as well it counts twice, since it has the timing too.
    bits += (match.is_dense() ? match : twin->second).bits;
    return;
  }
  bits += match.bits + (match.next.at_end() && match.is_dense() ? 1 : 0);
  last_round = std::max(last_round, match.last_round);
  const bool has_wrong_end =
      match.mismatch && match.is_dense() && match.quantity().frequency == Frequency::end;
  if (is_finished && !has_wrong_end) {
    ++finished_over_failed;
    return;
  }
  --finished_over_failed;
  failed_in.insert(round_of_failure(match));
  if (match.mismatch && (match.is_dense() || match.widest_gap == 1)) {
    nearness += match.mismatch->nearness();
  }
}

class CauseSearch {
 public:
  CauseSearch(const BattleFinder& finder, const BattleMatch& battle)
      : game_(&finder.game()),
        trusted_bits_(finder.trusted_bits()),
        is_advantage_open_(!finder.is_advantage_fixed() &&
                           std::ranges::none_of(battle.slices, is_amount, &SliceMatches::best)),
        guesses_(battle.guesses()),
        candidates_(bugs_from_the_start(*game_)),
        limit_(game_->budget().spent() + most_steps_for_a_cause),
        cause_{.advantage = battle.advantage},
        reach_(replay_with({}).finish()) {}

  Cause find() && {
    // A bug that only brings the battle nearer to the log is kept if a later one gets through.
    Cause proved = cause_;
    do {
      const Improvement best = best_next_bug();
      if (best.bugs.empty()) {
        break;
      }
      const bool gets_through = best.reach.bits > reach_.bits;
      add(best);
      if (gets_through) {
        reconsider_advantage();
        proved = cause_;
      }
    } while (!cause_.is_complete && cause_.bugs.size() < most_bugs_in_a_cause && has_time());
    return proved;
  }

 private:
  /// The bugs that get furthest.
  struct Improvement {
    Reach reach;
    Alternatives bugs = {};
  };

  [[nodiscard]] bool has_time() const { return game_->budget().spent() < limit_; }

  [[nodiscard]] LogReplay replay_with(const Hypothesis& bugs) const {
    return {*game_, {cause_.advantage, bugs}, guesses_, Mismatches::note_and_give_up};
  }

  /// Nothing if the bug cannot be at work beside those that are known.
  [[nodiscard]] std::optional<Reach> reach_with(const Hypothesis& known, const Hypothesis& bug,
                                                std::span<const Guess> guesses) const {
    const auto is_excluded_by = [&](app::MistakeId other) {
      return game_->catalogue().exclude_each_other(other, bug.mistakes.front());
    };
    if (!has_time() ||
        (!bug.mistakes.empty() && std::ranges::any_of(known.mistakes, is_excluded_by))) {
      return std::nullopt;
    }
    const Setup setup = {cause_.advantage, together(known, bug)};
    return if_possible(
        [&] { return Reach(LogReplay(*game_, setup, guesses, Mismatches::give_up).finish()); });
  }

  void weigh(Improvement& best, const Hypothesis& bug, const std::optional<Reach>& reach) const {
    if (reach && reach->improves_on(reach_) && reach->merit() >= best.reach.merit()) {
      if (reach->merit() > best.reach.merit()) {
        best = {*reach};
      }
      best.bugs.push_back(bug);
    }
  }

  [[nodiscard]] Improvement best_of(std::span<const Hypothesis> bugs) const {
    Improvement best = {reach_};
    for (const Hypothesis& bug : bugs) {
      weigh(best, bug, reach_with(cause_.hypothesis(), bug, guesses_));
    }
    return best;
  }

  /// Dense matches stop at their first mismatch, so they soon tell which bugs may explain it all.
  [[nodiscard]] Improvement best_bug_from_the_start() const {
    std::vector<Guess> dense = guesses_;
    std::erase_if(dense, std::mem_fn(&Guess::is_sparse));
    std::vector<Hypothesis> promising;
    std::ranges::copy_if(candidates_, std::back_inserter(promising), [&](const Hypothesis& bug) {
      const std::optional<Reach> reach = reach_with(cause_.hypothesis(), bug, dense);
      return reach && reach->is_complete_with(bug);
    });
    const Improvement best = best_of(promising);
    const bool explains_all = !best.bugs.empty() && best.reach.is_complete_with(best.bugs.front());
    return explains_all || promising.size() == candidates_.size() ? best : best_of(candidates_);
  }

  Improvement best_next_bug() {
    const bool may_be_a_mistake =
        cause_.bugs.size() < most_bugs_before_a_mistake || cause_.hypothesis().one_offs.empty();
    Improvement best = may_be_a_mistake ? best_bug_from_the_start() : Improvement{reach_};
    for (const std::int64_t round : reach_.failed_in) {
      weigh_one_offs(best, round);
      if (!best.bugs.empty()) {
        break;
      }
    }
    if (std::ranges::any_of(best.bugs, is_natural)) {
      std::erase_if(best.bugs, std::not_fn(is_natural));
    }
    return best;
  }

  /// Any one-off in the round or just before it, and then tie-breaks and victims ever further back.
  void weigh_one_offs(Improvement& best, std::int64_t round) {
    std::deque<LogReplay> earlier = {replay_with(cause_.hypothesis())};
    for (LogReplay replay = earlier.front();
         replay.round().number() + 1 < round && replay.advance();) {
      earlier.push_front(replay);
      if (earlier.size() > most_rounds_back) {
        earlier.pop_back();
      }
    }
    for (std::size_t back = 0; back < earlier.size(); ++back) {
      const bool is_got_through = best.reach.bits > reach_.bits;
      if (back > 0 && is_got_through) {
        break;
      }
      const AnyRound::Pointer usual = earlier[back].round().next(std::nullopt);
      for (const app::OneOff& one_off : earlier[back].round().one_offs_in_next()) {
        const Hypothesis bug = {.one_offs = {one_off}};
        const bool has_mistake = !best.bugs.empty() && !best.bugs.front().mistakes.empty();
        const bool is_worth_trying =
            is_natural(bug) || one_off.situation.rule == Rule::victim || (back < 2 && !has_mistake);
        const auto reach = is_worth_trying && has_time()
                               ? reach_from(earlier[back], one_off, *usual)
                               : std::nullopt;
        if (back == 0 || (reach && reach->bits > reach_.bits)) {
          weigh(best, bug, reach);
        }
      }
    }
  }

  /// Nothing if the next round cannot be fought so, or ends as the `usual` one does.
  static std::optional<Reach> reach_from(LogReplay replay, const app::OneOff& one_off,
                                         const AnyRound& usual) {
    replay.commit(one_off);
    const auto differs =
        if_possible([&] { return replay.advance() && !replay.round().ends_like(usual); });
    return differs.value_or(false) ? if_possible([&] { return Reach(replay.finish()); })
                                   : std::nullopt;
  }

  void add(const Improvement& best) {
    cause_.bugs.push_back(best.bugs);
    cause_.bits_gained += best.reach.bits - reach_.bits;
    reach_ = Reach(replay_with(cause_.hypothesis()).finish());
    cause_.last_round = reach_.last_round;
    cause_.is_complete = reach_.is_complete_with(best.bugs.front());
  }

  /// Squares show the advantage only when a unit dies, which the first mistake may come before.
  void reconsider_advantage() {
    const Hypothesis bugs = cause_.hypothesis();
    if (!std::exchange(is_advantage_open_, false) || cause_.is_complete || bugs.mistakes.empty()) {
      return;
    }
    const auto replay_at = [&](std::int64_t advantage) {
      return LogReplay(*game_, {advantage, bugs}, guesses_, Mismatches::note_and_give_up);
    };
    const auto match_at = [&](std::int64_t advantage) {
      return battle_match_of(replay_at(advantage), advantage, any_bits);
    };
    const auto found = if_possible(
        [&] { return search_advantages(*game_, cause_.advantage, match_at).advantage; });
    const Reach reach(replay_at(found.value_or(cause_.advantage)).finish());
    if (reach.failed_in.empty() && reach.bits > reach_.bits + trusted_bits_) {
      cause_ = {cause_.bugs, cause_.bits_gained + reach.bits - reach_.bits, reach.last_round, true,
                found.value()};
    }
  }

  AnyGame* game_;
  std::int64_t trusted_bits_;
  bool is_advantage_open_;
  std::vector<Guess> guesses_;
  std::vector<Hypothesis> candidates_;
  std::int64_t limit_;
  Cause cause_;
  Reach reach_;
};

}  // namespace

Hypothesis Cause::hypothesis(const Alternatives* left_out) const {
  Hypothesis all;
  for (const Alternatives& bug : bugs) {
    if (&bug != left_out) {
      all = together(std::move(all), bug.front());
    }
  }
  return all;
}

std::vector<Hypothesis> bugs_from_the_start(const AnyGame& game) {
  const app::Catalogue& catalogue = game.catalogue();
  std::vector<Hypothesis> bugs;
  for (app::MistakeId id = 0; id < catalogue.size(); ++id) {
    if (catalogue[id].scope == MistakeScope::battle || catalogue[id].scope == MistakeScope::score) {
      bugs.push_back({{id}});
    }
  }
  std::ranges::stable_sort(bugs, std::greater(), [&](const Hypothesis& bug) {
    const bool is_exact = !catalogue[bug.mistakes.front()].is_loose;
    return std::tuple(catalogue.is_named(bug), is_exact, catalogue.prior_of(bug));
  });
  for (const app::OneOff& one_off : game.one_offs_in_reading()) {
    bugs.push_back({.one_offs = {one_off}});
  }
  return bugs;
}

Cause find_cause(const BattleFinder& finder, const BattleMatch& battle) {
  return CauseSearch(finder, battle).find();
}

}  // namespace skirmish::logs
