#include "logs/first_wrong_line.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

#include "logs/selection.hpp"

namespace skirmish::logs {
namespace {

/// The guesses about a battle, and those that only the solver's own battle makes sense of.
std::vector<Guess> widened_guesses(BattleFinder& finder, const BattleMatch& battle,
                                   const Setup& theirs) {
  std::vector<Guess> guesses = battle.guesses();
  std::vector<Match> matches = finder.all_matches(theirs, battle.from_line);
  // With the bugs known, small numbers need only be right to the end.
  std::erase_if(matches, [&](const Match& match) {
    return match.bits < finder.trusted_bits() && !match.next.at_end();
  });
  for (const SliceMatches& slice : select_matches(std::move(matches), bits_to_recognise)) {
    for (const Match& found : slice.rivals) {
      const auto is_same = [&](const Guess& guess) { return guess.is_like(found.guess); };
      if (std::ranges::none_of(guesses, is_same) && !found.is_summary() &&
          found.guess.skipped == 0) {
        guesses.push_back(found.guess);
      }
    }
  }
  return guesses;
}

/// Those that no other guess about the same slice leaves behind.
std::vector<Guess> lasting_guesses(AnyGame& game, const Setup& setup,
                                   std::span<const Guess> guesses) {
  const std::vector<Match> matches = matches_of(game, setup, guesses, Mismatches::ignore);
  std::vector<Guess> lasting;
  for (const Match& match : matches) {
    const auto outlasts_it = [&](const Match& other) {
      const bool is_level = match.is_tested() && match.last_round + 1 >= other.last_round;
      return other.guess.slice == match.guess.slice && other.next.offset() > match.next.offset() &&
             !is_level;
    };
    if (match.batches > 0 && std::ranges::none_of(matches, outlasts_it)) {
      lasting.push_back(match.guess);
    }
  }
  return lasting;
}

/// All that holds of the log if the solver fights this battle, with every tag that does.
std::vector<Guess> strictest_guesses(BattleFinder& finder, const BattleMatch& battle,
                                     const Setup& theirs) {
  AnyGame& game = finder.game();
  std::vector<Guess> guesses =
      lasting_guesses(game, theirs, widened_guesses(finder, battle, theirs));
  std::erase_if(guesses, std::mem_fn(&Guess::has_tag));
  std::vector<Guess> dense = guesses;
  std::erase_if(dense, std::mem_fn(&Guess::is_sparse));
  std::ranges::copy(with_owner_tags(game, theirs, dense), std::back_inserter(guesses));
  guesses = lasting_guesses(game, theirs, guesses);
  std::ranges::transform(battle.tagged, std::back_inserter(guesses), &Match::guess);
  return guesses;
}

/// The solver's battle has the value at which `failed` stops in this round. If the log lacks a
/// value at the end of a paragraph, what is wrong is the line at which the paragraph breaks off.
WrongLine wrong_line_of(Match failed, std::int64_t round) {
  Mismatch& mismatch = failed.mismatch.value();
  const bool lacks_an_event = failed.quantity().is_event() && round > mismatch.round;
  const bool lacks_a_group = failed.guess.tag.kind == OwnerTag::Kind::order &&
                             mismatch.breaks_off_a_side && failed.slice().is_text();
  std::size_t last_right_line = 0;
  if (lacks_an_event && failed.last_round == mismatch.round) {
    last_right_line = failed.last_line;
  } else if (lacks_a_group) {
    last_right_line = mismatch.line_before;
  }
  const bool paragraph_goes_on = std::ranges::binary_search(
      failed.slice().log->rows, last_right_line + 1, {}, &grammar::LogRow::line);
  if (last_right_line > 0 && last_right_line < mismatch.line && !paragraph_goes_on) {
    mismatch.line = last_right_line + 1;
    mismatch.extra.clear();
  }
  return {failed, lacks_an_event ? mismatch.round : round};
}

/// Where the next heading is due, in a log that heads each map with the number of full rounds.
std::size_t next_heading(const Match& failed) {
  const grammar::Log& log = *failed.slice().log;
  for (const grammar::LogSeries& series : log.series) {
    const Slice headings = {&log, &series};
    const std::size_t before = headings.offset_from(failed.last_line).row;
    if (series.hint == grammar::LogSeries::Hint::full_rounds && before > 1 &&
        !failed.slice().is_text()) {
      return (2 * std::size_t{headings.row(before - 1).line}) - headings.row(before - 2).line;
    }
  }
  return Cursor::no_line;
}

}  // namespace

std::optional<WrongLine> earliest_of(std::span<const WrongLine> lines) {
  const auto rank = [](const WrongLine& each) {
    const Match& match = each.match;
    // A sparse match knows only the state that comes nearest.
    return std::tuple(match.guess.is_sparse, match.mismatch->line, match.guess.tag.kind,
                      !match.slice().is_map(), !match.quantity().is_unmistakable(),
                      -std::ssize(match.mismatch->shared), match.quantity().frequency);
  };
  return lines.empty() ? std::nullopt : std::optional(std::ranges::min(lines, {}, rank));
}

std::optional<WrongLine> first_wrong_line(BattleFinder& finder, const BattleMatch& battle,
                                          const Hypothesis& bugs) {
  AnyGame& game = finder.game();
  const Setup theirs = {battle.advantage, bugs};
  const std::vector<Guess> guesses = strictest_guesses(finder, battle, theirs);
  const std::vector<Match> ours =
      matches_of(game, {battle.advantage}, guesses, Mismatches::note_nearest);
  const std::int64_t true_full_rounds = game.true_end(battle.advantage)->full_rounds();
  std::vector<WrongLine> lines;
  std::vector<bool> is_overtaken(ours.size());
  LogReplay replay(game, theirs, guesses, Mismatches::ignore);
  do {
    const std::int64_t round = replay.round().number();
    const bool is_counted_otherwise =
        (replay.round().full_rounds() == round) != (true_full_rounds >= round);
    const std::vector<Match> matches = replay.matches();
    for (std::size_t index = 0; index < ours.size(); ++index) {
      const Match& own = ours[index];
      if (!is_overtaken[index] && own.mismatch &&
          matches[index].next.offset() > own.next.offset()) {
        is_overtaken[index] = true;
        std::size_t& line = lines.emplace_back(wrong_line_of(own, round)).match.mismatch->line;
        if (is_counted_otherwise) {
          line = std::min(line, next_heading(own));
        }
      }
    }
  } while (replay.advance());
  return earliest_of(lines);
}

}  // namespace skirmish::logs
