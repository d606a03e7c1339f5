#include "cave/variant_round.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "cave/round_end.hpp"
#include "cave/variant_state.hpp"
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
  if (rules.overrules.empty() || state.ending) {
    return step(state, observer);
  }
  observer.charge(2 * std::ssize(state.map->squares));
  State next = state;
  History history = history_of(state);
  VariantRound(*state.map, rules).play(next, history, observer);
  return with_history(std::move(next), std::move(history));
}

void VariantRound::play(State& state, History& history, const Observer<Event>& observer) {
  RoundResult round;
  overrules_.begin_round(state.rounds + 1, observer.wants_events());
  board_.load(state, history);
  router_.load(state.units);
  plan_turns();
  history.last_move.reset();
  for (std::size_t slot = 0; slot < turns_.size() && !round.cut_short; ++slot) {
    std::optional<Turn> turn = take_turn(*turns_[slot], slot, observer.wants_reasons());
    if (!turn) {
      continue;
    }
    round.anyone_acted |= turn->movement == Movement::moved || turn->blow.has_value();
    round.cut_short = turn->movement == Movement::no_enemy;
    if (slot + 1 == turns_.size() && turn->movement == Movement::moved) {
      history.last_move = {turn->unit.position, turn->to};
    }
    if (turn->blow && turn->blow->fatal) {
      state.dead_hit_points += turn->blow->hit_points_left;
    }
    observer.charge(steps_per_turn + router_.take_work());
    if (observer.on_event) {
      turn->overruled = overrules_.take_notes();
      observer.on_event(*turn);
    }
  }
  round.side_gone = board_.living(Side::elves) == 0 || board_.living(Side::goblins) == 0;
  if (round.side_gone && !board_.fallen().empty()) {
    round.cut_short = !decide<LastRound>(!round.cut_short, *board_.fallen().back()->killer);
  }
  board_.store(state.units);
  board_.store_seniority(state.units, history.seniority);
  conclude_round(state, round);
  apply_round_limit(state, overrules_);
}

void VariantRound::plan_turns() {
  deaths_seen_ = 0;
  turns_.clear();
  for (const Fighter& fighter : board_.fighters()) {
    turns_.push_back(&fighter);
  }
  if (overrules_.asks<TurnOrder>()) {
    turns_ = overrules_.decide<TurnOrder>(std::move(turns_));
    require(std::ranges::all_of(turns_, [&](const Fighter* each) { return board_.holds(each); }),
            "turns must be planned for the units of the scene");
  }
}

void VariantRound::plan_extra_turn(const Turn& turn, const Fighter& actor, std::size_t slot) {
  if (turn.to > turn.unit.position && decide<ExtraTurn>(false, actor)) {
    turns_.insert(std::find_if(turns_.begin() + static_cast<std::ptrdiff_t>(slot) + 1, turns_.end(),
                               [&](const Fighter* later) { return later->origin > turn.to; }),
                  &actor);
  }
}

std::optional<Turn> VariantRound::take_turn(const Fighter& planned, std::size_t slot,
                                            bool with_reasons) {
  const auto just_fallen = board_.fallen().subspan(deaths_seen_);
  const Fighter* actor =
      decide<Substitute>(planned.is_alive() ? &planned : nullptr, planned, just_fallen);
  require(actor == nullptr || board_.holds(actor), "a turn must go to a unit of the scene");
  if (planned.is_alive()) {
    deaths_seen_ = board_.fallen().size();
  }
  bool may_move = true;
  if (actor == nullptr) {
    const DeadUnitAction action =
        planned.is_alive() ? DeadUnitAction::none : decide<DeadTurn>(DeadUnitAction::none, planned);
    if (action == DeadUnitAction::none) {
      return std::nullopt;
    }
    actor = &planned;
    may_move = action == DeadUnitAction::moves_and_attacks;
  }

  Turn turn{actor->unit, Movement::no_enemy, actor->unit.position, {}, {}};
  if (with_reasons) {
    board_.store(turn.reasons.emplace().units);
  }
  if (board_.living(enemy_of(actor->unit.side)) == 0) {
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

Movement VariantRound::move(const Fighter& actor, std::optional<Reasons>& reasons) {
  if (!decide<Advance>(adjacent_.empty(), actor)) {
    return adjacent_.empty() ? Movement::overruled : Movement::engaged;
  }
  place_obstacles(actor);
  Position step;
  const Movement movement = find_step(actor, reasons, step);
  board_.restore_squares();
  router_.forget();
  if (movement != Movement::moved) {
    return movement;
  }
  if (!board_.is_open(board_.square_of(step))) {
    return Movement::overruled;  // Its path led through a unit, and two cannot share a square.
  }
  router_.note_move(actor, step);
  board_.move(actor, board_.square_of(step));
  find_adjacent(actor);
  return movement;
}

Movement VariantRound::find_step(const Fighter& actor, std::optional<Reasons>& reasons,
                                 Position& step) {
  const std::span<const Position> nearest = router_.find_nearest(board_, actor, !adjacent_.empty());
  if (nearest.empty() && router_.has_none_in_range()) {
    return Movement::none_in_range;
  }
  choose_destinations(actor, nearest);
  if (reasons) {
    router_.explain(*reasons, board_, board_.square_of(actor), destinations_);
  }
  if (destinations_.empty()) {
    return nearest.empty() ? Movement::unreachable : Movement::overruled;
  }
  step = choose_step(actor);
  return Movement::moved;
}

void VariantRound::place_obstacles(const Fighter& actor) {
  if (!overrules_.asks<Obstruction>()) {
    return;
  }
  obstacles_.clear();
  const std::int64_t others = std::ssize(board_.fighters());
  router_.charge(others * (steps_per_obstacle + (others / 4)));  // Each decision may scan them all.
  for (const Fighter& other : board_.fighters()) {
    if (&other == &actor || !other.is_alive()) {
      continue;
    }
    const auto blocked = decide<Obstruction>(other.unit.position, actor, other);
    if (blocked != other.unit.position) {
      require(!blocked || board_.contains(*blocked), "an obstacle must be on the map");
      board_.override_square(board_.square_of(other), true);
      if (blocked) {
        obstacles_.push_back(*blocked);
      }
    }
  }
  for (const Position blocked : obstacles_) {
    board_.override_square(board_.square_of(blocked), false);
  }
}

void VariantRound::choose_destinations(const Fighter& actor, std::span<const Position> nearest) {
  destinations_.clear();
  if (nearest.empty()) {
    return;
  }
  destinations_.push_back(nearest.front());
  if (!overrules_.asks<Destination>()) {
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

Position VariantRound::choose_step(const Fighter& actor) {
  const auto closest = router_.find_steps(board_, actor.unit.position, destinations_);
  if (!overrules_.asks<Step>()) {
    return closest.front();
  }
  std::ranges::sort(destinations_);
  const Position step =
      decide<Step>(closest.front(), actor, std::span<const Position>(destinations_), closest);
  require(std::ranges::count(closest, step) > 0 || distance(actor, step) == 1,
          "a step must go to an adjacent open square");
  return step;
}

void VariantRound::find_adjacent(const Fighter& actor) {
  adjacent_.clear();
  for (const Square square : board_.around(board_.square_of(actor))) {
    const Fighter* const other = board_.occupant(square);
    if (other != nullptr && other->unit.side != actor.unit.side) {
      adjacent_.push_back(other);
    }
    for (const Fighter* dead : board_.fallen()) {
      if (dead->corpse.takes_blows && dead->unit.side != actor.unit.side &&
          board_.square_of(*dead) == square) {
        adjacent_.push_back(dead);
      }
    }
  }
}

Blow VariantRound::attack(const Fighter& actor) {
  const Fighter* const victim = decide<Victim>(std::ranges::min(adjacent_, {}, hit_points_of),
                                               actor, std::span<const Fighter* const>(adjacent_));
  require(board_.holds(victim), "a victim must be a unit of the scene");
  const int damage = decide<Damage>(actor.unit.attack_power, actor, *victim);
  require(damage >= 0 && damage <= max_attack_power, "a blow must be within the limit of power");
  Blow blow{victim->unit, std::max(victim->unit.hit_points - damage, least_hit_points_left), false};
  board_.wound(*victim, victim->unit.hit_points - blow.hit_points_left);
  blow.fatal = victim->is_alive() && decide<Death>(blow.hit_points_left <= 0, actor, *victim);
  if (blow.fatal) {
    board_.kill(*victim, actor, decide<Corpse>({}, actor));
    router_.note_death(*victim);
  }
  return blow;
}

const Fighter* VariantRound::occupant(Position at) const {
  return board_.contains(at) ? board_.occupant(board_.square_of(at)) : nullptr;
}

bool VariantRound::is_open(Position at) const {
  router_.charge(steps_per_look);
  return board_.contains(at) && board_.is_open(board_.square_of(at));
}

std::vector<Position> VariantRound::in_range(const Fighter& actor) const {
  return router_.in_range(board_, actor);
}

std::optional<int> VariantRound::distance(const Fighter& actor, Position to) const {
  return board_.contains(to) ? router_.distance(board_, actor.unit.position, to) : std::nullopt;
}

}  // namespace skirmish::cave
