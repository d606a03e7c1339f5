#include <algorithm>
#include <array>

#include "overruling.hpp"
#include "report/explanation.hpp"
#include "report/format.hpp"
#include "report/words.hpp"
#include "skirmish/diagnostic.hpp"
#include "skirmish/internal/text.hpp"

namespace skirmish::app {
namespace {

using armies::Attack;
using armies::Candidate;
using armies::Choice;

const armies::Group& group_in(const armies::Model& model, armies::GroupId id) {
  return *std::ranges::lower_bound(model.army(id.side), id.number, {}, &armies::Group::number);
}

std::string coloured(armies::GroupId group, Style style) {
  return style(ink_of(group.side), text_of(group));
}

std::string remark_on(const Candidate& candidate, const Choice& choice, Style style) {
  constexpr std::array<std::string_view, 3> by_multiplier = {"immune", "", "weak"};
  std::vector<std::string> remarks = {
      std::string(by_multiplier.at(static_cast<std::size_t>(candidate.multiplier)))};
  if (candidate.group == choice.target) {
    remarks.push_back(style(Ink::good, "<- chosen"));
  } else if (candidate.status == Candidate::Status::taken) {
    remarks.emplace_back("(already taken)");
  } else if (candidate.status == Candidate::Status::ruled_out && candidate.damage > 0) {
    remarks.emplace_back("(ruled out)");
  }
  std::erase(remarks, "");
  return joined(remarks, " ");
}

std::string verdict(const Choice& choice, const armies::Reasons& reasons) {
  constexpr std::array<std::string_view, 5> deciders = {
      "it is the only free group that it can damage", "it would take the most damage",
      "damage ties, and effective power breaks the tie",
      "damage and effective power tie, and initiative breaks the tie",
      "damage, effective power and initiative all tie, and the order written breaks the tie"};
  if (is_overruled<armies::Target>(choice.overruled) || (choice.target && !reasons.decider)) {
    return formatted("Chooses {}, which is not the rule's choice.",
                     choice.target ? formatted("group {}", choice.target->number) : "none");
  }
  if (is_overruled<armies::Eligibility>(choice.overruled)) {
    if (!choice.target) {
      return "Chooses none: every free group is ruled out.";
    }
    return formatted("Chooses group {}: of the groups that are not ruled out, {}.",
                     choice.target->number,
                     reasons.decider == armies::Decider::only_candidate
                         ? "it is the only free one"
                         : deciders.at(static_cast<std::size_t>(*reasons.decider)));
  }
  if (choice.target) {
    return formatted("Chooses group {}: {}.", choice.target->number,
                     deciders.at(static_cast<std::size_t>(*reasons.decider)));
  }
  return std::ranges::count(reasons.candidates, Candidate::Status::taken, &Candidate::status) ==
                 std::ssize(reasons.candidates)
             ? "Chooses none: every enemy group is already taken."
             : "Chooses none: it can damage no group that is still free.";
}

std::string explain_choice(const Choice& choice, const armies::Model& model, Style style) {
  const armies::Reasons& reasons = choice.reasons.value();
  const armies::Group& group = group_in(model, choice.attacker);
  std::vector<Lines> rows = {{"candidate", "damage", "effective power", "initiative"}};
  for (const Candidate& each : reasons.candidates) {
    rows.push_back({formatted("group {}", each.group.number), formatted("{}", each.damage),
                    formatted("{}", each.effective_power), std::to_string(each.initiative),
                    remark_on(each, choice, style)});
  }
  return formatted(
      "{}: {} of {} {} damage each\n{}{}", coloured(choice.attacker, style),
      counted(group.units, "unit"), group.damage, grammar::printable(group.damage_type),
      block(table(rows, "<>>><"), 2),
      paragraph(verdict(choice, reasons), "  ") + render_overruled(choice.overruled, style));
}

std::string explain_attack(const Attack& attack, Style style) {
  const std::string_view cause = attack.multiplier == 0 ? "immune" : "weak";
  return formatted("{} attacks {}\n  {} * {} damage{} = {}; {} / {} kills {} of {}\n{}",
                   coloured(attack.attacker, style), coloured(attack.defender, style),
                   counted(attack.attacking_units, "unit"), attack.unit_damage,
                   attack.multiplier == 1 ? "" : formatted(" * {} ({})", attack.multiplier, cause),
                   attack.damage, attack.damage, counted(attack.hit_points, "hit point"),
                   attack.kills, attack.defending_units, render_overruled(attack.overruled, style));
}

std::string choosing_order(const Round<armies::Game>& round, Style style) {
  std::vector<Lines> rows = {{"", "group", "effective power", "initiative", "target"}};
  for (const armies::Event& event : round.events) {
    if (const auto* choice = std::get_if<Choice>(&event)) {
      rows.push_back({formatted("{}.", rows.size()), coloured(choice->attacker, style),
                      formatted("{}", choice->effective_power), std::to_string(choice->initiative),
                      choice->target ? formatted("group {}", choice->target->number) : "none"});
    }
  }
  return "\nThe order of choosing\n" + block(table(rows, "><>><"), 2);
}

std::string explain_end(const Explanation<armies::Game>& explanation) {
  return render_ending(explanation,
                       explanation.round.is_stalemate()
                           ? "No unit dies in this round, so every later one would be the same, "
                             "and it does not count."
                           : "One army has no units left.",
                       "");
}

}  // namespace

std::string explain(const armies::Event& event, const armies::State& before, Style style) {
  const auto* choice = std::get_if<Choice>(&event);
  return choice != nullptr ? explain_choice(*choice, model_of(before), style)
                           : explain_attack(std::get<Attack>(event), style);
}

std::string render(const Explanation<armies::Game>& explanation, Style style) {
  const Round<armies::Game>& round = explanation.round;
  const armies::Model model = model_of(round.before);
  std::string choices;
  std::string attacks;
  std::vector<armies::GroupId> yet_to_attack;
  for (const armies::Event& event : round.events) {
    if (const auto* choice = std::get_if<Choice>(&event)) {
      choices += '\n' + explain_choice(*choice, model, style);
      yet_to_attack.insert(yet_to_attack.end(), choice->target ? 1U : 0U, choice->attacker);
    } else if (const auto* attack = std::get_if<Attack>(&event)) {
      attacks += explain_attack(*attack, style);
      std::erase(yet_to_attack, attack->attacker);
    }
  }
  for (const armies::GroupId group : yet_to_attack) {
    attacks += coloured(group, style) + (is_overruled<armies::AttackOrder>(explanation.overruled)
                                             ? " does not attack\n"
                                             : " is wiped out before it can attack\n");
  }
  return formatted("{}\n{}{}\n{}{}", style(Ink::strong, formatted("Round {}", round.number())),
                   explanation.actor ? "" : choosing_order(round, style), choices,
                   attacks.empty() ? "No attack.\n" : "The attacks, in order\n\n" + attacks,
                   render_overruled_elsewhere(explanation, style) + explain_end(explanation));
}

}  // namespace skirmish::app
