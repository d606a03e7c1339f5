#include "logs/battle_match.hpp"

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>

#include "logs/selection.hpp"

namespace skirmish::logs {
namespace {

constexpr std::size_t most_lines_after_a_battle = 100;

/// Whether `one` is of a battle that the log has before that of `next`.
bool is_earlier_battle(const Match& one, const Match& next) {
  return one.last_line < next.first_line &&
         (one.is_tested() || (one.is_summary() && next.is_summary()));
}

}  // namespace

bool SliceMatches::is_dense() const {
  return is_left_to_tags || std::ranges::any_of(rivals, [&](const Match& match) {
           return match.is_dense() && match.last_round + 1 >= best().last_round &&
                  match.changes + 1 >= best().changes;
         });
}

const Match& BattleMatch::furthest() const {
  const auto rank = [&](const SliceMatches& slice) {
    return std::pair(8 * slice.best().bits >= strongest().bits, slice.best().last_round);
  };
  return std::ranges::max_element(slices, {}, rank)->best();
}

const Match* BattleMatch::first_failure() const {
  const auto failed = std::ranges::find_if(slices, [&](const SliceMatches& slice) {
    return slice.best().quantity().is_unmistakable() && !is_finished(slice.best());
  });
  return failed == slices.end() ? nullptr : &failed->best();
}

const Match* BattleMatch::best_of(const Slice& slice) const {
  const auto found = std::ranges::find(
      slices, &slice, [](const SliceMatches& each) { return each.best().guess.slice; });
  return found == slices.end() ? nullptr : &found->best();
}

/// One side of a quantity counts only where the whole is not read: it stands out when the whole
/// fails, and must not make that battle seem the better.
std::int64_t BattleMatch::bits() const {
  std::map<std::pair<std::string_view, std::uint8_t>, std::int64_t> best;
  for (const SliceMatches& slice : slices) {
    const Match& match = slice.best();
    best.try_emplace({match.quantity().name, match.guess.meaning.side}, match.bits);
  }
  std::int64_t sum = 0;
  for (const auto& [key, count] : best) {
    const auto& [name, side] = key;
    if (side == BattleNumber::both_sides || !best.contains({name, BattleNumber::both_sides})) {
      sum += count;
    }
  }
  return sum;
}

std::size_t BattleMatch::first_line() const {
  const auto line_of = [](const SliceMatches& slice) { return slice.best().first_line; };
  return line_of(*std::ranges::min_element(slices, {}, line_of));
}

std::size_t BattleMatch::line_after() const {
  const Match& ahead = furthest();
  const std::size_t limit =
      std::min(ahead.next.line(), ahead.last_line + most_lines_after_a_battle);
  std::size_t last = ahead.last_line;
  for (const SliceMatches& slice : slices) {
    if (slice.best().last_line < limit) {
      last = std::max(last, slice.best().last_line);
    }
  }
  return last + 1;
}

std::vector<Guess> BattleMatch::guesses() const {
  std::vector<Guess> all;
  for (const SliceMatches& slice : slices) {
    if (!slice.is_left_to_tags) {
      std::ranges::transform(slice.rivals, std::back_inserter(all), &Match::guess);
    }
  }
  std::ranges::transform(tagged, std::back_inserter(all), &Match::guess);
  return all;
}

bool BattleMatch::reaches_last_round(const Match& match) const {
  if (!final_round || match.batches == 0) {
    return false;
  }
  // Logs differ in what they show of the last round.
  return match.mismatch && match.is_dense() ? match.mismatch->round == *final_round
                                            : match.waited == 0;
}

bool BattleMatch::is_finished(const Match& match) const {
  return match.next.at_end() || match.ends_within_a_batch() || reaches_last_round(match);
}

bool BattleMatch::is_finished() const {
  return is_found() && is_finished(furthest()) && furthest().last_round > first_round;
}

bool BattleMatch::leaves_much_unread() const {
  const grammar::Log& log = *strongest().slice().log;
  const auto after = std::ranges::lower_bound(log.rows, line_after(), {}, &grammar::LogRow::line);
  std::size_t verified = 0;
  for (const SliceMatches& slice : slices) {
    verified += slice.best().values;
  }
  return 4 * verified < 3 * (after == log.rows.end() ? log.members.size() : after->first);
}

bool BattleMatch::is_better_than(const BattleMatch& other) const {
  if (!is_found() || !other.is_found()) {
    return is_found();
  }
  const Match& own = strongest();
  const Match& rival = other.strongest();
  return is_earlier_battle(own, rival) || (!is_earlier_battle(rival, own) && bits() > other.bits());
}

BattleMatch battle_match_of(LogReplay replay, std::int64_t advantage, std::int64_t least_bits) {
  BattleMatch battle = {.advantage = advantage, .first_round = replay.round().number()};
  std::vector<Match> untagged;
  for (Match& match : replay.finish().matches()) {
    (match.guess.has_tag() ? battle.tagged : untagged).push_back(std::move(match));
  }
  battle.slices = select_matches(std::move(untagged), least_bits);
  battle.final_round = replay.final_round();
  return battle;
}

BattleMatch rematched(AnyGame& game, const BattleMatch& battle, std::span<const Guess> guesses) {
  BattleMatch again = battle_match_of({game, {battle.advantage}, guesses, Mismatches::note_nearest},
                                      battle.advantage, any_bits);
  again.from_line = battle.from_line;
  return again;
}

}  // namespace skirmish::logs
