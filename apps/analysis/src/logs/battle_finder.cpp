#include "logs/battle_finder.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "logs/advantages.hpp"

namespace skirmish::logs {
namespace {

constexpr std::size_t most_battles_with_bugs = 4;
/// Summaries that lead nowhere are chance, and a log full of numbers has many.
constexpr int most_false_starts = 3;
constexpr int most_second_looks = 4;
constexpr std::size_t most_slices_in_search = 4;
constexpr std::size_t most_search_starts_kept = 4;
/// What is left after a battle is not searched for another unless it has so many rows.
constexpr std::ptrdiff_t least_rows_searched = 30;

std::size_t line_after(const BattleMatch* battle) {
  return battle == nullptr ? 1 : battle->line_after();
}

/// Whether `after` begins so soon that the solver must have broken `before` off.
bool follows_closely(const Match& before, const Match& after, std::int64_t first_round) {
  const std::size_t batch_size = before.values / std::max<std::size_t>(before.batches, 1);
  const std::size_t slack = before.quantity().is_event() ? StartIndex::near : 2 * batch_size;
  const bool starts_anew =
      after.is_dense() || !before.is_dense() || after.first_round <= first_round + 1;
  const bool is_proved = !after.quantity().is_event() || after.changes > 3;
  return after.guess.skipped <= slack && starts_anew && is_proved;
}

bool follows_closely(const BattleMatch& battle, const BattleMatch& next) {
  const Match* const after = next.best_of(battle.furthest().slice());
  return after != nullptr && follows_closely(battle.furthest(), *after, battle.first_round);
}

/// Whether it has little but the start of the battle, and leaves its slices unread.
bool is_slight(const BattleMatch& battle, std::int64_t trusted_bits) {
  if (!battle.is_found() || battle.bits() < trusted_bits / 2) {
    return true;
  }
  const Match& furthest = battle.furthest();
  return !battle.is_finished(furthest) &&
         (!furthest.is_tested() || furthest.last_round <= battle.first_round + 1);
}

/// Whether it leaves unread what may be hit points or units, which would tell the advantage.
bool may_lack_amounts(const BattleMatch& battle) {
  const auto is_amount = [](const Match& match) {
    return match.quantity().kind == NumberKind::amount && match.changes > 1;
  };
  return std::ranges::none_of(battle.slices, is_amount, &SliceMatches::best) &&
         battle.leaves_much_unread();
}

/// Whether some match that was trusted stops well before the furthest.
bool has_early_stop(const BattleMatch& battle) {
  const Match& ahead = battle.furthest();
  return std::ranges::any_of(battle.slices, [&](const SliceMatches& slice) {
    return std::ranges::any_of(slice.rivals, [&](const Match& match) {
      const bool is_stricter = !slice.best().is_dense() && match.is_dense() && match.is_tested();
      return (&match == &slice.best() || is_stricter) && !battle.is_finished(match) &&
             match.last_round + 2 < ahead.last_round && match.next.line() < ahead.last_line;
    });
  });
}

/// Drops the battles that rest on a summary which no others bear out.
void drop_chance_summaries(Battles& battles, std::int64_t trusted_bits) {
  std::map<std::pair<const Slice*, Meaning>, std::int64_t> bits;
  for (std::int64_t expected = -1; const BattleMatch& battle : battles) {
    // The freedom to choose an advantage, which is less if it is just the next.
    const int freedom = std::exchange(expected, battle.advantage + 1) == battle.advantage ? 1 : 2;
    for (const SliceMatches& slice : battle.slices) {
      for (const Match& match : slice.rivals) {
        bits[{match.guess.slice, match.guess.meaning}] +=
            match.bits - (match.is_summary() ? freedom : 0);
      }
    }
  }
  const auto is_chance = [&](const Match& match) {
    return match.is_summary() && !match.slice().is_map() &&
           bits[{match.guess.slice, match.guess.meaning}] < trusted_bits;
  };
  for (BattleMatch& battle : battles) {
    std::erase_if(battle.slices, [&](const SliceMatches& slice) {
      return std::ranges::all_of(slice.rivals, is_chance);
    });
  }
  // The lines of a battle that was only chance may be where the next one really begins.
  for (std::size_t next = 1; next < battles.size(); ++next) {
    if (!battles[next - 1].is_found()) {
      battles[next].from_line = battles[next - 1].from_line;
    }
  }
  std::erase_if(battles, std::not_fn(&BattleMatch::is_found));
}

bool is_flawless_from_the_start(const BattleMatch& battle) {
  return battle.is_flawless() && battle.furthest().guess.skipped == 0;
}

}  // namespace

BattleFinder::BattleFinder(const grammar::Log& log, AnyGame& game, bool is_advantage_fixed)
    : log_(&log),
      game_(&game),
      is_advantage_fixed_(is_advantage_fixed),
      slices_(slices_of(log)),
      searches_(start_searches(game.quantities())),
      trusted_bits_(14 + (2 * static_cast<std::int64_t>(std::bit_width(slices_.size())))) {
  std::erase_if(searches_,
                [](const StartSearch& each) { return each.meaning.quantity->only_locates; });
}

Battles BattleFinder::true_battles() { return read({}, nullptr, Effort::search); }

Battles BattleFinder::battles_with(const Hypothesis& bugs, const BattleMatch* previous) {
  return read(bugs, previous, Effort::guess);
}

Battles BattleFinder::battle_with(const Hypothesis& bugs, const BattleMatch& battle) {
  std::vector<std::int64_t> advantages = {game_->advantages().own};
  if (battle.advantage != advantages.front()) {
    advantages.push_back(battle.advantage);
  }
  const BattleMatch theirs = learn_at_any(bugs, advantages, battle.from_line);
  return theirs.is_found() ? Battles{theirs} : Battles();
}

Battles BattleFinder::read(const Hypothesis& bugs, const BattleMatch* previous, Effort effort) {
  const std::size_t most_battles = effort == Effort::guess ? most_battles_with_bugs : SIZE_MAX;
  Battles battles;
  int false_starts = 0;
  int second_looks = 0;
  BattleMatch battle =
      previous != nullptr ? recognise_after(bugs, *previous, effort) : BattleMatch();
  while (battles.size() < most_battles) {
    const BattleMatch* const last = battles.empty() ? previous : &battles.back();
    // A log may show the armies that it has read, and then the battle in another way.
    const bool may_begin_anew = last == nullptr || (last->is_finished(last->furthest()) &&
                                                    false_starts < most_false_starts);
    const bool is_recognised = battle.is_found();
    if (!is_recognised && may_begin_anew) {
      battle = learn_after(bugs, last, effort);
    }
    if (!battle.is_found()) {
      break;
    }
    BattleMatch next = recognise_after(bugs, battle, Effort::guess);
    const bool is_lost = !battle.is_finished() && !next.is_found();
    if (is_recognised &&
        (is_lost || (has_early_stop(battle) && second_looks++ < most_second_looks))) {
      battle.is_advantage_in_doubt = true;
      if (BattleMatch again = learn_after(bugs, last, effort); !battle.is_better_than(again)) {
        battle = std::move(again);
        next = recognise_after(bugs, battle, Effort::guess);
      }
    }
    if (!next.is_found()) {
      false_starts += battle.bits() < trusted_bits_ / 2 ? 1 : 0;
      if (effort == Effort::search && !battle.is_finished(battle.furthest())) {
        next = recognise_after(bugs, battle, effort);
      }
    }
    battles.push_back(std::exchange(battle, std::move(next)));
  }
  drop_chance_summaries(battles, trusted_bits_);
  return battles;
}

/// The next battle by the meanings of the one before. If that was not finished, it must follow
/// closely.
BattleMatch BattleFinder::recognise_after(const Hypothesis& bugs, const BattleMatch& previous,
                                          Effort effort) {
  const Match& furthest = previous.furthest();
  const std::size_t from = previous.line_after();
  const Cursor begin(furthest.slice(), furthest.slice().offset_from(from),
                     furthest.guess.meaning.is_only_positive());
  if (begin.at_end()) {
    return {};
  }
  std::vector<const Slice*> slices;
  std::vector<StartSearch> searches;
  for (const SliceMatches& slice : previous.slices) {
    slices.push_back(slice.best().guess.slice);
    for (const Match& match : slice.rivals) {
      if (match.is_dense() == slice.best().is_dense() &&
          match.next.offset() == slice.best().next.offset()) {
        searches.push_back({match.guess.meaning, match.guess.is_sparse, match.guess.slice});
      }
    }
  }
  const auto match_at = [&](std::int64_t advantage, StartIndex& index, std::int64_t least_bits) {
    BattleMatch next =
        battle_match_of({*game_, {advantage, bugs}, searches, index}, advantage, least_bits);
    next.from_line = from;
    return next;
  };
  const auto if_it_may_follow = [&](BattleMatch next) {
    return previous.is_finished(furthest) || follows_closely(previous, next) ? std::move(next)
                                                                             : BattleMatch();
  };
  StartIndex index(slices, from);
  if (effort == Effort::search && !is_advantage_fixed_) {
    const auto follower_at = [&](std::int64_t advantage) {
      return if_it_may_follow(match_at(advantage, index, trusted_bits_));
    };
    return follower_at(search_advantages(*game_, previous.advantage, follower_at).advantage);
  }
  // Mostly it is the likeliest, and follows at once.
  const std::vector<std::int64_t> likely = advantages_to_try(&previous, begin.line());
  StartIndex near_index(slices, from, /*may_look_far=*/false);
  if (BattleMatch usual = match_at(likely.front(), near_index, bits_to_recognise);
      is_flawless_from_the_start(usual)) {
    return if_it_may_follow(std::move(usual));
  }
  BattleMatch best;
  for (auto each = likely.begin(); each != likely.end() && !is_flawless_from_the_start(best);
       ++each) {
    if (BattleMatch next = match_at(*each, index, bits_to_recognise); next.is_better_than(best)) {
      best = std::move(next);
    }
  }
  return if_it_may_follow(std::move(best));
}

/// The next battle by any meanings.
BattleMatch BattleFinder::learn_after(const Hypothesis& bugs, const BattleMatch* previous,
                                      Effort effort) {
  const std::size_t from = line_after(previous);
  const auto first_row = std::ranges::lower_bound(log_->rows, from, {}, &grammar::LogRow::line);
  if (first_row == log_->rows.end()) {
    return {};
  }
  BattleMatch battle = learn_at_any(bugs, advantages_to_try(previous, first_row->line), from);
  if (effort == Effort::guess || is_advantage_fixed_) {
    return battle;
  }
  if (battle.is_found() &&
      (!battle.is_finished(battle.furthest()) || battle.first_failure() != nullptr)) {
    search_with_known_slices(battle);
  }
  const bool is_first = previous == nullptr;
  const bool has_room_for_a_battle = is_first || log_->rows.end() - first_row > least_rows_searched;
  const auto needs_amounts = [&] {
    return has_room_for_a_battle &&
           (is_slight(battle, trusted_bits_) || (is_first && may_lack_amounts(battle)));
  };
  if (needs_amounts()) {
    search_for_amounts(battle, /*is_sparse=*/false);
  }
  // That takes whole battles, and maps have already shown that none of those is right.
  const bool has_wrong_map = battle.is_found() && battle.strongest().slice().is_map() &&
                             !battle.is_finished(battle.strongest());
  if (needs_amounts() && !has_wrong_map) {
    search_for_amounts(battle, /*is_sparse=*/true);
  }
  return battle;
}

BattleMatch BattleFinder::learn_at_any(const Hypothesis& bugs,
                                       std::span<const std::int64_t> advantages, std::size_t line) {
  BattleMatch best = {.from_line = line};
  for (const std::int64_t advantage : advantages) {
    if (BattleMatch battle = learn_at({advantage, bugs}, line); battle.is_better_than(best)) {
      best = std::move(battle);
    }
    if (is_flawless_from_the_start(best) && best.furthest().batches > 2) {
      break;
    }
  }
  return best;
}

/// Most bugs change nothing of a given battle, and share the match of the true one.
BattleMatch BattleFinder::learn_at(const Setup& setup, std::size_t line) {
  SearchStart& start = search_start(line);
  const auto learnt = [&](const Setup& fought) {
    BattleMatch battle =
        battle_match_of({*game_, fought, searches_, start.index}, setup.advantage, trusted_bits_);
    battle.from_line = line;
    return battle;
  };
  if (!setup.is_true() && game_->has_effect(setup)) {
    return learnt(setup);
  }
  if (!start.true_battles.contains(setup.advantage)) {
    start.true_battles.emplace(setup.advantage, learnt({setup.advantage}));
  }
  return start.true_battles.at(setup.advantage);
}

BattleFinder::SearchStart& BattleFinder::search_start(std::size_t line) {
  if (!search_starts_.contains(line)) {
    if (search_starts_.size() == most_search_starts_kept) {
      search_starts_.clear();
    }
    std::vector<const Slice*> all(slices_.size());
    std::ranges::transform(slices_, all.begin(), [](const Slice& slice) { return &slice; });
    search_starts_.emplace(line, SearchStart{StartIndex(std::move(all), line)});
  }
  return search_starts_.at(line);
}

std::vector<std::int64_t> BattleFinder::advantages_to_try(const BattleMatch* previous,
                                                          std::size_t line) const {
  const AdvantageRange range = game_->advantages();
  return is_advantage_fixed_ ? std::vector{range.own}
                             : likely_advantages(range, *log_, previous, line);
}

/// Another advantage is taken only if it explains much more: a wrong battle must not pass for a
/// right one at another.
bool BattleFinder::adopt_advantage(BattleMatch& battle, std::int64_t advantage) {
  BattleMatch other = learn_at({advantage}, battle.from_line);
  const std::int64_t margin = other.is_flawless() ? 0 : trusted_bits_;
  const bool is_better = !battle.is_better_than(other) && other.bits() > battle.bits() + margin;
  if (is_better) {
    battle = std::move(other);
  }
  return is_better;
}

/// Looks for an advantage at which the slices that were found are right for longer.
void BattleFinder::search_with_known_slices(BattleMatch& battle) {
  std::vector<Guess> guesses;
  bool has_amounts = false;
  for (const SliceMatches& slice : battle.slices) {
    if (guesses.size() < most_slices_in_search || &slice.best() == battle.first_failure()) {
      guesses.push_back(slice.best().guess);
      has_amounts |= slice.best().quantity().kind == NumberKind::amount;
    }
  }
  const auto match_at = [&](std::int64_t advantage) {
    return battle_match_of({*game_, {advantage}, guesses, Mismatches::note_and_give_up}, advantage,
                           any_bits);
  };
  const std::int64_t own = battle.advantage;
  const std::int64_t bits = match_at(own).bits();
  const auto is_ruled_out = [&](std::int64_t other) {
    return other < game_->advantages().least || bits > match_at(other).bits() + trusted_bits_;
  };
  if (has_amounts && is_ruled_out(own + 1) && is_ruled_out(own - 1)) {
    return;
  }
  const FoundAdvantage found = search_advantages(*game_, own, match_at);
  const bool has_rival = found.advantage != own && !adopt_advantage(battle, found.advantage);
  battle.is_advantage_in_doubt = has_rival || !found.is_exhaustive;
}

/// Looks for an advantage at which the log has hit points, units or damage.
void BattleFinder::search_for_amounts(BattleMatch& battle, bool is_sparse) {
  std::vector<StartSearch> searches;
  std::ranges::copy_if(searches_, std::back_inserter(searches), [&](const StartSearch& each) {
    const Quantity& quantity = *each.meaning.quantity;
    const bool is_cheap = (quantity.frequency == Frequency::round || quantity.is_event()) &&
                          quantity.detail == Detail::actions &&
                          each.meaning.side == BattleNumber::both_sides;
    return each.is_sparse == is_sparse && quantity.kind == NumberKind::amount && is_cheap;
  });
  StartIndex& index = search_start(battle.from_line).index;
  const FoundAdvantage found =
      search_advantages(*game_, game_->advantages().own, [&](std::int64_t advantage) {
        return battle_match_of({*game_, {advantage}, searches, index}, advantage, trusted_bits_);
      });
  if (found.bits >= trusted_bits_ && found.advantage != battle.advantage) {
    adopt_advantage(battle, found.advantage);
  }
}

BattleMatch BattleFinder::first_map_after(const BattleMatch* previous) {
  const auto maps = std::ranges::find_if(slices_, &Slice::is_map);
  const std::size_t from = line_after(previous);
  if (maps == slices_.end() || Cursor(*maps, maps->offset_from(from), false).at_end()) {
    return {};
  }
  const auto squares = std::ranges::find_if(game_->quantities(), [](const Quantity& quantity) {
    return quantity.kind == NumberKind::square && quantity.frequency == Frequency::turn;
  });
  const Guess guess = {&*maps, maps->offset_from(from), {&*squares}, /*is_sparse=*/true};
  const std::int64_t advantage =
      is_advantage_fixed_
          ? game_->advantages().own
          : named_advantage(game_->advantages(), *log_, previous, Match(guess).first_line);
  BattleMatch battle = rematched(*game_, {.advantage = advantage, .from_line = from}, {&guess, 1});
  if (!is_advantage_fixed_ && battle.furthest().batches == 0) {
    search_with_known_slices(battle);
  }
  return battle;
}

BattleMatch BattleFinder::at_other_advantage(BattleMatch battle) {
  const std::int64_t fixed = battle.advantage;
  if (is_advantage_fixed_ && may_lack_amounts(battle)) {
    search_for_amounts(battle, /*is_sparse=*/false);
  }
  return battle.advantage != fixed && battle.is_flawless() ? battle : BattleMatch();
}

std::vector<Match> BattleFinder::all_matches(const Setup& setup, std::size_t line) {
  const std::vector<StartSearch> searches = start_searches(game_->quantities());
  return LogReplay(*game_, setup, searches, search_start(line).index).finish().matches();
}

}  // namespace skirmish::logs
