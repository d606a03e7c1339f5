#include "logs/verification.hpp"

#include <algorithm>
#include <span>

namespace skirmish::logs {
namespace {

using LaterBattles = std::span<const BattleMatch>;

/// The values that agreed, and the labels that tag them: those of the dead too.
void mark_verified(std::span<const Match> matches, std::vector<bool>& is_verified) {
  for (const Match& match : matches) {
    const OwnerTag& tag = match.guess.tag;
    const auto shift = static_cast<std::size_t>(tag.is_a_number() ? tag.distance : 0);
    for (Cursor cursor(match.slice(), match.guess.start, /*only_positive=*/false);
         match.batches > 0 && cursor.offset() < match.next.offset(); cursor.advance()) {
      if (cursor.index() + shift < is_verified.size()) {
        is_verified[cursor.index() + shift] = true;
      }
    }
  }
}

void mark_verified(const BattleMatch& battle, std::vector<bool>& is_verified) {
  mark_verified(battle.tagged, is_verified);
  for (const SliceMatches& slice : battle.slices) {
    mark_verified(slice.rivals, is_verified);
  }
}

/// Whether it is the end of the log that ends its last batch too soon.
bool is_cut_off(const Match& match) {
  const std::size_t whole_lines = match.slice().log->whole_lines + 1 - match.next.line();
  return match.ends_within_a_batch() && whole_lines < match.lines_in_batch;
}

/// A heading or an answer with no words of its own, among longer rows.
bool is_stray(const Cursor& cursor, const Match& match) {
  const Slice& slice = match.slice();
  const std::size_t size = slice.row(cursor.offset().row).size;
  const std::size_t usual = slice.row(slice.offset_from(match.last_line).row).size;
  const bool may_be_the_last_unit = match.mismatch && match.mismatch->size() == 1;
  return slice.is_text() && (2 * size < usual || (size == 1 && usual > 1 && !may_be_the_last_unit));
}

/// The line up to which a match answers for its slice. A later battle may have too few events to
/// be known by them, but it has states.
std::size_t last_line_due(const Match& match, LaterBattles later) {
  const bool is_in_every_battle =
      match.quantity().is_of_many_states() && match.quantity().is_unmistakable();
  const auto next = std::ranges::find_if(later, [&](const BattleMatch& battle) {
    return !is_in_every_battle || battle.best_of(match.slice()) != nullptr;
  });
  return next == later.end() ? Cursor::no_line : next->first_line();
}

/// The first line after the match with a value that nothing accounts for.
std::optional<std::size_t> first_unverified(const Match& match, LaterBattles later,
                                            const std::vector<bool>& is_verified) {
  if (is_cut_off(match)) {
    return std::nullopt;
  }
  const std::size_t end = last_line_due(match, later);
  for (Cursor cursor = match.next; cursor.line() < end; cursor.advance()) {
    const bool heads_a_trial = !later.empty() && cursor.value() == later.front().advantage;
    if (!is_verified[cursor.index()] && !heads_a_trial && !is_stray(cursor, match)) {
      return cursor.line();
    }
  }
  return std::nullopt;
}

/// What stands before the first battle may be the examples, or the rest of a state whose beginning
/// is cut off. But it must not stand in the place of rounds that the match lacks.
bool lacks_its_start(const Match& match, const BattleMatch& battle) {
  if (match.batches == 0 || match.quantity().is_event()) {
    return false;
  }
  const std::size_t states_skipped =
      match.guess.skipped / std::max<std::size_t>(match.values / match.batches, 1);
  const std::int64_t rounds_lacking = match.first_round - battle.first_round;
  return rounds_lacking > 1 ? states_skipped > 0 : rounds_lacking == 1 && states_skipped == 1;
}

std::optional<std::size_t> first_unverified_before(const BattleMatch& first,
                                                   const std::vector<bool>& is_verified) {
  for (const SliceMatches& slice : first.slices) {
    const Match& match = slice.best();
    for (Cursor cursor(match.slice(), match.slice().offset_from(1), /*only_positive=*/true);
         lacks_its_start(match, first) && cursor.offset() < match.guess.start; cursor.advance()) {
      if (!is_verified[cursor.index()] && !is_stray(cursor, match)) {
        return cursor.line();
      }
    }
  }
  return std::nullopt;
}

bool is_of_every_round(const Match& match) {
  return match.is_dense() && match.quantity().frequency == Frequency::round && match.is_tested();
}

/// By more than one last state, which may be from the middle of a round. To repeat a state while
/// the battle goes on is to claim a stalemate.
bool is_far_beyond(const Match& loose, const Match& strict) {
  const bool repeats_itself = loose.changes == strict.changes && strict.mismatch;
  return loose.next.offset() > strict.next.offset() &&
         (loose.changes > strict.changes + 1 || loose.last_round > strict.last_round + 1 ||
          repeats_itself);
}

/// A log that has shown whole rounds for the most part may leave some out, but it does not begin to
/// show single turns.
bool begins_to_show_turns(std::span<const Match> rivals, const Match& furthest,
                          const Match& strict) {
  return 2 * strict.changes > furthest.changes &&
         std::ranges::all_of(rivals, [&](const Match& match) {
           return match.quantity().frequency == Frequency::turn || is_far_beyond(furthest, match);
         });
}

/// Reads states again as those of any turns: a solver may print one twice, leave some out, or stop
/// in the middle of a round.
BattleMatch loosened(AnyGame& game, const BattleMatch& battle, const Match& strict) {
  std::vector<Guess> guesses = {strict.guess};
  std::ranges::transform(battle.tagged, std::back_inserter(guesses), &Match::guess);
  for (Guess& guess : guesses) {
    guess.is_sparse = true;
    guess.meaning.quantity = &*std::ranges::find_if(game.quantities(), [&](const Quantity& each) {
      return each.name == guess.meaning.quantity->name && each.frequency == Frequency::turn;
    });
  }
  return rematched(game, battle, guesses);
}

class DoubtFinder {
 public:
  DoubtFinder(AnyGame& game, const BattleMatch& battle, LaterBattles later,
              std::vector<bool>& is_verified)
      : game_(&game), battle_(&battle), later_(later), is_verified_(&is_verified) {}

  Doubts find() && {
    const bool has_only_summaries =
        std::ranges::all_of(battle_->slices, &Match::is_summary, &SliceMatches::best);
    for (const SliceMatches& slice : battle_->slices) {
      if (!slice.is_left_to_tags && (has_only_summaries || !slice.best().is_summary())) {
        check_slice(slice.rivals);
      }
    }
    for (const Match& tagged : battle_->tagged) {
      check_tagged(tagged);
    }
    return std::move(doubts_);
  }

 private:
  void doubt_line(std::size_t line) {
    doubts_.first_line = std::min(doubts_.first_line.value_or(line), line);
  }

  void check_slice(std::vector<Match> rivals) {
    const Match best = rivals.front();
    if (best.quantity().is_of_many_states() && first_unverified(best, later_, *is_verified_)) {
      if (const BattleMatch loose = loosened(*game_, *battle_, best); loose.is_found()) {
        mark_verified(loose, *is_verified_);
        rivals.push_back(loose.strongest());
      }
    }
    const Match& furthest =
        *std::ranges::max_element(rivals, {}, [](const Match& each) { return each.next.offset(); });
    if (const auto line = first_unverified(best, later_, *is_verified_);
        line && !is_cut_off(furthest)) {
      doubts_.failures.push_back(best);
      doubt_line(*line);
    }
    const auto strict = std::ranges::find_if(rivals, is_of_every_round);
    if (strict != rivals.end() && is_far_beyond(furthest, *strict)) {
      doubts_.is_loosened = true;
      if (begins_to_show_turns(rivals, furthest, *strict)) {
        doubt_line(strict->next.line());
      }
    }
  }

  void check_tagged(const Match& tagged) {
    const Match* const untagged = battle_->best_of(tagged.slice());
    const bool stops_sooner = untagged != nullptr && untagged->guess.is_like(tagged.guess) &&
                              tagged.next.offset() < untagged->next.offset();
    if (stops_sooner && tagged.is_tested()) {
      doubts_.failures.push_back(tagged);
      doubt_line(tagged.next.line());
    } else if (stops_sooner) {
      doubts_.is_loosened = true;
    }
  }

  AnyGame* game_;
  const BattleMatch* battle_;
  LaterBattles later_;
  std::vector<bool>* is_verified_;
  Doubts doubts_;
};

/// Whether it has rows or columns of units, and both are followed further as tags of hit points.
bool is_outlasted_by_tags(const SliceMatches& slice, std::span<const Match> all_tagged) {
  const auto outlasts = [&](const Match& tagged) {
    return std::ranges::none_of(slice.rivals, [&](const Match& rival) {
      return rival.quantity().is_of_many_states() && rival.is_dense() == tagged.is_dense() &&
             rival.last_round >= tagged.last_round;
    });
  };
  const auto has_tag = [&](OwnerTag::Kind kind) {
    return std::ranges::any_of(all_tagged, [&](const Match& tagged) {
      return tagged.guess.tag.kind == kind && outlasts(tagged);
    });
  };
  const Quantity& quantity = slice.best().quantity();
  return quantity.kind == NumberKind::coordinate && quantity.is_of_many_states() &&
         has_tag(OwnerTag::Kind::first_label) && has_tag(OwnerTag::Kind::second_label);
}

}  // namespace

void add_tagged_matches(AnyGame& game, BattleMatch& battle) {
  std::vector<Guess> guesses;
  for (const SliceMatches& slice : battle.slices) {
    if (slice.best().quantity().belongs_to_units) {
      guesses.push_back(slice.best().guess);
    }
  }
  if (guesses.empty()) {
    return;
  }
  guesses = with_owner_tags(game, {battle.advantage}, guesses);
  // A right solver may keep its units in reading order for a long time, and then not.
  std::erase_if(guesses,
                [](const Guess& guess) { return guess.tag.kind == OwnerTag::Kind::order; });
  const std::vector<Match> all = rematched(game, battle, guesses).tagged;
  std::ranges::copy_if(all, std::back_inserter(battle.tagged), [&](const Match& match) {
    const auto goes_further = [&](const Match& rival) {
      return rival.guess.is_like(match.guess) && rival.guess.tag.kind == match.guess.tag.kind &&
             rival.next.offset() > match.next.offset();
    };
    return match.batches > 0 && std::ranges::none_of(all, goes_further);
  });
  for (SliceMatches& slice : battle.slices) {
    slice.is_left_to_tags = is_outlasted_by_tags(slice, battle.tagged);
  }
}

Verification verify(AnyGame& game, const grammar::Log& log, const Battles& battles) {
  Verification result = {std::vector<bool>(log.numbers.size()), {}};
  for (const BattleMatch& battle : battles) {
    mark_verified(battle, result.is_verified);
  }
  for (std::size_t index = 0; index < battles.size(); ++index) {
    const LaterBattles later = std::span(battles).subspan(index + 1);
    result.doubts.push_back(DoubtFinder(game, battles[index], later, result.is_verified).find());
  }
  if (!battles.empty()) {
    if (const auto line = first_unverified_before(battles.front(), result.is_verified)) {
      result.doubts.front().first_line = line;
    }
  }
  return result;
}

}  // namespace skirmish::logs
