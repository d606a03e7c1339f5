#include "skirmish/cave/round.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "cave/decisions.hpp"
#include "cave/plain.hpp"
#include "cave/progress.hpp"
#include "cave/reasons.hpp"

namespace skirmish::cave {
namespace {

constexpr std::int64_t steps_per_turn = 40;

}  // namespace

State step(const State& state, const Rules& rules, const Observer<Event>& observer) {
  State next = state;
  if (!next.ending) {
    if (observer.budget != nullptr) {
      observer.budget->spend(2 * std::ssize(state.map->squares));
    }
    PlainRound(*state.map, rules).play(next, observer);
  }
  return next;
}

PlainRound::PlainRound(const Map& map, const Rules& rules)
    : rules_(rules),
      field_(map),
      outward_(field_),
      homeward_(field_),
      is_in_range_(field_.size()) {}

void PlainRound::play(State& state, const Observer<Event>& observer) {
  const bool with_reasons = observer.on_event && observer.detail == Detail::reasons;
  RoundResult round;
  plan_turns(state.units, rules_);
  field_.deploy(state.units);
  skip_next_ = false;
  for (std::size_t index = 0; index < state.units.size() && !round.cut_short; ++index) {
    const Square origin = field_.square_of(state.units[index].position);
    Fighter* const fighter = whose_turn(field_, field_.fighters()[index], origin, rules_);
    if (fighter == nullptr || (fighter->alive && std::exchange(skip_next_, false))) {
      continue;
    }
    const Turn turn = take_turn(*fighter, with_reasons);
    round.anyone_acted |= turn.movement == Movement::moved || turn.blow.has_value();
    round.cut_short = turn.movement == Movement::no_enemy;
    if (turn.blow && turn.blow->fatal) {
      state.dead_hit_points += turn.blow->hit_points_left;
    }
    if (observer.budget != nullptr) {
      observer.budget->spend(steps_per_turn + std::exchange(work_, 0));
    }
    if (observer.on_event) {
      observer.on_event(turn);
    }
  }
  round.side_gone = field_.living(Side::elves) == 0 || field_.living(Side::goblins) == 0;
  state.units = field_.survivors();
  conclude_round(state, round);
}

Turn PlainRound::take_turn(Fighter& fighter, bool with_reasons) {
  Turn turn{fighter.unit, Movement::no_enemy, fighter.unit.position, {}, {}};
  if (with_reasons) {
    turn.reasons.emplace().units = field_.survivors();
    work_ += static_cast<std::int64_t>(4 * field_.size());
  }
  if (field_.living(enemy_of(fighter.unit.side)) == 0) {
    return turn;
  }
  turn.movement = move(fighter, turn.reasons);
  turn.to = fighter.unit.position;
  if (turn.movement == Movement::moved && rules_.after_move == Rules::AfterMove::wait) {
    return turn;
  }
  if (turn.reasons) {
    note_victims(*turn.reasons, field_, fighter);
  }
  turn.blow = attack(fighter);
  return turn;
}

Movement PlainRound::move(Fighter& fighter, std::optional<Reasons>& reasons) {
  if (!fighter.alive) {
    return Movement::dead;
  }
  if (choose_victim(field_, fighter, rules_) != nullptr) {
    return Movement::engaged;
  }
  find_in_range(fighter.unit.side);
  if (in_range_.empty()) {
    return Movement::none_in_range;
  }
  find_nearest(fighter.square);
  if (!nearest_.empty()) {
    choose_destination(nearest_, field_, fighter.unit.side, rules_);
  }
  if (reasons) {
    note_route(*reasons, field_, fighter.square, {in_range_, nearest_}, homeward_);
  }
  if (nearest_.empty()) {
    return Movement::unreachable;
  }
  field_.move(fighter, choose_step(field_, fighter.square, nearest_, outward_, homeward_, rules_));
  return Movement::moved;
}

std::optional<Blow> PlainRound::attack(const Fighter& fighter) {
  Fighter* const victim = choose_victim(field_, fighter, rules_);
  if (victim == nullptr) {
    return std::nullopt;
  }
  const int left = victim->unit.hit_points - fighter.unit.attack_power;
  const Blow blow{victim->unit, left, is_fatal(left, rules_)};
  victim->unit.hit_points = left;
  if (blow.fatal) {
    field_.kill(*victim, rules_.corpse_square == Rules::CorpseSquare::blocked);
    skip_next_ |= skips_next_turn(fighter, *victim, rules_);
  }
  return blow;
}

void PlainRound::find_in_range(Side side) {
  for (const Square square : in_range_) {
    is_in_range_[square] = 0;
  }
  in_range_.clear();
  for (const Fighter& other : field_.fighters()) {
    if (!is_target(other, side, rules_)) {
      continue;
    }
    for (const Square square : field_.around(other.square)) {
      if (field_.is_open(square) && std::exchange(is_in_range_[square], 1) == 0) {
        in_range_.push_back(square);
      }
    }
  }
  work_ += 2 * std::ssize(field_.fighters());
}

void PlainRound::find_nearest(Square from) {
  nearest_.clear();
  outward_.begin(std::array{from});
  while (nearest_.empty() && outward_.spread(field_)) {
    std::ranges::copy_if(outward_.frontier(), std::back_inserter(nearest_),
                         [&](Square square) { return is_in_range_[square] != 0; });
  }
  std::ranges::sort(nearest_);
  work_ += 2 * std::ssize(outward_.reached());
}

}  // namespace skirmish::cave
