#include "skirmish/write.hpp"

#include <algorithm>

#include "armies/checks.hpp"
#include "armies/suspicions.hpp"
#include "rules/matching.hpp"
#include "skirmish/rules/lexer.hpp"

namespace skirmish::grammar {
namespace {

std::string clause(std::string_view verb, const std::vector<std::string>& types) {
  std::string text;
  for (const std::string& type : types) {
    text += text.empty() ? std::string(verb) + " to " : ", ";
    text += type;
  }
  return text;
}

// The puzzle never uses the singular here, and solvers rely on that.
std::string sentence(const armies::Group& group, ClauseOrder order) {
  std::string first = clause("weak", group.weak_to);
  std::string second = clause("immune", group.immune_to);
  if (order == ClauseOrder::as_written && group.layout.immunities_first) {
    first.swap(second);
  }
  const std::string both = first + (first.empty() || second.empty() ? "" : "; ") + second;
  return std::to_string(group.units) + " units each with " + std::to_string(group.hit_points) +
         " hit points " + (both.empty() ? "" : "(" + both + ") ") + "with an attack that does " +
         std::to_string(group.damage) + " " + group.damage_type + " damage at initiative " +
         std::to_string(group.initiative) + "\n";
}

std::string army_text(const armies::Model& model, armies::Side side, ClauseOrder order) {
  std::string text = std::string(heading_of(side)) + "\n";
  for (const armies::Group& group : model.army(side)) {
    text += sentence(group, order);
  }
  return text;
}

bool has_words_for_types(const armies::Group& group) {
  const auto is_word = [](const std::string& type) {
    return matches_whole<rules::word>(type) && type != "and";
  };
  return is_word(group.damage_type) && std::ranges::all_of(group.weak_to, is_word) &&
         std::ranges::all_of(group.immune_to, is_word);
}

bool is_refusal(const Suspicion& suspicion) {
  return suspicion.diagnostic.severity == Severity::error;
}

}  // namespace

std::string write_text(const armies::Model& model) {
  return write_text(model, ClauseOrder::canonical);
}

std::string write_text(const armies::Model& model, ClauseOrder order) {
  return army_text(model, armies::Side::immune_system, order) + "\n" +
         army_text(model, armies::Side::infection, order);
}

std::vector<std::string> lost_in_text(const armies::Model& model) {
  const auto either = [&](const auto& has) {
    return has(model.immune_system) || has(model.infection);
  };
  using Army = std::vector<armies::Group>;
  std::vector<std::string> lost;
  if (model.rounds != 0) {
    lost.emplace_back("the rounds already fought");
  }
  if (either([](const Army& army) { return army.empty(); })) {
    lost.emplace_back("an empty army");
  } else if (std::ranges::any_of(suspicions_of_text(model), is_refusal)) {
    lost.emplace_back("armies that look mistyped, or badly copied");
  }
  if (either([](const Army& army) {
        return !army.empty() && army.back().number != std::ssize(army);
      })) {
    lost.emplace_back("the numbers of the groups");
  }
  if (either([](const Army& army) { return !std::ranges::all_of(army, has_words_for_types); })) {
    lost.emplace_back("a damage type that is not one word");
  }
  return lost;
}

}  // namespace skirmish::grammar
