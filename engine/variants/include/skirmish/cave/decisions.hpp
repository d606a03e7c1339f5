#pragma once

// Every decision of a cave battle, in the order in which they arise.

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "skirmish/cave/state.hpp"
#include "skirmish/decision.hpp"

namespace skirmish::cave {

/// What a dead unit still does until the round is over: by the rules, nothing.
struct CorpseEffects {
  bool blocks = false;
  bool attracts = false;
  bool takes_blows = false;

  bool operator==(const CorpseEffects&) const = default;
};

/// A unit while a round is under way.
struct Fighter {
  Unit unit;
  Position origin;    ///< Where it began the round.
  int seniority = 0;  ///< Its place in reading order when the battle began.
  const Fighter* killer = nullptr;
  CorpseEffects corpse = {};
  /// Its origin; but for the unit that had the last turn of the round before, where that began.
  Position before_last_turn = origin;

  [[nodiscard]] bool is_alive() const { return killer == nullptr; }
};

/// The cave as it is at the moment of a decision.
class Scene {
 public:
  /// All who began the round, dead or alive, in the reading order of their origins.
  [[nodiscard]] virtual std::span<const Fighter> fighters() const = 0;
  /// The living unit on a square, or null.
  [[nodiscard]] virtual const Fighter* occupant(Position at) const = 0;
  [[nodiscard]] virtual bool is_open(Position at) const = 0;
  /// The open squares beside a unit's enemies, in reading order.
  [[nodiscard]] virtual std::vector<Position> in_range(const Fighter& actor) const = 0;
  /// The steps that a unit needs to reach a square, if it can.
  [[nodiscard]] virtual std::optional<int> distance(const Fighter& actor, Position to) const = 0;

  virtual ~Scene() = default;

 protected:
  Scene() = default;
  Scene(const Scene&) = default;
  Scene(Scene&&) = default;
  Scene& operator=(const Scene&) = default;
  Scene& operator=(Scene&&) = default;
};

/// A decision in the course of a unit's turn.
template <Rule ItsRule, class Choice>
struct TurnDecision : Decision<ItsRule, Choice> {
  const Scene& scene;
  const Fighter& actor;
};

/// The map, as it is taken to be.
struct Reading : Decision<Rule::reading, Model> {
  static constexpr std::string_view name = "reading the input";
  [[nodiscard]] Alternatives alternatives() const;
};

/// For whom turns are planned as a round begins.
struct TurnOrder : Decision<Rule::turn_order, std::vector<const Fighter*>> {
  static constexpr std::string_view name = "turn order";
  [[nodiscard]] Alternatives alternatives() const;
};

/// Who takes the turn that was planned for `actor`: itself if it lives, and otherwise null.
struct Substitute : TurnDecision<Rule::turn_order, const Fighter*> {
  static constexpr std::string_view name = "whose turn it is";
  std::span<const Fighter* const> just_fallen;  ///< Since a living unit's turn last came up.
  [[nodiscard]] Alternatives alternatives() const;
};

enum class DeadUnitAction : std::uint8_t { none, attacks, moves_and_attacks };

/// What a dead unit does when its turn comes.
struct DeadTurn : TurnDecision<Rule::death, DeadUnitAction> {
  static constexpr std::string_view name = "turns of the dead";
  [[nodiscard]] static Alternatives alternatives();
};

/// Whether a unit tries to move: only if no enemy is adjacent.
struct Advance : TurnDecision<Rule::when_to_move, bool> {
  static constexpr std::string_view name = "moving at all";
};

/// The square that another living unit keeps `actor` out of: the one that it stands on.
struct Obstruction : TurnDecision<Rule::obstacles, std::optional<Position>> {
  static constexpr std::string_view name = "units in the way";
  const Fighter& other;
  [[nodiscard]] Alternatives alternatives() const;
};

/// The square that a unit heads for. Several, all equally far, leave the tie to the step; with none
/// it stays.
struct Destination : TurnDecision<Rule::destination, std::vector<Position>> {
  static constexpr std::string_view name = "destination";
  std::span<const Position> nearest;  ///< Of the squares in range; in reading order.
  [[nodiscard]] Alternatives alternatives() const;
};

/// The adjacent square that a unit steps to.
struct Step : TurnDecision<Rule::step, Position> {
  static constexpr std::string_view name = "step";
  std::span<const Position> destinations;
  std::span<const Position> closest;  ///< The steps that lie on a shortest path; in reading order.
  [[nodiscard]] Alternatives alternatives() const;
};

/// Whether a unit that is beside an enemy attacks.
struct Engage : TurnDecision<Rule::when_to_move, bool> {
  static constexpr std::string_view name = "attack after a move";
  bool has_moved = false;
};

/// Whom it attacks.
struct Victim : TurnDecision<Rule::victim, const Fighter*> {
  static constexpr std::string_view name = "victim";
  std::span<const Fighter* const> adjacent;  ///< In reading order.
  [[nodiscard]] Alternatives alternatives() const;
};

/// The hit points that the blow takes.
struct Damage : TurnDecision<Rule::damage, int> {
  static constexpr std::string_view name = "damage";
  const Fighter& victim;
  [[nodiscard]] Alternatives alternatives() const;
};

/// Whether the victim, which has now lost them, dies.
struct Death : TurnDecision<Rule::death, bool> {
  static constexpr std::string_view name = "death";
  const Fighter& victim;
  [[nodiscard]] Alternatives alternatives() const;
};

/// What is left of it.
struct Corpse : TurnDecision<Rule::death, CorpseEffects> {
  static constexpr std::string_view name = "squares of the dead";
  [[nodiscard]] static Alternatives alternatives();
};

/// Whether a unit that has moved on in reading order has another turn, from its new square.
struct ExtraTurn : TurnDecision<Rule::turn_order, bool> {
  static constexpr std::string_view name = "second turns";
};

/// Whether the round in which `actor` killed the last enemy is a full one.
struct LastRound : TurnDecision<Rule::ending, bool> {
  static constexpr std::string_view name = "end of combat";
};

/// The rounds that the answer is made of.
struct RoundCount : Decision<Rule::ending, std::int64_t, MistakeScope::score> {
  static constexpr std::string_view name = "round count";
  const State& last;
  [[nodiscard]] Alternatives alternatives() const;
};

/// The hit points that the answer is made of.
struct Sum : Decision<Rule::score, std::int64_t, MistakeScope::score> {
  static constexpr std::string_view name = "sum of hit points";
  const State& last;
  [[nodiscard]] Alternatives alternatives() const;
};

/// Whether part 2 accepts a battle.
struct Verdict : Decision<Rule::search, bool, MistakeScope::trials> {
  static constexpr std::string_view name = "winning in part 2";
  bool elves_win = false;
  std::int64_t elves_lost = 0;
  const State& last;
};

using Overrule =
    BasicOverrule<Reading, EnemyAdvantage, TurnOrder, Substitute, DeadTurn, Advance, Obstruction,
                  Destination, Step, Engage, Victim, Damage, Death, Corpse, ExtraTurn, LastRound,
                  RoundLimit, RoundCount, Sum, FixedAdvantage, SearchRange, Verdict, StoppingPoint,
                  ReportedTrial, ReportedAnswer>;

}  // namespace skirmish::cave
