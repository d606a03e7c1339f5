#include "bug.hpp"

#include "report/words.hpp"

namespace skirmish::app {
namespace {

std::string traits_of(const armies::Group& group) {
  const auto types = [](const std::vector<std::string>& names) {
    return names.empty() ? "nothing" : listed(names);
  };
  return formatted("It is weak to {} and immune to {}, with initiative {}.", types(group.weak_to),
                   types(group.immune_to), group.initiative);
}

template <Battle Game>
std::string describe_trial(const std::optional<Trial<Game>>& trial, int part) {
  if (!trial) {
    return part == 1 ? "The battle never ends." : capitalised(no_advantage_wins<Game>()) + ".";
  }
  return formatted(
      "{}{}, {}.", part == 2 ? formatted("At {}: ", text_of_advantage<Game>(trial->advantage)) : "",
      describe(trial->outcome),
      trial->answer ? formatted("which gives {}", *trial->answer) : "and the solver fights on");
}

}  // namespace

std::string naming_of(const std::vector<Rule>& rules, std::string_view last_word) {
  const auto in_quotes = [](Rule rule) { return formatted("'{}'", skirmish::name_of(rule)); };
  return formatted("the rule{} {}", rules.size() > 1 && last_word == "and" ? "s" : "",
                   listed(each_as_text(rules, in_quotes), last_word));
}

void add_misreading(Document& document, const cave::Model& written, const cave::Model& read) {
  const auto lost = std::ranges::find_if(written.units, [&](const cave::Unit& unit) {
    return std::ranges::count(read.units, unit) == 0;
  });
  document.fact("Where", lost == written.units.end()
                             ? "The map is not read as it is written."
                             : formatted("The {} is lost as the input is read.", text_of(*lost)));
}

void add_misreading(Document& document, const armies::Model& written, const armies::Model& read) {
  for (const armies::Side side : armies::Game::sides) {
    for (const armies::Group& group : written.army(side)) {
      const auto same = std::ranges::find(read.army(side), group.number, &armies::Group::number);
      const std::string name = text_of(armies::GroupId{side, group.number});
      if (same == read.army(side).end()) {
        document.fact("Where", name + " is lost as the input is read.");
        return;
      }
      if (traits_of(*same) != traits_of(group)) {
        document.fact("Where", name + " is not read as it is written.");
        document.fact("Right", traits_of(group));
        document.fact("Wrong", traits_of(*same));
        return;
      }
    }
  }
  document.fact("Where", "The groups are not read as they are written.");
}

template <Battle Game>
void add_effect(Document& document, const BugEffect<Game>& effect, bool is_own_input) {
  if (effect.misread) {
    add_misreading(document, effect.input, *effect.misread);
  } else if (const auto& divergence = effect.divergence) {
    Text when = formatted("round {} of part {}", divergence->round, effect.part);
    if (effect.advantage) {
      when += spoiler_if(is_own_input, ", at " + text_of_advantage<Game>(*effect.advantage));
    }
    add_first_wrong_turn(document, when, divergence->right, divergence->wrong);
  } else if (effect.right == effect.wrong) {
    document.fact("Where", "It matters only once another bug has changed the battle.");
  } else {
    document.fact("Where", formatted("It matters at the end of part {}.", effect.part));
    Document outcomes;
    outcomes.fact("Right", describe_trial(effect.right, effect.part));
    outcomes.fact("Wrong", describe_trial(effect.wrong, effect.part));
    document.add_spoiler_if(is_own_input, outcomes);
  }
}

template void add_effect(Document&, const BugEffect<cave::Game>&, bool);
template void add_effect(Document&, const BugEffect<armies::Game>&, bool);

}  // namespace skirmish::app
