#include "skirmish/cave/round.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "cave/plain_round.hpp"
#include "cave/round_end.hpp"
#include "require.hpp"

namespace skirmish::cave {
namespace {

constexpr std::int64_t steps_per_turn = 40;
constexpr std::int64_t steps_per_obstacle = 25;
/// An overrule that asks whether a square is open is making a search of its own, and a slow one.
constexpr std::int64_t steps_per_look = 150;

int hit_points_of(const Fighter* fighter) { return fighter->unit.hit_points; }

void note_victims(Reasons& reasons, std::span<const Fighter* const> adjacent) {
  for (const Fighter* enemy : adjacent) {
    reasons.adjacent.push_back(enemy->unit);
    if (hit_points_of(enemy) == hit_points_of(std::ranges::min(adjacent, {}, hit_points_of))) {
      reasons.weakest.push_back(enemy->unit.position);
    }
  }
}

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

void PlainRound::play(State& state, const Observer<Event>& observer) {
  const bool with_reasons = observer.on_event && observer.detail == Detail::reasons;
  RoundResult round;
  umpire_.begin_round(state.rounds + 1, static_cast<bool>(observer.on_event));
  field_.deploy(state);
  router_.deploy(state.units);
  plan_turns();
  state.last_move.reset();
  for (std::size_t slot = 0; slot < turns_.size() && !round.cut_short; ++slot) {
    std::optional<Turn> turn = take_turn(*turns_[slot], slot, with_reasons);
    if (!turn) {
      continue;
    }
    round.anyone_acted |= turn->movement == Movement::moved || turn->blow.has_value();
    round.cut_short = turn->movement == Movement::no_enemy;
    if (slot + 1 == turns_.size() && turn->movement == Movement::moved) {
      state.last_move = {turn->unit.position, turn->to};
    }
    if (turn->blow && turn->blow->fatal) {
      state.dead_hit_points += turn->blow->hit_points_left;
    }
    if (observer.budget != nullptr) {
      observer.budget->spend(steps_per_turn + router_.take_work());
    }
    if (observer.on_event) {
      turn->overruled = umpire_.take_notes();
      observer.on_event(*turn);
    }
  }
  round.side_gone = field_.living(Side::elves) == 0 || field_.living(Side::goblins) == 0;
  if (round.side_gone && !field_.fallen().empty()) {
    round.cut_short = !decide<LastRound>(!round.cut_short, *field_.fallen().back()->killer);
  }
  field_.withdraw(state, !umpire_.asks_nothing());
  conclude_round(state, round);
  apply_round_limit(state, umpire_);
}

void PlainRound::plan_turns() {
  deaths_seen_ = 0;
  turns_.clear();
  for (const Fighter& fighter : field_.fighters()) {
    turns_.push_back(&fighter);
  }
  if (umpire_.asks<TurnOrder>()) {
    turns_ = umpire_.decide<TurnOrder>(std::move(turns_));
    require(std::ranges::all_of(turns_, [&](const Fighter* each) { return field_.holds(each); }),
            "turns must be planned for the units of the scene");
  }
}

void PlainRound::plan_extra_turn(const Turn& turn, const Fighter& actor, std::size_t slot) {
  if (turn.to > turn.unit.position && decide<ExtraTurn>(false, actor)) {
    turns_.insert(std::find_if(turns_.begin() + static_cast<std::ptrdiff_t>(slot) + 1, turns_.end(),
                               [&](const Fighter* later) { return later->origin > turn.to; }),
                  &actor);
  }
}

std::optional<Turn> PlainRound::take_turn(const Fighter& planned, std::size_t slot,
                                          bool with_reasons) {
  const auto just_fallen = field_.fallen().subspan(deaths_seen_);
  const Fighter* actor =
      decide<Substitute>(planned.is_alive() ? &planned : nullptr, planned, just_fallen);
  require(actor == nullptr || field_.holds(actor), "a turn must go to a unit of the scene");
  deaths_seen_ = planned.is_alive() ? field_.fallen().size() : deaths_seen_;
  bool may_move = true;
  if (actor == nullptr) {
    const Haunting haunting =
        planned.is_alive() ? Haunting::rests : decide<DeadTurn>(Haunting::rests, planned);
    if (haunting == Haunting::rests) {
      return std::nullopt;
    }
    actor = &planned;
    may_move = haunting == Haunting::moves_and_attacks;
  }

  Turn turn{actor->unit, Movement::no_enemy, actor->unit.position, {}, {}};
  if (with_reasons) {
    State now;
    field_.withdraw(now, false);
    turn.reasons.emplace().units = std::move(now.units);
  }
  if (field_.living(enemy_of(actor->unit.side)) == 0) {
    return turn;
  }
  find_adjacent(*actor);
  turn.movement = may_move ? move(*actor, turn.reasons) : Movement::dead;
  turn.to = actor->unit.position;
  if (!adjacent_.empty() && decide<Engage>(true, *actor, turn.movement == Movement::moved)) {
    if (turn.reasons) {
      note_victims(*turn.reasons, adjacent_);
    }
    turn.blow = attack(*actor);
  }
  plan_extra_turn(turn, *actor, slot);
  return turn;
}

Movement PlainRound::move(const Fighter& actor, std::optional<Reasons>& reasons) {
  if (!decide<Advance>(adjacent_.empty(), actor)) {
    return adjacent_.empty() ? Movement::overruled : Movement::engaged;
  }
  place_obstacles(actor);
  Position step;
  const Movement movement = find_step(actor, reasons, step);
  field_.stop_pretending();
  router_.forget();
  if (movement != Movement::moved) {
    return movement;
  }
  if (!field_.is_open(field_.square_of(step))) {
    return Movement::overruled;  // Its path led through a unit, and two cannot share a square.
  }
  router_.note_move(actor, step);
  field_.move(actor, field_.square_of(step));
  find_adjacent(actor);
  return movement;
}

Movement PlainRound::find_step(const Fighter& actor, std::optional<Reasons>& reasons,
                               Position& step) {
  const std::span<const Position> nearest = router_.find_nearest(field_, actor, !adjacent_.empty());
  if (nearest.empty() && router_.has_none_in_range()) {
    return Movement::none_in_range;
  }
  choose_destinations(actor, nearest);
  if (reasons) {
    router_.explain(*reasons, field_, field_.square_of(actor), destinations_);
  }
  if (destinations_.empty()) {
    return nearest.empty() ? Movement::unreachable : Movement::overruled;
  }
  step = choose_step(actor);
  return Movement::moved;
}

void PlainRound::place_obstacles(const Fighter& actor) {
  if (!umpire_.asks<Obstruction>()) {
    return;
  }
  obstacles_.clear();
  const std::int64_t others = std::ssize(field_.fighters());
  router_.charge(others * (steps_per_obstacle + (others / 4)));  // Each decision may scan them all.
  for (const Fighter& other : field_.fighters()) {
    if (&other == &actor || !other.is_alive()) {
      continue;
    }
    const auto blocked = decide<Obstruction>(other.unit.position, actor, other);
    if (blocked != other.unit.position) {
      require(!blocked || field_.contains(*blocked), "an obstacle must be on the map");
      field_.pretend(field_.square_of(other), true);
      obstacles_.insert(obstacles_.end(), blocked ? 1 : 0, blocked.value_or(Position{}));
    }
  }
  for (const Position blocked : obstacles_) {
    field_.pretend(field_.square_of(blocked), false);
  }
}

void PlainRound::choose_destinations(const Fighter& actor, std::span<const Position> nearest) {
  destinations_.assign(nearest.begin(), nearest.begin() + (nearest.empty() ? 0 : 1));
  if (nearest.empty() || !umpire_.asks<Destination>()) {
    return;
  }
  destinations_ = decide<Destination>(std::move(destinations_), actor, nearest);
  auto kept = destinations_.begin();
  for (const Position at : destinations_) {
    require(distance(actor, at) > 0 && distance(actor, at) == distance(actor, destinations_[0]),
            "destinations must be reachable, and equally far");
    if (std::find(destinations_.begin(), kept, at) == kept) {
      *kept++ = at;
    }
  }
  destinations_.erase(kept, destinations_.end());
}

Position PlainRound::choose_step(const Fighter& actor) {
  const auto closest = router_.find_steps(field_, actor.unit.position, destinations_);
  if (!umpire_.asks<Step>()) {
    return closest.front();
  }
  std::ranges::sort(destinations_);
  const Position step =
      decide<Step>(closest.front(), actor, std::span<const Position>(destinations_), closest);
  require(std::ranges::count(closest, step) > 0 || distance(actor, step) == 1,
          "a step must go to an adjacent open square");
  return step;
}

void PlainRound::find_adjacent(const Fighter& actor) {
  adjacent_.clear();
  for (const Square square : field_.around(field_.square_of(actor))) {
    const Fighter* const other = field_.occupant(square);
    if (other != nullptr && other->unit.side != actor.unit.side) {
      adjacent_.push_back(other);
    }
    for (const Fighter* dead : field_.fallen()) {
      if (dead->remains.takes_blows && dead->unit.side != actor.unit.side &&
          field_.square_of(*dead) == square) {
        adjacent_.push_back(dead);
      }
    }
  }
}

Blow PlainRound::attack(const Fighter& actor) {
  const Fighter* const victim = decide<Victim>(std::ranges::min(adjacent_, {}, hit_points_of),
                                               actor, std::span<const Fighter* const>(adjacent_));
  require(field_.holds(victim), "a victim must be a unit of the scene");
  const int damage = decide<Damage>(actor.unit.attack_power, actor, *victim);
  require(damage >= 0 && damage <= max_attack_power, "a blow must be within the limit of power");
  Blow blow{victim->unit, std::max(victim->unit.hit_points - damage, -2 * max_attack_power), false};
  field_.wound(*victim, victim->unit.hit_points - blow.hit_points_left);
  blow.fatal = victim->is_alive() && decide<Death>(blow.hit_points_left <= 0, actor, *victim);
  if (blow.fatal) {
    field_.kill(*victim, actor, decide<Corpse>({}, actor));
    router_.note_death(*victim);
  }
  return blow;
}

const Fighter* PlainRound::occupant(Position at) const {
  return field_.contains(at) ? field_.occupant(field_.square_of(at)) : nullptr;
}

bool PlainRound::is_open(Position at) const {
  router_.charge(steps_per_look);
  return field_.contains(at) && field_.is_open(field_.square_of(at));
}

std::vector<Position> PlainRound::in_range(const Fighter& actor) const {
  return router_.in_range(field_, actor);
}

std::optional<int> PlainRound::distance(const Fighter& actor, Position to) const {
  return field_.contains(to) ? router_.distance(field_, actor.unit.position, to) : std::nullopt;
}

}  // namespace skirmish::cave
