#include <algorithm>
#include <array>

#include "overruling.hpp"
#include "report/explanation.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

using armies::Attack;
using armies::Candidate;
using armies::Choice;

const armies::Group& group_in(const armies::Model& model, armies::GroupId id) {
  return *std::ranges::lower_bound(model.army(id.side), id.number, {}, &armies::Group::number);
}

Text in_its_colour(armies::GroupId group) { return {ink_of(group.side), text_of(group)}; }

std::string_view susceptibility(int multiplier) {
  constexpr std::array<std::string_view, 3> by_multiplier = {"immune", "", "weak"};
  return by_multiplier.at(static_cast<std::size_t>(multiplier));
}

Text fate_of(const Candidate& candidate, const Choice& choice) {
  if (candidate.group == choice.target) {
    return {Ink::good, "<- chosen"};
  }
  if (candidate.status == Candidate::Status::taken) {
    return "(already taken)";
  }
  const bool is_ruled_out = candidate.status == Candidate::Status::ruled_out;
  return is_ruled_out && candidate.damage > 0 ? "(ruled out)" : "";
}

std::string why_this_target(const Choice& choice, const armies::Reasons& reasons) {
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

void add_choice(Document& document, const Choice& choice, const armies::Model& model) {
  const armies::Reasons& reasons = choice.reasons.value();
  const armies::Group& group = group_in(model, choice.attacker);
  document.subsection(phrase("{} ({}, each dealing {} {} damage)", in_its_colour(choice.attacker),
                             counted(group.units, "unit"), group.damage, group.damage_type));
  doc::Table table = {"<>>><<", {"enemy", "damage", "effective power", "initiative"}};
  for (const Candidate& each : reasons.candidates) {
    table.rows.push_back({formatted("group {}", each.group.number), formatted("{}", each.damage),
                          formatted("{}", each.effective_power), std::to_string(each.initiative),
                          susceptibility(each.multiplier), fate_of(each, choice)});
  }
  document.add(std::move(table));
  document.paragraph(why_this_target(choice, reasons));
  add_overruled(document, choice.overruled);
}

void add_attack(Document& document, const Attack& attack) {
  const std::string factor =
      attack.multiplier == 1
          ? ""
          : formatted(" * {} ({})", attack.multiplier, attack.multiplier == 0 ? "immune" : "weak");
  document.add(doc::Entry{
      phrase("{} attacks {}.", in_its_colour(attack.attacker), in_its_colour(attack.defender)),
      {formatted("It deals {} * {} damage{} = {}.", counted(attack.attacking_units, "unit"),
                 attack.unit_damage, factor, attack.damage),
       formatted("That kills {} of {} with {} each.", attack.kills,
                 counted(attack.defending_units, "unit"),
                 counted(attack.hit_points, "hit point"))}});
  add_overruled(document, attack.overruled);
}

template <class Kind>
std::vector<Kind> events_of_kind(const Round<armies::Game>& round) {
  std::vector<Kind> found;
  for (const armies::Event& event : round.events) {
    if (const auto* each = std::get_if<Kind>(&event)) {
      found.push_back(*each);
    }
  }
  return found;
}

doc::Table order_of_choosing(const std::vector<Choice>& choices) {
  doc::Table table = {"><>><", {"", "group", "effective power", "initiative", "target"}};
  for (const Choice& choice : choices) {
    table.rows.push_back({formatted("{}.", table.rows.size() + 1), in_its_colour(choice.attacker),
                          formatted("{}", choice.effective_power),
                          std::to_string(choice.initiative),
                          choice.target ? formatted("group {}", choice.target->number) : "none"});
  }
  return table;
}

}  // namespace

Document document_of(const armies::Event& event, const armies::State& before) {
  Document document;
  if (const auto* choice = std::get_if<Choice>(&event)) {
    add_choice(document, *choice, model_of(before));
  } else {
    add_attack(document, std::get<Attack>(event));
  }
  return document;
}

Document document_of(const Explanation<armies::Game>& explanation) {
  const Round<armies::Game>& round = explanation.round;
  const armies::Model model = model_of(round.before);
  const std::vector<Choice> choices = events_of_kind<Choice>(round);
  const std::vector<Attack> attacks = events_of_kind<Attack>(round);

  Document document;
  if (!explanation.actor) {
    document.subsection("The order of choosing, by effective power (units times damage)");
    document.add(order_of_choosing(choices));
  }
  for (const Choice& choice : choices) {
    add_choice(document, choice, model);
  }
  if (attacks.empty()) {
    document.paragraph("There is no attack.");
  } else {
    document.subsection("The attacks, in order");
  }
  for (const Attack& attack : attacks) {
    add_attack(document, attack);
  }
  const bool is_in_order = !is_overruled<armies::AttackOrder>(explanation.overruled);
  for (const Choice& choice : choices) {
    if (choice.target && std::ranges::count(attacks, choice.attacker, &Attack::attacker) == 0) {
      document.add(doc::Entry{
          phrase("{} {}.", in_its_colour(choice.attacker),
                 is_in_order ? "is wiped out before it can attack" : "does not attack")});
    }
  }
  add_overruled_elsewhere(document, explanation);
  add_ending(document, explanation,
             round.is_stalemate() ? "No unit dies in this round, so every later one would be the "
                                    "same, and it does not count."
                                  : "One army has no units left.",
             "");
  return document;
}

}  // namespace skirmish::app
