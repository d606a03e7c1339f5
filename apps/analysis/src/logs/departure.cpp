#include "logs/departure.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "logs/false_value.hpp"
#include "logs/rereading.hpp"

namespace skirmish::logs {
namespace {

using MaybeDeparture = std::optional<ProvedDeparture>;

/// A slice that is misread is so in every battle, and each search for a cause takes a while.
constexpr std::size_t most_battles_examined = 3;
constexpr std::size_t most_outcomes_checked = 200;
constexpr std::int64_t least_distinctive_answer = 1000;

/// What is known against a battle before any bug is tried.
enum class Suspicion : std::uint8_t {
  none,
  states_go_wrong,  ///< They were right for a while, and then not.
  has_false_value,
};

/// The outcomes that a mistake in scoring makes of a battle, if they are unlikely to be chance.
std::set<std::int64_t> miscounted_answers(AnyGame& game, std::int64_t advantage) {
  const std::optional<std::int64_t> right = game.answer({advantage});
  std::set<std::int64_t> answers;
  for (app::MistakeId id = 0; right && id < game.catalogue().size(); ++id) {
    if (game.catalogue()[id].scope == MistakeScope::score) {
      const std::int64_t wrong = game.answer({advantage, {{id}}}).value_or(0);
      if (wrong != right && wrong >= least_distinctive_answer) {
        answers.insert(wrong);
      }
    }
  }
  return answers;
}

class DepartureSearch {
 public:
  explicit DepartureSearch(BattleFinder& finder) : finder_(&finder), game_(&finder.game()) {}

  MaybeDeparture find(const Battles& battles, std::span<const Doubts> doubts) {
    for (std::size_t index = 0; index <= battles.size(); ++index) {
      const BattleMatch* const previous = index == 0 ? nullptr : &battles[index - 1];
      const auto later = std::span(battles).subspan(index);
      // A battle that is wrong from its first value on has not been found.
      const bool may_lack_a_battle =
          previous != nullptr
              ? doubts[index - 1].first_line && previous->is_finished(previous->furthest())
              : later.empty() || later.front().strongest().guess.skipped > 0;
      MaybeDeparture departure = may_lack_a_battle ? by_rereading(previous, later) : std::nullopt;
      if (!departure && !later.empty()) {
        departure = examine(previous, later, doubts[index]);
      }
      if (!departure && !later.empty() && index < most_outcomes_checked) {
        departure = by_miscounted_answer(later.front());
      }
      if (departure) {
        departure->battles_before = index;
        return departure;
      }
    }
    return std::nullopt;
  }

 private:
  /// Examines the first of `later`.
  MaybeDeparture examine(const BattleMatch* previous, std::span<const BattleMatch> later,
                         const Doubts& doubts) {
    const BattleMatch& battle = later.front();
    const bool is_in_doubt =
        doubts.any() && (later.size() == 1 || battles_examined_++ < most_battles_examined);
    const bool may_hide_a_bug = previous == nullptr && !is_conclusive(battle);
    if (!is_in_doubt && !may_hide_a_bug) {
      return std::nullopt;
    }
    MaybeDeparture direct = is_in_doubt ? by_failures(battle, doubts.failures) : std::nullopt;
    if (direct && leaves_no_question(*direct)) {
      return direct;
    }
    MaybeDeparture afresh = by_rereading(previous, later);
    const bool is_better = afresh && (!direct || afresh->cause.is_one_mistake() ||
                                      afresh->wrong_line.round < direct->wrong_line.round);
    if (is_better) {
      return afresh;
    }
    return direct || previous != nullptr ? direct : by_wrong_advantage(battle);
  }

  /// The log may be right, but not at the advantage that the user has fixed.
  MaybeDeparture by_wrong_advantage(const BattleMatch& battle) {
    const BattleMatch held =
        rematched(*game_, battle, finder_->at_other_advantage(battle).guesses());
    const Match* const failed = held.first_failure();
    if (failed == nullptr || !failed->mismatch) {
      return std::nullopt;
    }
    return ProvedDeparture{held, {*failed, failed->mismatch->round}};
  }

  /// Whether no other way to read the log could give a better cause.
  [[nodiscard]] bool leaves_no_question(const ProvedDeparture& departure) const {
    const BattleMatch& battle = departure.battle;
    const Match& strongest = battle.strongest();
    const bool has_each_map =
        strongest.slice().is_map() && strongest.is_dense() && strongest.guess.skipped == 0;
    const bool is_read_as_usual =
        departure.wrong_line.match.is_dense() && battle.advantage == game_->advantages().own;
    if (!departure.cause.is_one_mistake()) {
      return has_each_map && strongest.is_tested() && is_read_as_usual &&
             !battle.leaves_much_unread();
    }
    return has_each_map ||
           (is_well_read(battle) && (is_read_as_usual || battle.furthest().is_tested()));
  }

  MaybeDeparture by_rereading(const BattleMatch* previous, std::span<const BattleMatch> later) {
    const bool is_new = reread_after_.insert(previous).second;
    if (!is_new || (reread_after_.size() > most_battles_examined && later.size() > 1)) {
      return std::nullopt;
    }
    if (const BattleMatch theirs = reread_with_bugs(*finder_, previous, later); theirs.is_found()) {
      if (MaybeDeparture departure = by_cause(rematched(*game_, theirs, theirs.guesses()))) {
        return departure;
      }
    }
    // The walls show what a map is, though none of its units are where they should be.
    const BattleMatch map = finder_->first_map_after(previous);
    const bool is_unmatched = map.is_found() && map.strongest().batches == 0 &&
                              (later.empty() || map.first_line() < later.front().line_after());
    return is_unmatched ? by_failures(map, map.slices.front().rivals) : std::nullopt;
  }

  /// The number after a battle may be its outcome wrongly made, if the log lacks the right one.
  MaybeDeparture by_miscounted_answer(const BattleMatch& battle) {
    const Match& furthest = battle.furthest();
    if (game_->true_end(battle.advantage)->full_rounds() > furthest.last_round + 1) {
      return std::nullopt;
    }
    const std::set<std::int64_t> miscounted = miscounted_answers(*game_, battle.advantage);
    for (const Slice& slice : finder_->slices()) {
      const Cursor next(slice, slice.offset_from(battle.line_after()), /*only_positive=*/true);
      // A slice with a number for every round may be a running product.
      const bool is_once_a_battle =
          next.offset().row <= slice.offset_from(furthest.first_line).row + 1;
      if (!next.at_end() && miscounted.contains(next.value()) && !slice.is_map() &&
          is_once_a_battle &&
          std::ranges::count(slice.log->numbers, game_->answer({battle.advantage}),
                             &grammar::LogNumber::value) == 0) {
        std::vector<Guess> guesses = battle.guesses();
        guesses.push_back({&slice, next.offset(), {&game_->quantities().back()}});
        return by_cause(rematched(*game_, battle, guesses));
      }
    }
    return std::nullopt;
  }

  MaybeDeparture by_failures(const BattleMatch& battle, std::span<const Match> failures) {
    if (const std::optional<WrongLine> line = first_false_value(*game_, battle, failures)) {
      return by_cause(battle, Suspicion::has_false_value).value_or(ProvedDeparture{battle, *line});
    }
    const Match& furthest = battle.furthest();
    const bool has_shown_states = furthest.is_tested() && furthest.quantity().is_of_many_states() &&
                                  furthest.quantity().is_unmistakable();
    return by_cause(battle, has_shown_states ? Suspicion::states_go_wrong : Suspicion::none);
  }

  MaybeDeparture by_cause(BattleMatch battle, Suspicion suspicion = Suspicion::none) {
    Cause cause = find_cause(*finder_, battle);
    const Hypothesis bugs = cause.hypothesis();
    if (cause.bits_gained < bits_needed(cause, battle, suspicion)) {
      return std::nullopt;
    }
    if (std::exchange(battle.advantage, cause.advantage) != cause.advantage) {
      battle = rematched(*game_, battle, battle.guesses());
    }
    const std::optional<WrongLine> line = first_wrong_line(*finder_, battle, bugs);
    if (!line) {
      return std::nullopt;
    }
    // A slice that takes only some items of a list seems to lose the others, for a while.
    const bool blames_reading =
        std::ranges::count(game_->catalogue().rules_broken_by(bugs), Rule::reading) > 0;
    const bool gets_past_the_line = cause.last_round > line->round && !blames_reading;
    if (suspicion != Suspicion::has_false_value && !cause.is_complete && !gets_past_the_line) {
      return std::nullopt;
    }
    return ProvedDeparture{std::move(battle), *line, std::move(cause)};
  }

  [[nodiscard]] std::int64_t bits_needed(const Cause& cause, const BattleMatch& battle,
                                         Suspicion suspicion) const {
    const bool is_known = cause.is_one_mistake() && game_->catalogue().is_named(cause.hypothesis());
    if (cause.bugs.empty() || suspicion == Suspicion::has_false_value ||
        (is_known && suspicion == Suspicion::states_go_wrong)) {
      return 1;
    }
    const std::int64_t bits =
        is_known ? bits_for_a_known_mistake : finder_->trusted_bits() * std::ssize(cause.bugs);
    return battle.is_advantage_in_doubt ? 2 * bits : bits;
  }

  BattleFinder* finder_;
  AnyGame* game_;
  std::set<const BattleMatch*> reread_after_;
  std::size_t battles_examined_ = 0;
};

}  // namespace

std::optional<ProvedDeparture> first_departure(BattleFinder& finder, const Battles& battles,
                                               const Verification& verification) {
  return DepartureSearch(finder).find(battles, verification.doubts);
}

}  // namespace skirmish::logs
