#include "logs/rereading.hpp"

#include <algorithm>

#include "logs/cause.hpp"

namespace skirmish::logs {
namespace {

constexpr std::int64_t most_steps_for_unnamed_bugs = 200'000'000;
/// Enough for every named mistake on a real input. They are tried first.
constexpr std::int64_t most_steps_for_named_mistakes = 2'000'000'000;

/// What some true battles make of the lines that this one is in.
std::int64_t bits_beside(const BattleMatch& battle, std::span<const BattleMatch> ours) {
  const auto overlaps = [&own = battle.furthest()](const Match& other) {
    return other.first_line <= own.last_line && other.last_line >= own.first_line;
  };
  std::int64_t bits = 0;
  for (const BattleMatch& other : ours) {
    if (std::ranges::any_of(other.slices, overlaps, &SliceMatches::best)) {
      bits += other.bits();
    }
  }
  return bits;
}

/// Whether it follows the strength of every unit or group and, in a cave, where each stands.
bool has_whole_states(const BattleMatch& battle) {
  const auto slices_with = [&](NumberKind kind) {
    return std::ranges::count_if(battle.slices, [&](const SliceMatches& slice) {
      const Match& match = slice.best();
      const bool is_of_each = match.values > 2 * match.batches || match.quantity().is_event();
      return is_of_each && match.has_both_sides() && match.guess.skipped == 0 &&
             match.quantity().kind == kind;
    });
  };
  const bool has_squares =
      slices_with(NumberKind::square) > 0 || slices_with(NumberKind::coordinate) > 1;
  return slices_with(NumberKind::amount) > 0 &&
         (has_squares || !battle.strongest().slice().log->is_of_a_cave);
}

/// Whether the log has all of every state, and all of that is right.
bool is_perfect(const BattleMatch& battle) {
  return battle.is_flawless() && has_whole_states(battle) && is_conclusive(battle);
}

/// Whether it has several units of both sides after every round, and is right to the end of the
/// log.
bool is_a_whole_list(const Match& match) {
  return match.quantity().frequency == Frequency::round && match.is_dense() &&
         match.has_both_sides() && match.is_tested() && match.values > match.batches &&
         match.next.at_end();
}

bool has_a_whole_list_of_amounts(const BattleMatch& battle) {
  return std::ranges::any_of(battle.slices, [](const SliceMatches& slice) {
    return slice.best().quantity().kind == NumberKind::amount &&
           std::ranges::any_of(slice.rivals, is_a_whole_list);
  });
}

/// Whether a bug gives up a list of all units that the true battle follows to its end. Some parts
/// of such a list fit nearly any battle, and together they may have more bits than the whole.
bool loses_a_whole_list(const BattleMatch& theirs, const BattleMatch& ours) {
  return std::ranges::any_of(ours.slices, [&](const SliceMatches& slice) {
    const Match* const same = theirs.best_of(slice.best().slice());
    return is_a_whole_list(slice.best()) && (same == nullptr || !same->next.at_end());
  });
}

/// Whether a battle under some bug makes clearly more of its lines than the true ones do.
bool is_clearly_better(const BattleMatch& theirs, std::span<const BattleMatch> ours) {
  // Among the many numbers of a long log, some are the result of any battle.
  const Match& furthest = theirs.furthest();
  const bool is_solid = furthest.is_tested() ||
                        (theirs.is_finished() && furthest.guess.skipped <= 2 * furthest.values);
  const bool gains =
      is_solid && theirs.bits() >= bits_beside(theirs, ours) + bits_for_a_known_mistake;
  if (ours.empty()) {
    return gains;
  }
  const BattleMatch& first = ours.front();
  const bool is_stricter =
      is_perfect(theirs) && !is_perfect(first) && theirs.line_after() >= first.line_after();
  const bool gains_a_whole_list = ours.size() == 1 && theirs.is_flawless() &&
                                  has_a_whole_list_of_amounts(theirs) &&
                                  !has_a_whole_list_of_amounts(first);
  return is_stricter || gains_a_whole_list || (gains && !loses_a_whole_list(theirs, first));
}

}  // namespace

bool is_well_read(const BattleMatch& battle) {
  return has_whole_states(battle) || !battle.leaves_much_unread();
}

bool is_conclusive(const BattleMatch& battle) {
  return std::ranges::all_of(battle.slices, &SliceMatches::is_dense) &&
         battle.furthest().is_tested() && is_well_read(battle);
}

BattleMatch reread_with_bugs(BattleFinder& finder, const BattleMatch* previous,
                             std::span<const BattleMatch> later) {
  AnyGame& game = finder.game();
  const app::Catalogue& catalogue = game.catalogue();
  const bool begins_with_a_battle = !later.empty() && later.front().furthest().batches > 1 &&
                                    later.front().strongest().guess.skipped == 0;
  const std::int64_t spent_before = game.budget().spent();
  BattleMatch best;
  for (const Hypothesis& bug : bugs_from_the_start(game)) {
    const std::int64_t limit =
        catalogue.is_named(bug) ? most_steps_for_named_mistakes : most_steps_for_unnamed_bugs;
    if (is_perfect(best) || game.budget().spent() - spent_before >= limit) {
      break;
    }
    const bool is_only_in_the_score = catalogue.in_battle(bug.mistakes) != bug.mistakes;
    if (begins_with_a_battle && is_only_in_the_score) {
      continue;
    }
    const Battles theirs = if_possible([&] {
                             return begins_with_a_battle ? finder.battle_with(bug, later.front())
                                                         : finder.battles_with(bug, previous);
                           }).value_or(Battles());
    const auto better = std::ranges::find_if(
        theirs, [&](const BattleMatch& each) { return is_clearly_better(each, later); });
    if (better != theirs.end() && (is_perfect(*better) || better->is_better_than(best))) {
      best = *better;
    }
  }
  return best;
}

}  // namespace skirmish::logs
