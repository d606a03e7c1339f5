#include "logs/false_value.hpp"

#include <algorithm>
#include <vector>

namespace skirmish::logs {
namespace {

/// Whether another slice shows that the battle went on rightly.
bool is_contradicted(const BattleMatch& battle, const Match& failed) {
  return std::ranges::any_of(battle.slices, [&](const SliceMatches& slice) {
    const Match& other = slice.best();
    return other.guess.slice != failed.guess.slice &&
           other.last_round > failed.mismatch->round + 2 &&
           (battle.is_finished(other) || other.quantity().kind == NumberKind::amount);
  });
}

/// Whether what comes next has any of the values with which the battle began.
bool may_begin_anew(const Match& failed) {
  constexpr int values_compared = 8;
  Cursor first(failed.slice(), failed.guess.start, /*only_positive=*/true);
  for (int early = 0; early < values_compared && first.offset() < failed.next.offset();
       ++early, first.advance()) {
    Cursor next = failed.next;
    for (int late = 0; late < values_compared && !next.at_end(); ++late, next.advance()) {
      if (next.value() == first.value()) {
        return true;
      }
    }
  }
  return false;
}

/// Whether the mismatch has a value that the battle lacks, at its start and about that round. If
/// not, it may be a list of the same groups in another order or for another purpose.
bool has_unknown_value(AnyGame& game, const BattleMatch& battle, const Match& failed) {
  const std::int64_t round = failed.mismatch->round;
  Batches known;
  for (const std::int64_t each : {battle.first_round, round - 1, round, round + 1}) {
    game.true_round(each, battle.advantage)->extract(failed.quantity(), known);
  }
  return std::ranges::any_of(failed.mismatch->extra, [&](LogValue value) {
    return std::ranges::count(known.numbers, value - failed.guess.meaning.origin,
                              &BattleNumber::value) == 0;
  });
}

/// Sums and events are where logs differ most in how they treat the dead.
bool has_false_sum_or_event(AnyGame& game, const BattleMatch& battle, const Match& failed) {
  const auto survivors = [&](std::int64_t round) {
    return game.true_round(round, battle.advantage)->survivors();
  };
  const bool has_every_round = failed.is_dense() || failed.widest_gap == 1;
  const std::int64_t round = failed.mismatch->round;
  return has_every_round && !battle.reaches_last_round(failed) &&
         !is_contradicted(battle, failed) && !may_begin_anew(failed) &&
         survivors(round - 2) == survivors(round);
}

/// Whether the log has, in place of a batch, something of the same kind.
bool has_false_value(AnyGame& game, const BattleMatch& battle, const Match& failed) {
  const Mismatch& mismatch = *failed.mismatch;
  if (!failed.quantity().is_unmistakable() || mismatch.missing.empty() ||
      failed.may_meet_another_battle()) {
    return false;
  }
  if (failed.slice().is_map()) {
    return !mismatch.shared.empty();
  }
  if (mismatch.extra.empty() || failed.guess.has_tag()) {
    return !mismatch.extra.empty();
  }
  const std::size_t size = mismatch.size();
  if (!failed.is_tested()) {
    const bool is_half_right = size > 2 && 2 * mismatch.shared.size() >= size;
    return failed.is_dense() && is_half_right && has_unknown_value(game, battle, failed);
  }
  const bool is_list = failed.quantity().is_of_many_states() &&
                       mismatch.missing.front().owner != BattleNumber::nobody;
  if (!is_list && size <= 2) {
    return has_false_sum_or_event(game, battle, failed);
  }
  const bool differs_little =
      3 * mismatch.shared.size() >= size || (size <= 2 && mismatch.extra.size() == size);
  // Where the battle ends, the next may begin.
  return differs_little && (is_list || !is_contradicted(battle, failed)) &&
         (!battle.reaches_last_round(failed) || has_unknown_value(game, battle, failed));
}

}  // namespace

std::optional<WrongLine> first_false_value(AnyGame& game, const BattleMatch& battle,
                                           std::span<const Match> failures) {
  if (battle.is_advantage_in_doubt) {
    return std::nullopt;
  }
  std::vector<Guess> guesses;
  std::ranges::transform(failures, std::back_inserter(guesses), &Match::guess);
  std::ranges::transform(battle.tagged, std::back_inserter(guesses), &Match::guess);
  std::vector<WrongLine> lines;
  std::int64_t first_round = INT64_MAX;
  for (const Match& match :
       matches_of(game, {battle.advantage}, guesses, Mismatches::note_nearest)) {
    if (!match.mismatch) {
      continue;
    }
    lines.push_back({match, match.mismatch->round});
    const bool is_failure = std::ranges::any_of(failures, [&](const Match& each) {
      return each.guess.is_like(match.guess) && each.guess.tag.kind == match.guess.tag.kind;
    });
    if (is_failure && has_false_value(game, battle, match)) {
      first_round = std::min(first_round, match.mismatch->round);
    }
  }
  std::erase_if(lines, [&](const WrongLine& line) { return line.round != first_round; });
  return earliest_of(lines);
}

}  // namespace skirmish::logs
