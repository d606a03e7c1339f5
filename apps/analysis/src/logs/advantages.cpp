#include "logs/advantages.hpp"

#include <algorithm>
#include <utility>

namespace skirmish::logs {
namespace {

constexpr std::size_t most_named_mentions = 4;
constexpr std::size_t most_unnamed_mentions = 5;
constexpr std::int64_t most_steps_in_search = 250'000'000;
/// Each large advantage that is tried is greater than the last by this part of it.
constexpr std::int64_t coarseness = 64;

void add_if_new(std::vector<std::int64_t>& numbers, std::int64_t number, std::size_t most) {
  if (numbers.size() < most && std::ranges::count(numbers, number) == 0) {
    numbers.push_back(number);
  }
}

/// Numbers from line `from` on that may be the advantage of a battle that begins in line `begin`:
/// those after a word such as "boost", and then those of the short lines just before it.
std::vector<std::int64_t> mentions(const grammar::Log& log, std::size_t from, std::size_t begin) {
  // By how near they are, those that come before the battle first.
  std::vector<std::pair<std::size_t, std::int64_t>> named;
  for (const grammar::LogSeries& series : log.series) {
    if (series.hint != grammar::LogSeries::Hint::advantage) {
      continue;
    }
    const std::size_t after = Slice{&log, &series}.offset_from(begin + 1).row;
    const std::size_t end = std::min(after + 1, series.rows.size());
    for (std::size_t index = after > 1 ? after - 2 : 0; index < end; ++index) {
      if (const grammar::LogRow& row = log.rows[series.rows[index]]; row.line >= from) {
        named.emplace_back(row.line <= begin ? begin - row.line : row.line, log.value(row, 0));
      }
    }
  }
  std::ranges::sort(named);
  std::vector<std::int64_t> numbers;
  for (const auto& [distance, number] : named) {
    add_if_new(numbers, number, most_named_mentions);
  }
  const std::size_t most = numbers.size() + most_unnamed_mentions;
  auto row = std::ranges::upper_bound(log.rows, begin, {}, &grammar::LogRow::line);
  for (std::size_t looked = 0;
       row != log.rows.begin() && std::prev(row)->line >= from && looked < 2 * most; ++looked) {
    --row;
    for (std::uint32_t index = 0; index < row->size && row->size <= 3; ++index) {
      add_if_new(numbers, log.value(*row, index), most);
    }
  }
  return numbers;
}

/// Its bits, and then how near the log comes to what is due next.
std::pair<std::int64_t, std::int64_t> merit_of(const BattleMatch& battle) {
  std::int64_t nearness = 0;
  for (const SliceMatches& slice : battle.slices) {
    if (const std::optional<Mismatch>& mismatch = slice.best().mismatch) {
      // Among all the states of a battle, some are near a sparse log's by chance.
      nearness += slice.best().is_dense() ? std::ssize(mismatch->shared)
                                          : static_cast<std::int64_t>(mismatch->missing.empty());
    }
  }
  return {battle.bits(), nearness};
}

}  // namespace

std::vector<std::int64_t> likely_advantages(const AdvantageRange& range, const grammar::Log& log,
                                            const BattleMatch* previous, std::size_t line) {
  const std::int64_t last = previous != nullptr ? previous->advantage : range.own;
  const std::vector<std::int64_t> mentioned =
      mentions(log, previous != nullptr ? previous->line_after() : 1, line);
  std::vector<std::int64_t> all = {range.own, last + 1};
  if (previous != nullptr) {
    const bool may_be_next = mentioned.empty() || std::ranges::count(mentioned, last + 1) > 0;
    all = {
        may_be_next ? last + 1 : mentioned.front(), last + 1, range.own, last, last + 2, 2 * last};
  }
  all.insert(all.begin() + 1, mentioned.begin(), mentioned.end());
  std::vector<std::int64_t> advantages;
  for (const std::int64_t advantage : all) {
    if (advantage >= range.least_likely && advantage <= range.most) {
      add_if_new(advantages, advantage, all.size());
    }
  }
  return advantages;
}

std::int64_t named_advantage(const AdvantageRange& range, const grammar::Log& log,
                             const BattleMatch* previous, std::size_t line) {
  const std::vector<std::int64_t> likely = likely_advantages(range, log, previous, line);
  const std::vector<std::int64_t> named =
      mentions(log, previous != nullptr ? previous->line_after() : 1, line);
  return !named.empty() && std::ranges::count(likely, named.front()) > 0 ? named.front()
                                                                         : likely.front();
}

FoundAdvantage search_advantages(AnyGame& game, std::int64_t first,
                                 const std::function<BattleMatch(std::int64_t)>& match_at) {
  const AdvantageRange range = game.advantages();
  const std::int64_t limit = game.budget().spent() + most_steps_in_search;
  FoundAdvantage best = {first};
  std::pair<std::int64_t, std::int64_t> best_merit = {INT64_MIN, 0};
  bool is_certain = false;
  const auto attempt = [&](std::int64_t advantage) {
    if (is_certain || !best.is_exhaustive) {
      return;
    }
    if (const BattleMatch battle = match_at(advantage); merit_of(battle) > best_merit) {
      best_merit = merit_of(battle);
      best = {advantage, battle.bits()};
      is_certain =
          battle.is_flawless() && battle.furthest().is_tested() && !battle.furthest().mismatch;
    }
    best.is_exhaustive = game.budget().spent() < limit;
  };
  attempt(first);
  if (const auto least = game.least_winning_advantage(); least && *least >= range.least) {
    attempt(*least);
  }
  for (std::int64_t advantage = 1; advantage <= range.most_searched;
       advantage += advantage < range.usual_most ? 1 : advantage / coarseness) {
    attempt(advantage);
  }
  const bool is_from_the_sample = best.advantage > range.usual_most;
  for (std::int64_t stride = best.advantage / coarseness; is_from_the_sample && stride > 0;
       stride /= 16) {
    const std::int64_t middle = best.advantage;
    for (std::int64_t shift = -2 * stride; shift <= 2 * stride; shift += 1 + (stride / 64)) {
      attempt(middle + shift);
    }
  }
  return best;
}

}  // namespace skirmish::logs
