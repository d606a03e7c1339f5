#pragma once

#include <array>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "armies/roster.hpp"
#include "armies/round_end.hpp"
#include "skirmish/armies/round.hpp"
#include "umpire.hpp"

namespace skirmish::armies {

/// The plain round: the rules as they are written, with every decision open. Its members are
/// scratch space, and no result depends on what an earlier round left in them.
class PlainRound final : Scene {
 public:
  explicit PlainRound(const Rules& rules);

  /// Takes a battle that is not over through one round.
  void play(State& state, const Observer<Event>& observer);

 private:
  [[nodiscard]] std::span<const Combatant> groups() const override { return groups_; }
  [[nodiscard]] int multiplier(const Combatant& attacker,
                               const Combatant& defender) const override {
    return roster_->multiplier(slot_of(attacker), slot_of(defender));
  }

  template <class Kind, class... More>
  [[nodiscard]] typename Kind::Choice decide(typename Kind::Choice choice, const Combatant& actor,
                                             const More&... more) {
    return umpire_.decide<Kind>(std::move(choice), static_cast<const Scene&>(*this), actor,
                                more...);
  }

  [[nodiscard]] Slot slot_of(const Combatant& group) const {
    return static_cast<Slot>(&group - groups_.data());
  }
  void require_own(const Combatant* group) const;
  template <class Kind>
  void decide_order();

  void muster(const State& state);
  [[nodiscard]] bool follows_last_round(const State& state) const;
  [[nodiscard]] bool has_strict_ranks() const;
  [[nodiscard]] bool can_keep_targets();
  void order_choosers();
  void choose_target(const Combatant& attacker, const Observer<Event>& observer);
  [[nodiscard]] Reasons reasons_for(const Combatant& attacker) const;
  [[nodiscard]] RoundResult attack(const Observer<Event>& observer);
  [[nodiscard]] Attack strike(const Combatant& attacker, std::int64_t units);

  Umpire<Overrule> umpire_;
  std::shared_ptr<const Roster> roster_;
  std::vector<Combatant> groups_;  ///< By slot.
  std::vector<Slot> ranking_;      ///< By falling rank.
  std::vector<const Combatant*> order_;
  std::array<std::vector<const Combatant*>, 2> unchosen_;  ///< By side, as they are written.
  std::vector<Prospect> prospects_;
  bool may_keep_targets_;
  std::optional<std::int64_t> boost_of_targets_;  ///< If they were chosen with no rank tied.
};

/// How much an attacker wants a defender: the greatest wins.
[[nodiscard]] inline auto appeal_of(const Prospect& prospect) {
  return std::tuple(prospect.damage, prospect.group->rank, ~prospect.group->seniority);
}

/// On how many of damage, effective power and initiative two defenders tie before they differ.
[[nodiscard]] int ties_between(const Prospect& one, const Prospect& other);

}  // namespace skirmish::armies
