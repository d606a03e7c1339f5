#pragma once

#include <array>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "armies/plans.hpp"
#include "armies/roster.hpp"
#include "armies/round_end.hpp"
#include "overrules.hpp"
#include "skirmish/armies/round.hpp"

namespace skirmish::armies {

/// The puzzle's round with every decision put before the overrules. Its members are
/// scratch space, and no result depends on what an earlier round left in them.
class VariantRound final : Scene {
 public:
  explicit VariantRound(const Rules& rules);

  /// Takes a battle through so many rounds, or to its end.
  void play(State& state, std::int64_t rounds, const Observer<Event>& observer);

 private:
  [[nodiscard]] std::span<const Combatant> groups() const override { return groups_; }
  [[nodiscard]] int multiplier(const Combatant& attacker,
                               const Combatant& defender) const override {
    return roster_->multiplier(slot_of(attacker), slot_of(defender));
  }

  template <class Kind, class... More>
  [[nodiscard]] typename Kind::Choice decide(typename Kind::Choice choice, const Combatant& actor,
                                             const More&... more) {
    return overrules_.decide<Kind>(std::move(choice), static_cast<const Scene&>(*this), actor,
                                   more...);
  }

  [[nodiscard]] Slot slot_of(const Combatant& group) const {
    return static_cast<Slot>(&group - groups_.data());
  }
  void require_own(const Combatant* group) const;
  template <class Kind>
  void decide_order();

  void load(const State& state);
  void decide_ranks();
  void count_losses(State& state);
  void find_targets(const Observer<Event>& observer);
  void select_targets(const Observer<Event>& observer);
  void adopt(const Plan& plan);
  [[nodiscard]] bool still_holds(const Plan& plan);
  void record(Plan& plan) const;
  void order_choosers();
  void choose_target(const Combatant& attacker, const Observer<Event>& observer);
  [[nodiscard]] Reasons reasons_for(const Combatant& attacker) const;
  [[nodiscard]] RoundResult attack(const Observer<Event>& observer);
  /// Returns whether it did any damage, and how many units it killed.
  std::pair<bool, std::int64_t> strike(const Combatant& attacker, std::int64_t units,
                                       const Observer<Event>& observer);

  Overrules<Overrule> overrules_;
  std::shared_ptr<const Roster> roster_;
  std::vector<Combatant> groups_;  ///< By slot.
  std::vector<Slot> ranking_;      ///< By falling rank.
  std::vector<const Combatant*> order_;
  std::array<std::vector<const Combatant*>, 2> unchosen_;  ///< By side, as they are written.
  std::vector<Prospect> prospects_;
  bool may_keep_targets_;
  Plans plans_;
  bool have_groups_changed_ =
      true;  ///< Other groups may be alive than when targets were last found.
};

/// How much an attacker wants a defender: the greatest wins.
[[nodiscard]] inline auto appeal_of(const Prospect& prospect) {
  return std::tuple(prospect.damage, prospect.group->rank, ~prospect.group->seniority);
}

/// On how many of damage, effective power and initiative two defenders tie before they differ.
[[nodiscard]] int ties_between(const Prospect& one, const Prospect& other);

}  // namespace skirmish::armies
