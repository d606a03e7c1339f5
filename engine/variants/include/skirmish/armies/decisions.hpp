#pragma once

// Every decision of a battle of armies, in the order in which they arise.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "skirmish/armies/state.hpp"
#include "skirmish/decision.hpp"

namespace skirmish::armies {

/// A group while a round is under way.
struct Combatant {
  GroupId id;
  const Group* written = nullptr;  ///< As the battle began, and without any boost.
  std::int64_t units = 0;          ///< Below 0 if this round's attacks were more than enough.
  std::int64_t units_at_selection = 0;
  std::int64_t damage = 0;    ///< Of each unit, with any boost.
  Power rank = 0;             ///< Its effective power as the round began.
  std::size_t seniority = 0;  ///< Its place by falling initiative, from 0.
  const Combatant* target = nullptr;
};

/// The armies as they are at the moment of a decision.
class Scene {
 public:
  /// All, dead or alive, as they are written: the immune system's first.
  [[nodiscard]] virtual std::span<const Combatant> groups() const = 0;
  /// 0 if the defender is immune to the attacker, 2 if it is weak, and otherwise 1.
  [[nodiscard]] virtual int multiplier(const Combatant& attacker,
                                       const Combatant& defender) const = 0;

  virtual ~Scene() = default;

 protected:
  Scene() = default;
  Scene(const Scene&) = default;
  Scene(Scene&&) = default;
  Scene& operator=(const Scene&) = default;
  Scene& operator=(Scene&&) = default;
};

/// A decision about one group.
template <Rule ItsRule, class Choice>
struct GroupDecision : Decision<ItsRule, Choice> {
  const Scene& scene;
  const Combatant& actor;
};

/// The groups, as they are taken to be.
struct Reading : Decision<Rule::reading, Model> {
  static constexpr std::string_view name = "reading the input";
  [[nodiscard]] Alternatives alternatives() const;
};

/// What ranks a group, as a chooser and as a target: its effective power.
struct Rank : GroupDecision<Rule::choosing_order, Power> {
  static constexpr std::string_view name = "effective power";
};

/// The order in which the living groups choose.
struct ChoosingOrder : Decision<Rule::choosing_order, std::vector<const Combatant*>> {
  static constexpr std::string_view name = "order of choosing";
  [[nodiscard]] Alternatives alternatives() const;
};

/// Whether a group that died in an earlier round can still be chosen.
struct Lingering : GroupDecision<Rule::eligible_targets, bool> {
  static constexpr std::string_view name = "dead targets";
};

/// An enemy group that nobody has chosen yet, and what an attacker would do to it.
struct Prospect {
  const Combatant* group = nullptr;
  int multiplier = 1;
  Power damage = 0;
};

/// Whether it may be chosen: only if it would take damage.
struct Eligibility : GroupDecision<Rule::eligible_targets, bool> {
  static constexpr std::string_view name = "eligible targets";
  const Prospect& prospect;
};

/// Which of those is chosen; null for none.
struct Target : GroupDecision<Rule::target, const Combatant*> {
  static constexpr std::string_view name = "target";
  std::span<const Prospect> prospects;  ///< As they are written; never empty.
  [[nodiscard]] Alternatives alternatives() const;
};

/// Whether that keeps the target from those who choose later.
struct Claim : GroupDecision<Rule::eligible_targets, bool> {
  static constexpr std::string_view name = "claiming a target";
};

/// The order in which the groups that have a target attack.
struct AttackOrder : Decision<Rule::attack_order, std::vector<const Combatant*>> {
  static constexpr std::string_view name = "order of attacks";
  [[nodiscard]] Alternatives alternatives() const;
};

/// With how many units a group attacks that was wiped out earlier in the round: none.
struct DeadAttack : GroupDecision<Rule::death, std::int64_t> {
  static constexpr std::string_view name = "attacks of the dead";
  [[nodiscard]] Alternatives alternatives() const;
};

/// The factors of an attack's damage.
struct Force {
  std::int64_t units = 0;
  std::int64_t unit_damage = 0;
  int multiplier = 1;

  bool operator==(const Force&) const = default;
};

/// How hard a group strikes its target.
struct Damage : GroupDecision<Rule::damage, Force> {
  static constexpr std::string_view name = "attacking units";
  [[nodiscard]] Alternatives alternatives() const;
};

/// How many whole units of the target that damage amounts to, whether or not it has so many.
struct Kills : GroupDecision<Rule::kills, std::int64_t> {
  static constexpr std::string_view name = "kills";
  Power damage = 0;
  [[nodiscard]] Alternatives alternatives() const;
};

/// Whether a round in which units died, and which both armies survive, is called a stalemate.
struct Stalemate : Decision<Rule::ending, bool> {
  static constexpr std::string_view name = "stalemate";
  std::array<std::int64_t, 2> losses = {};  ///< By side.
  bool some_attack_killed_none = false;
};

/// The units that the answer is made of.
struct Sum : Decision<Rule::score, std::int64_t, MistakeScope::score> {
  static constexpr std::string_view name = "sum of units";
  const State& last;
  [[nodiscard]] Alternatives alternatives() const;
};

/// Whether part 2 accepts a battle.
struct Verdict : Decision<Rule::search, bool, MistakeScope::trials> {
  static constexpr std::string_view name = "winning in part 2";
  const State& last;
};

using Overrule = BasicOverrule<Reading, EnemyAdvantage, Rank, ChoosingOrder, Lingering, Eligibility,
                               Target, Claim, AttackOrder, DeadAttack, Damage, Kills, Stalemate,
                               RoundLimit, Sum, FixedAdvantage, SearchRange, Verdict, StoppingPoint,
                               ReportedTrial, ReportedAnswer>;

}  // namespace skirmish::armies
