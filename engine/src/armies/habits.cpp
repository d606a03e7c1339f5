// The armies' deviations that have no name: other natural ways to get each decision wrong.

#include <algorithm>
#include <array>

#include "armies/wrong_ways.hpp"
#include "deviation.hpp"
#include "wrong_searches.hpp"

namespace skirmish::armies::wrong {
namespace {

using Army = std::vector<Group>;

constexpr Power immune_system_first(const Combatant& group) {
  return group.id.side == Side::immune_system ? 1 : 0;
}
constexpr Power infection_first(const Combatant& group) { return -immune_system_first(group); }
constexpr Power senior_target(const Combatant& group) { return high_initiative(*group.target); }

template <Side Blind>
void sees_no_immunity(Eligibility& eligible) {
  eligible.choice |= eligible.actor.id.side == Blind;
}
template <Side Blind>
void weighs_no_immunity(Target& target) {
  if (target.actor.id.side == Blind) {
    chooses(target, blind_damage);
  }
}

/// Whether an enemy that is written before this one is immune to the attacker.
bool follows_an_immune_group(const Eligibility& eligible) {
  return std::ranges::any_of(eligible.scene.groups(), [&](const Combatant& other) {
    return other.units > 0 && other.id.side != eligible.actor.id.side &&
           other.id < eligible.prospect.group->id &&
           eligible.scene.multiplier(eligible.actor, other) == 0;
  });
}

constexpr Shortcuts both = shortcut::giving_up_and_leaps;
using shortcut::giving_up;
using shortcut::leaps;

// clang-format off
constexpr auto unnamed = std::to_array<Deviation<Game>>({
  {.habit = [](Reading& in) { misreads_traits(in.choice, [](Trait it) { return lost_if(!it.in_last_clause); }); }, .does = "Loses the first of two clauses."},
  {.habit = [](Reading& in) { misreads_traits(in.choice, [](Trait it) { return lost_if(!it.in_first_clause || !it.in_last_clause); }); }, .does = "Loses both clauses where a group has two."},
  {.habit = [](Reading& in) { misreads_traits(in.choice, [](Trait it) { return lost_if(it.is_weakness && !it.in_first_clause); }); }, .does = "Loses weaknesses that follow immunities."},
  {.habit = [](Reading& in) { misreads_traits(in.choice, [](Trait it) { return lost_if(it.is_weakness && !it.in_last_clause); }); }, .does = "Loses weaknesses that come before immunities."},
  {.habit = [](Reading& in) { misreads_traits(in.choice, [](Trait it) { return lost_if(!it.is_weakness && !it.in_last_clause); }); }, .does = "Loses immunities that come before weaknesses."},
  {.habit = [](Reading& in) { misreads_traits(in.choice, [](Trait it) { return lost_if(!it.is_weakness && it.in_last_clause); }); }, .does = "Loses immunities that no semicolon follows."},
  {.habit = [](Reading& in) { misreads_traits(in.choice, [](Trait it) { return lost_if(!it.is_weakness && it.in_first_clause && it.in_last_clause); }); }, .does = "Loses immunities where they are the only clause."},
  {.habit = [](Reading& in) { misreads_traits(in.choice, [](Trait it) { return lost_if(it.is_weakness != it.in_last_clause); }); },
   .solvers_seen = 1, .does = "Reads immunities only before a semicolon, and weaknesses only before the closing parenthesis."},
  {.habit = [](Reading& in) { misreads_traits(in.choice, [](Trait it) { return lost_if(!it.is_weakness); }); }, .does = "Reads no immunities."},
  {.habit = [](Reading& in) { misreads_traits(in.choice, [](Trait it) { return lost_if(it.is_weakness); }); }, .does = "Reads no weaknesses."},
  {.habit = [](Reading& in) { misreads_traits(in.choice, [](Trait it) { return lost_if(it.place > 1); }); }, .does = "Reads no more than two types of a clause."},
  {.habit = [](Reading& in) { misreads_traits(in.choice, [](Trait it) { return lost_if(!it.ends_clause); }); }, .does = "Loses each type that a comma follows."},
  {.habit = [](Reading& in) { misreads_traits(in.choice, [](Trait it) { return lost_if(it.ends_clause && it.in_last_clause); }); }, .does = "Loses the type that stands before the closing parenthesis."},
  {.habit = [](Reading& in) { misreads_traits(in.choice, [](Trait it) { return lost_if(it.ends_clause && !it.in_last_clause); }); }, .does = "Loses the type that stands before the semicolon."},
  {.habit = [](Reading& in) { misreads_traits(in.choice, [](Trait it) { return lost_if(it.place == 0 && !it.in_first_clause); }); }, .does = "Loses the first type of a second clause."},
  {.habit = [](Reading& in) { misreads_traits(in.choice, [](Trait) { return Fate::swapped; }); }, .does = "Takes weaknesses for immunities, and immunities for weaknesses."},
  {.habit = [](Reading& in) { misreads_traits(in.choice, [](Trait it) { return swapped_if(!it.in_first_clause); }); }, .does = "Takes a second clause for more of the first."},
  {.habit = [](Reading& in) { misreads_traits(in.choice, [](Trait it) { return swapped_if(it.is_weakness != it.in_first_clause); }); }, .does = "Takes the first clause for weaknesses and the second for immunities, whatever they say."},
  {.habit = [](Reading& in) { misreads_traits(in.choice, [](Trait it) { return swapped_if(it.is_weakness != it.in_last_clause); }); }, .does = "Takes the last clause for weaknesses and one before it for immunities, whatever they say."},
  {.habit = [](Reading& in) { misreads_traits(in.choice, [](Trait it) { return swapped_if(it.in_first_clause != it.in_last_clause && it.is_weakness != it.in_first_clause); }); },
   .does = "Of two clauses, takes the first for weaknesses and the second for immunities."},
  {.habit = [](Reading& in) { misreads_traits(in.choice, [](Trait it) { return swapped_if(it.is_weakness == it.in_first_clause); }); }, .does = "Takes the first clause for immunities and the second for weaknesses, whatever they say."},
  {.habit = [](Reading& in) { leaks(in.choice, [](Group& group, const Group& before) { inherits(group, before, &Group::weak_to); inherits(group, before, &Group::immune_to); }); },
   .does = "Gives each group the weaknesses and immunities of all the groups before it."},
  {.habit = [](Reading& in) { leaks(in.choice, [](Group& group, const Group& before) {
     for (const auto clause : {&Group::weak_to, &Group::immune_to}) { inherits(group, (group.*clause).empty() ? before : Group{}, clause); }
   }); }, .does = "Gives a group that lacks a clause that clause of the group before it."},
  {.habit = [](Reading& in) { loses_groups(in.choice, [](const Group& group, const Army&) { return !group.weak_to.empty() && !group.immune_to.empty(); }); }, .does = "Skips the groups that have two clauses."},
  {.habit = [](Reading& in) { loses_groups(in.choice, [](const Group& group, const Army&) { return !group.weak_to.empty() && !group.immune_to.empty() && !group.layout.immunities_first; }); }, .does = "Skips the groups whose weaknesses come before their immunities."},
  {.habit = [](Reading& in) { loses_groups(in.choice, [](const Group& group, const Army& army) { return group == army.front(); }); }, .does = "Skips the first group of each army."},
  {.habit = [](Reading& in) { loses_groups(in.choice, [](const Group& group, const Army& army) { return group == army.back(); }); }, .does = "Skips the last group of each army."},
  {.habit = [](Reading& in) { in.choice.infection.resize(std::max<std::size_t>(in.choice.infection.size(), 1) - 1); }, .does = "Skips the last line of the input."},
  {.habit = merges_groups<&Group::units>, .does = "Keeps only one of an army's groups that have the same number of units."},
  {.habit = merges_groups<&Group::hit_points>, .does = "Keeps only one of an army's groups that have the same hit points."},

  {.habit = [](Rank& rank) { rank.choice = Power{rank.actor.written->units} * rank.actor.damage; }, .keeps = both, .does = "Works out effective power once, and keeps it as units die."},
  {.habit = [](Rank& rank) { rank.choice = Power{rank.actor.units} * rank.actor.written->damage; }, .keeps = both, .does = "Leaves the boost out of the effective power that orders the groups."},
  {.habit = [](Rank& rank) { rank.choice = Power{rank.actor.units} * rank.actor.written->hit_points; }, .keeps = both, .does = "Takes units times hit points for effective power."},
  {.habit = orders<ChoosingOrder, listed_first>, .keeps = both, .does = "Lets groups choose in the order in which they are written."},
  {.habit = orders<ChoosingOrder, high_initiative>, .keeps = both, .does = "Lets groups choose by initiative alone."},
  {.habit = orders<ChoosingOrder, most_units>, .keeps = both, .does = "Lets the group with the most units choose first."},
  {.habit = orders<ChoosingOrder, strongest, listed_last>, .keeps = both, .does = "Lets the group that is written later choose first when effective powers tie."},

  {.habit = [](Eligibility& eligible) { eligible.choice &= !follows_an_immune_group(eligible); },
   .keeps = both, .does = "Stops looking for a target at the first enemy that is immune."},
  {.breaks = Rule::eligible_targets, .habit = [](Target& target) {
     const auto chosen = std::ranges::find(target.prospects, target.choice, &Prospect::group);
     target.choice = chosen != target.prospects.end() && chosen->damage < chosen->group->written->hit_points ? nullptr : target.choice;
   }, .keeps = giving_up, .does = "Chooses no target when the best one would lose no unit."},
  {.breaks = Rule::eligible_targets, .habit = [](Target& target) {
     const auto is_better = [&](const Combatant& other) { return target.choice != nullptr && other.target != nullptr && other.id.side == target.actor.id.side && target.scene.multiplier(target.actor, *other.target) > target.scene.multiplier(target.actor, *target.choice); };
     target.choice = std::ranges::any_of(target.scene.groups(), is_better) ? nullptr : target.choice;
   }, .keeps = giving_up, .does = "Chooses no target when one that would take more damage is already taken."},

  {.habit = [](Target& target) { chooses(target, [](const Prospect& each, const Combatant&) { return Power{each.damage > 0 ? 1 : 0}; }); }, .keeps = both, .does = "Ignores weaknesses when it chooses a target."},
  {.habit = [](Target& target) { chooses(target, [](const Prospect& each, const Combatant&) { return -each.damage; }); }, .keeps = both, .does = "Chooses the target that would take the least damage."},
  {.habit = [](Target& target) { chooses(target, [](const Prospect& each, const Combatant&) { return each.damage / each.group->written->hit_points; }); },
   .keeps = giving_up, .does = "Chooses the target that would lose the most units, not take the most damage."},
  {.habit = [](Target& target) { chooses(target, [](const Prospect& each, const Combatant&) { return std::min(each.damage, Power{each.group->units} * each.group->written->hit_points); }); },
   .keeps = giving_up, .does = "Counts no more damage than a target has hit points left, when it chooses."},
  {.habit = [](Target& target) { chooses(target, [](const Prospect& each, const Combatant&) { return each.damage - (each.damage % each.group->written->hit_points); }); },
   .keeps = giving_up, .does = "Counts only the damage that kills whole units, when it chooses."},
  {.decision = "target", .breaks = Rule::target, .habit = {sees_no_immunity<Side::infection>, weighs_no_immunity<Side::infection>},
   .keeps = both, .solvers_seen = 1, .does = "Ignores immunities when the infection chooses its targets."},
  {.decision = "target", .breaks = Rule::target, .habit = {[](Eligibility& eligible) { eligible.choice = true; }, [](Target& target) { chooses(target, blind_damage); }},
   .keeps = both, .does = "Ignores immunities when it chooses a target."},
  {.habit = breaks_target_ties<weakest>, .keeps = both, .does = "Gives a tie of damage to the smaller effective power."},
  {.habit = breaks_target_ties<listed_last>, .keeps = both, .does = "Gives a tie of damage to the target that is written last."},
  {.habit = breaks_target_ties<most_units>, .keeps = both, .does = "Gives a tie of damage to the target with the most units."},
  {.habit = breaks_target_ties<most_hit_points>, .keeps = both, .does = "Gives a tie of damage to the target with the most hit points."},
  {.decision = "tie between defenders", .habit = breaks_target_ties<strongest, listed_first>, .keeps = both, .does = "Gives a tie of damage and effective power to the target that is written first."},
  {.decision = "tie between defenders", .habit = breaks_target_ties<strongest, listed_last>, .keeps = both, .does = "Gives a tie of damage and effective power to the target that is written last."},

  {.habit = orders<AttackOrder, listed_first>, .keeps = both, .does = "Lets groups attack in the order in which they are written."},
  {.habit = orders<AttackOrder, strongest>, .keeps = giving_up, .does = "Lets groups attack in the order in which they chose."},
  {.habit = orders<AttackOrder, immune_system_first>, .keeps = both, .does = "Lets all of the immune system attack before the infection."},
  {.habit = orders<AttackOrder, infection_first>, .keeps = both, .does = "Lets all of the infection attack before the immune system."},
  {.habit = orders<AttackOrder, senior_target>, .keeps = both, .does = "Orders the attacks by the defenders' initiative."},

  {.habit = [](Damage& attack) { attack.choice.units = attack.actor.written->units; }, .does = "Attacks with the units that a group had when the battle began."},
  {.decision = "multiplier", .habit = [](Damage& attack) { attack.choice.multiplier = std::min(attack.choice.multiplier, 1); }, .keeps = both, .does = "Does not double an attack on a weakness."},
  {.decision = "multiplier", .habit = [](Damage& attack) { attack.choice.multiplier *= attack.choice.multiplier; }, .keeps = leaps, .does = "Doubles an attack on a weakness twice."},
  {.decision = "boosted attacks", .habit = [](Damage& attack) { attack.choice.unit_damage = attack.actor.written->damage; }, .keeps = both, .does = "Leaves the boost out of the attack itself."},
  {.decision = "attacking units", .breaks = Rule::damage, .habit = {[](DeadAttack& dead) { dead.choice = dead.actor.units_at_selection; }, [](Damage& attack) { attack.choice.units = attack.actor.units_at_selection; }},
   .keeps = both, .does = "Deals the damage that it worked out when the target was chosen, even if the group has died since."},

  {.habit = [](Kills& kills) { kills.choice += 2 * remainder_of(kills) >= hit_points_in(kills) ? 1 : 0; }, .keeps = leaps, .does = "Rounds the units lost to the nearest whole number."},
  {.habit = [](Kills& kills) { kills.choice += kills.choice == 0 && kills.damage > 0 ? 1 : 0; }, .keeps = leaps, .does = "Kills at least one unit with every attack."},
  {.habit = [](Kills& kills) { kills.choice -= kills.choice > 0 && remainder_of(kills) == 0 ? 1 : 0; }, .keeps = both, .does = "Spares the last unit when the damage is exactly enough for it."},

  {.habit = [](DeadAttack& dead) { dead.choice = dead.actor.units_at_selection; }, .keeps = both, .does = "Lets a group that was wiped out earlier in the round attack at its old strength."},
  {.habit = {[](DeadAttack& dead) { dead.choice = dead.actor.units; }, [](Kills& kills) { kills.choice += kills.damage < 0 && remainder_of(kills) != 0 ? 1 : 0; }},
   .solvers_seen = 2, .does = "Lets a wiped-out group attack with its negative number of units, rounding towards 0, which heals its target."},

  {.habit = [](Stalemate& end) { end.choice = end.some_attack_killed_none; }, .keeps = both, .does = "Calls a stalemate as soon as one attack kills nothing."},
  {.habit = [](Stalemate& end) { end.choice = end.losses[0] == 0; }, .keeps = both, .does = "Calls a stalemate when the immune system loses no unit in a round."},
  {.habit = [](Stalemate& end) { end.choice = end.losses[1] == 0; }, .keeps = both, .does = "Calls a stalemate when the infection loses no unit in a round."},
  {.habit = [](Stalemate& end) { end.choice = end.losses[0] == 0 || end.losses[1] == 0; }, .keeps = both, .does = "Calls a stalemate when either army loses no unit in a round."},
  {.breaks = Rule::ending, .habit = [](Verdict& verdict) { verdict.choice = strength(verdict.last, Side::immune_system) > strength(verdict.last, Side::infection); },
   .keeps = leaps, .does = "Gives a stalemate to the army that has more units."},

  {.habit = [](Sum& sum) { sum.choice = strength(sum.last, Side::immune_system); }, .does = "Counts the immune system's units, whoever wins."},
  {.habit = [](Sum& sum) { sum.choice = strength(sum.last, Side::infection); }, .does = "Counts the infection's units, whoever wins."},

  {.habit = skirmish::wrong::doubles, .does = "Doubles the boost until it wins, and stops there."},
  {.habit = skirmish::wrong::reports_last_bisected<Game>, .solvers_seen = 1, .does = "Bisects the boost, and reports the last battle that it tried, won or lost."},
});
// clang-format on

}  // namespace
}  // namespace skirmish::armies::wrong

template <>
std::span<const skirmish::Deviation<skirmish::armies::Game>> skirmish::unnamed_deviations() {
  return armies::wrong::unnamed;
}
