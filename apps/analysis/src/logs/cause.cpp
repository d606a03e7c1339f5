#include "logs/cause.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <tuple>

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
  int finished_over_failed = 0;          ///< In slices.
  std::set<std::int64_t> failed_in;      ///< The rounds in which matches stop short.
  std::set<std::int64_t> mismatched_in;  ///< Also the last round, and those that break a tag.

  [[nodiscard]] auto merit() const { return std::pair(bits, nearness); }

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
    if (match.mismatch) {
      mismatched_in.insert(match.mismatch->round);
    }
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
        advantage_(battle.advantage),
        guesses_(battle.guesses()),
        candidates_(bugs_from_the_start(*game_)),
        limit_(game_->budget().spent() + most_steps_for_a_cause),
        reach_(replay_with({}).finish()) {}

  Cause find() && {
    // A bug that only brings the battle nearer to the log is kept if a later one gets through.
    Cause proved;
    do {
      const Improvement best = best_next_bug();
      if (best.bugs.empty()) {
        break;
      }
      const bool gets_through = best.reach.bits > reach_.bits;
      add(best);
      if (gets_through) {
        proved = cause_;
      }
    } while (!cause_.is_complete && cause_.bugs.size() < most_bugs_in_a_cause && has_time());
    return cause_.bugs.empty() && !reach_.failed_in.empty() ? pair_of_mistakes() : proved;
  }

 private:
  /// The bugs that get furthest.
  struct Improvement {
    Reach reach;
    Alternatives bugs = {};
  };

  [[nodiscard]] bool has_time() const { return game_->budget().spent() < limit_; }

  [[nodiscard]] LogReplay replay_with(const Hypothesis& bugs) const {
    return {*game_, {advantage_, bugs}, guesses_, Mismatches::note_and_give_up};
  }

  /// Nothing if the bug cannot be at work beside those that are known.
  [[nodiscard]] std::optional<Reach> reach_with(const Hypothesis& known,
                                                const Hypothesis& bug) const {
    const auto is_excluded_by = [&](app::MistakeId other) {
      return game_->catalogue().exclude_each_other(other, bug.mistakes.front());
    };
    if (!bug.mistakes.empty() && std::ranges::any_of(known.mistakes, is_excluded_by)) {
      return std::nullopt;
    }
    return if_possible([&] { return Reach(replay_with(together(known, bug)).finish()); });
  }

  void weigh(Improvement& best, const Hypothesis& bug, const std::optional<Reach>& reach) const {
    if (reach && reach->improves_on(reach_) && reach->merit() >= best.reach.merit()) {
      if (reach->merit() > best.reach.merit()) {
        best = {*reach};
      }
      best.bugs.push_back(bug);
    }
  }

  Improvement best_next_bug() {
    Improvement best = {reach_};
    const Hypothesis known = cause_.hypothesis();
    if (cause_.bugs.size() < most_bugs_before_a_mistake || known.one_offs.empty()) {
      for (auto bug = candidates_.begin(); bug != candidates_.end() && has_time(); ++bug) {
        weigh(best, *bug, reach_with(known, *bug));
      }
    }
    for (const std::int64_t round :
         reach_.failed_in.empty() ? reach_.mismatched_in : reach_.failed_in) {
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
    if (best.reach.bits > reach_.bits) {
      drop_guesses_left_behind(best.reach);
    }
    reach_ = Reach(replay_with(cause_.hypothesis()).finish());
    cause_.last_round = reach_.last_round;
    // A mistake that takes most slices to the end is right, and the others were misread.
    const bool is_mistake = !best.bugs.front().mistakes.empty();
    cause_.is_complete =
        reach_.failed_in.empty() || (is_mistake && reach_.finished_over_failed > 1);
  }

  /// A slice that still fails where others have been explained was not what it seemed.
  void drop_guesses_left_behind(const Reach& reach) {
    std::int64_t explained = INT64_MAX;
    for (const auto& [kind, match] : reach.best) {
      if (const Match& before = reach_.best.at(kind); match.next.offset() > before.next.offset()) {
        explained = std::min(explained, before.last_round);
      }
    }
    std::erase_if(guesses_, [&](const Guess& guess) {
      const Match& match = reach.best.at(kind_of(guess));
      return match.last_round + 1 < explained && !match.next.at_end();
    });
  }

  /// Two mistakes may each be at work before a sparse log shows anything.
  Cause pair_of_mistakes() {
    const auto is_named = [&](const Hypothesis& bug) { return game_->catalogue().is_named(bug); };
    const std::span named(candidates_.begin(), std::ranges::find_if_not(candidates_, is_named));
    for (std::size_t second = 1; second < named.size(); ++second) {
      for (std::size_t first = 0; first < second && has_time(); ++first) {
        const std::optional<Reach> reach = reach_with(named[first], named[second]);
        if (reach && reach->improves_on(reach_) && reach->bits >= reach_.bits + trusted_bits_) {
          return {{{named[first]}, {named[second]}},
                  reach->bits - reach_.bits,
                  reach->last_round,
                  reach->failed_in.empty()};
        }
      }
    }
    return {};
  }

  AnyGame* game_;
  std::int64_t trusted_bits_;
  std::int64_t advantage_;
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
