// Wrong ways to read the input.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "armies/lists.hpp"

namespace skirmish::armies::wrong {
namespace {

using Army = std::vector<Group>;

/// One type in a group's parenthesis, and where it stands.
struct Trait {
  bool is_weakness = false;
  bool in_first_clause = false;
  bool in_last_clause = false;
  std::size_t place = 0;  ///< In its clause.
  bool ends_clause = false;
};

enum class Misreading : std::uint8_t { kept, lost, swapped };

constexpr Misreading lost_if(bool is_lost) { return is_lost ? Misreading::lost : Misreading::kept; }
constexpr Misreading swapped_if(bool is_swapped) {
  return is_swapped ? Misreading::swapped : Misreading::kept;
}

bool is_plain(const Group& group) { return group.weak_to.empty() && group.immune_to.empty(); }

std::vector<Group*> groups_of(Model& model) {
  std::vector<Group*> groups;
  for (const Side side : Game::sides) {
    for (Group& group : model.army(side)) {
      groups.push_back(&group);
    }
  }
  return groups;
}

void misread_traits(Group& group, Misreading (*misreading_of)(Trait)) {
  const bool has_both = !group.weak_to.empty() && !group.immune_to.empty();
  const Group written = group;
  group.weak_to.clear();
  group.immune_to.clear();
  for (const bool is_weakness : {true, false}) {
    const auto& types = is_weakness ? written.weak_to : written.immune_to;
    const bool leads = is_weakness != written.layout.immunities_first;
    for (std::size_t place = 0; place < types.size(); ++place) {
      const Misreading misreading = misreading_of(
          {is_weakness, !has_both || leads, !has_both || !leads, place, place + 1 == types.size()});
      if (misreading != Misreading::lost) {
        (is_weakness == (misreading == Misreading::kept) ? group.weak_to : group.immune_to)
            .push_back(types[place]);
      }
    }
  }
}

/// Does to each trait what `misreading_of` says.
void misreads_traits(Model& model, Misreading (*misreading_of)(Trait)) {
  for (Group* group : groups_of(model)) {
    misread_traits(*group, misreading_of);
  }
}

/// Drops each group for which `is_lost(group, its army)` holds.
void loses_groups(Model& model, bool (*is_lost)(const Group&, const std::vector<Group>&)) {
  for (const Side side : Game::sides) {
    const std::vector<Group> army = model.army(side);
    std::erase_if(model.army(side), [&](const Group& group) { return is_lost(group, army); });
  }
}

/// Of the groups of an army that share a key, only the last is left.
template <std::int64_t Group::* Key>
void merges_groups(Reading& reading) {
  loses_groups(reading.choice, [](const Group& group, const std::vector<Group>& army) {
    return std::ranges::any_of(army, [&](const Group& other) {
      return other.number > group.number && other.*Key == group.*Key;
    });
  });
}

/// Calls `edit(group, the group written before it)` down the input.
void leaks(Model& model, void (*edit)(Group&, const Group&)) {
  const std::vector<Group*> groups = groups_of(model);
  for (std::size_t index = 1; index < groups.size(); ++index) {
    edit(*groups[index], *groups[index - 1]);
  }
}

/// Adds those of the other's types, of one kind, that the group does not name itself.
void inherits(Group& group, const Group& other, std::vector<std::string> Group::* clause) {
  for (const std::string& type : other.*clause) {
    if (std::ranges::count(group.weak_to, type) + std::ranges::count(group.immune_to, type) == 0) {
      (group.*clause).push_back(type);
    }
  }
}

void compares_initiative_as_text(Reading& reading) {
  const std::vector<Group*> groups = groups_of(reading.choice);
  std::vector<std::string> texts;
  texts.reserve(groups.size());
  for (const Group* group : groups) {
    texts.push_back(std::to_string(group->initiative));
  }
  std::ranges::sort(texts);
  for (Group* group : groups) {
    group->initiative =
        std::ranges::lower_bound(texts, std::to_string(group->initiative)) - texts.begin() + 1;
  }
}

void lets_modifiers_leak(Reading& input) {
  leaks(input.choice, [](Group& group, const Group& before) {
    if (is_plain(group)) {
      group.weak_to = before.weak_to;
      group.immune_to = before.immune_to;
    }
  });
}

void drops_plain_groups(Reading& input) {
  loses_groups(input.choice,
               [](const Group& group, const std::vector<Group>&) { return is_plain(group); });
}

}  // namespace

Mistakes<Game> reading_mistakes() {
  MistakeList<Game> list(Rule::reading);
  list.add(
      {.name = "modifiers-leak",
       .solvers_seen = 1,
       .does = "Gives a group that has no weaknesses or immunities those of the group written "
               "before it.",
       .rule = "Such a group is weak to nothing and immune to nothing.",
       .remedy = "Start each group with two new, empty lists.",
       .example = "Immune System:\n"
                  "37 units each with 4 hit points (weak to fire, slashing) with an attack that "
                  "does 2 slashing damage at initiative 2\n"
                  "\n"
                  "Infection:\n"
                  "11 units each with 74 hit points with an attack that does 4 cold damage at "
                  "initiative 1\n"},
      lets_modifiers_leak);

  list.add(
      {.name = "plain-groups-dropped",
       .decision = "groups read",
       .solvers_seen = 3,
       .does =
           "Has a pattern that needs the parenthesis, and passes over the groups that have none.",
       .remedy = "Make the parenthesis optional, with the space after it, and stop with an error "
                 "at a line that does not match.",
       .example = "Immune System:\n"
                  "7 units each with 16 hit points with an attack that does 7 cold damage at "
                  "initiative 1\n"
                  "2 units each with 18 hit points (weak to cold; immune to fire) with an attack "
                  "that does 3 fire damage at initiative 2\n"
                  "\n"
                  "Infection:\n"
                  "12 units each with 18 hit points (weak to slashing) with an attack that does 4 "
                  "slashing damage at initiative 3\n"},
      drops_plain_groups);

  list.add(
      {.name = "second-clause-lost",
       .decision = "clauses read",
       .does = "Loses the clause after the semicolon, often because it begins with a space.",
       .remedy = "Split the parenthesis at '; ', or trim each piece, and test how each begins.",
       .example = "Immune System:\n"
                  "10 units each with 20 hit points with an attack that does 3 fire damage at "
                  "initiative 1\n"
                  "\n"
                  "Infection:\n"
                  "12 units each with 25 hit points (immune to cold; weak to fire) with an attack "
                  "that does 4 cold damage at initiative 2\n"},
      [](Reading& input) {
        misreads_traits(input.choice, [](Trait trait) { return lost_if(!trait.in_first_clause); });
      });

  list.add(
      {.name = "example-clause-order",
       .decision = "clauses read",
       .solvers_seen = 1,
       .does = "Expects immunities before weaknesses, as the puzzle's example has them, and loses "
               "those that come after.",
       .remedy = "Read each clause by its own first word, wherever it stands.",
       .example = "Immune System:\n"
                  "4 units each with 16 hit points with an attack that does 3 slashing damage at "
                  "initiative 2\n"
                  "7 units each with 13 hit points with an attack that does 2 fire damage at "
                  "initiative 1\n"
                  "\n"
                  "Infection:\n"
                  "12 units each with 18 hit points (weak to slashing; immune to fire) with an "
                  "attack that does 7 fire damage at initiative 3\n"},
      [](Reading& input) {
        misreads_traits(input.choice, [](Trait trait) {
          return lost_if(!trait.is_weakness && !trait.in_first_clause);
        });
      });

  list.add(
      {.name = "later-types-lost",
       .decision = "types read",
       .does = "Knows only the first type of a clause, often because the others keep the space "
               "after their comma.",
       .remedy = "Split the list at ', ', or trim each type.",
       .example = "Immune System:\n"
                  "10 units each with 20 hit points with an attack that does 3 fire damage at "
                  "initiative 1\n"
                  "\n"
                  "Infection:\n"
                  "12 units each with 25 hit points (weak to cold, fire) with an attack that does "
                  "4 cold damage at initiative 2\n"},
      [](Reading& input) {
        misreads_traits(input.choice, [](Trait trait) { return lost_if(trait.place > 0); });
      });

  list.add({.name = "groups-merged",
            .decision = "groups read",
            .does = "Keeps an army's groups under a key that two can share, such as their damage, "
                    "so that one replaces the other.",
            .remedy = "Keep the groups in a list, and tell them apart by their place in it.",
            .example = "Immune System:\n"
                       "20 units each with 20 hit points with an attack that does 3 fire damage at "
                       "initiative 1\n"
                       "8 units each with 15 hit points with an attack that does 3 cold damage at "
                       "initiative 2\n"
                       "\n"
                       "Infection:\n"
                       "12 units each with 25 hit points with an attack that does 6 cold damage at "
                       "initiative 3\n"},
           merges_groups<&Group::damage>);

  list.add({.name = "initiative-as-text",
            .decision = "numbers read",
            .does = "Leaves initiative as text, so that 9 ranks above 10.",
            .rule = "Initiative is a number, and the higher comes first.",
            .remedy = "Convert initiative to a number as you read it.",
            .example = "Immune System:\n"
                       "7 units each with 9 hit points with an attack that does 4 fire damage at "
                       "initiative 10\n"
                       "\n"
                       "Infection:\n"
                       "6 units each with 27 hit points (weak to fire) with an attack that does 2 "
                       "slashing damage at initiative 9\n"},
           compares_initiative_as_text);

  list.add(
      {.name = "clauses-by-position",
       .decision = "clauses read",
       .solvers_seen = 1,
       .does = "Of two clauses, takes the first for immunities and the second for weaknesses, so "
               "that they change places where weaknesses are written first.",
       .remedy = "Read each clause by its own first word, wherever it stands.",
       .example = "Immune System:\n"
                  "10 units each with 20 hit points with an attack that does 3 fire damage at "
                  "initiative 1\n"
                  "\n"
                  "Infection:\n"
                  "3 units each with 25 hit points (weak to fire; immune to cold) with an attack "
                  "that does 9 cold damage at initiative 2\n"},
      [](Reading& input) {
        misreads_traits(input.choice, [](Trait trait) {
          const bool is_one_of_two = trait.in_first_clause != trait.in_last_clause;
          return swapped_if(is_one_of_two && trait.is_weakness == trait.in_first_clause);
        });
      });

  list.add({.does = "Loses the first of two clauses."}, [](Reading& input) {
    misreads_traits(input.choice, [](Trait trait) { return lost_if(!trait.in_last_clause); });
  });
  list.add({.does = "Loses both clauses where a group has two."}, [](Reading& input) {
    misreads_traits(input.choice, [](Trait trait) {
      return lost_if(!trait.in_first_clause || !trait.in_last_clause);
    });
  });
  list.add({.does = "Loses weaknesses that follow immunities."}, [](Reading& input) {
    misreads_traits(input.choice, [](Trait trait) {
      return lost_if(trait.is_weakness && !trait.in_first_clause);
    });
  });
  list.add({.does = "Loses weaknesses that come before immunities."}, [](Reading& input) {
    misreads_traits(input.choice, [](Trait trait) {
      return lost_if(trait.is_weakness && !trait.in_last_clause);
    });
  });
  list.add({.does = "Loses immunities that come before weaknesses."}, [](Reading& input) {
    misreads_traits(input.choice, [](Trait trait) {
      return lost_if(!trait.is_weakness && !trait.in_last_clause);
    });
  });
  list.add({.does = "Loses immunities that no semicolon follows."}, [](Reading& input) {
    misreads_traits(input.choice, [](Trait trait) {
      return lost_if(!trait.is_weakness && trait.in_last_clause);
    });
  });
  list.add({.does = "Loses immunities where they are the only clause."}, [](Reading& input) {
    misreads_traits(input.choice, [](Trait trait) {
      return lost_if(!trait.is_weakness && trait.in_first_clause && trait.in_last_clause);
    });
  });
  list.add({.solvers_seen = 1,
            .does = "Reads immunities only before a semicolon, and weaknesses only before the "
                    "closing parenthesis."},
           [](Reading& input) {
             misreads_traits(input.choice, [](Trait trait) {
               return lost_if(trait.is_weakness != trait.in_last_clause);
             });
           });
  list.add({.does = "Reads no immunities."}, [](Reading& input) {
    misreads_traits(input.choice, [](Trait trait) { return lost_if(!trait.is_weakness); });
  });
  list.add({.does = "Reads no weaknesses."}, [](Reading& input) {
    misreads_traits(input.choice, [](Trait trait) { return lost_if(trait.is_weakness); });
  });
  list.add({.does = "Reads no more than two types of a clause."}, [](Reading& input) {
    misreads_traits(input.choice, [](Trait trait) { return lost_if(trait.place > 1); });
  });
  list.add({.does = "Loses each type that a comma follows."}, [](Reading& input) {
    misreads_traits(input.choice, [](Trait trait) { return lost_if(!trait.ends_clause); });
  });
  list.add({.does = "Loses the type that stands before the closing parenthesis."},
           [](Reading& input) {
             misreads_traits(input.choice, [](Trait trait) {
               return lost_if(trait.ends_clause && trait.in_last_clause);
             });
           });
  list.add({.does = "Loses the type that stands before the semicolon."}, [](Reading& input) {
    misreads_traits(input.choice, [](Trait trait) {
      return lost_if(trait.ends_clause && !trait.in_last_clause);
    });
  });
  list.add({.does = "Loses the first type of a second clause."}, [](Reading& input) {
    misreads_traits(input.choice, [](Trait trait) {
      return lost_if(trait.place == 0 && !trait.in_first_clause);
    });
  });
  list.add({.does = "Takes weaknesses for immunities, and immunities for weaknesses."},
           [](Reading& input) {
             misreads_traits(input.choice, [](Trait) { return Misreading::swapped; });
           });
  list.add({.does = "Takes a second clause for more of the first."}, [](Reading& input) {
    misreads_traits(input.choice, [](Trait trait) { return swapped_if(!trait.in_first_clause); });
  });
  list.add({.does = "Takes the first clause for weaknesses and the second for immunities, whatever "
                    "they say."},
           [](Reading& input) {
             misreads_traits(input.choice, [](Trait trait) {
               return swapped_if(trait.is_weakness != trait.in_first_clause);
             });
           });
  list.add({.does = "Takes the last clause for weaknesses and one before it for immunities, "
                    "whatever they say."},
           [](Reading& input) {
             misreads_traits(input.choice, [](Trait trait) {
               return swapped_if(trait.is_weakness != trait.in_last_clause);
             });
           });
  list.add(
      {.does = "Of two clauses, takes the first for weaknesses and the second for immunities."},
      [](Reading& input) {
        misreads_traits(input.choice, [](Trait trait) {
          return swapped_if(trait.in_first_clause != trait.in_last_clause &&
                            trait.is_weakness != trait.in_first_clause);
        });
      });
  list.add({.does = "Takes the first clause for immunities and the second for weaknesses, whatever "
                    "they say."},
           [](Reading& input) {
             misreads_traits(input.choice, [](Trait trait) {
               return swapped_if(trait.is_weakness == trait.in_first_clause);
             });
           });
  list.add({.does = "Gives each group the weaknesses and immunities of all the groups before it."},
           [](Reading& input) {
             leaks(input.choice, [](Group& group, const Group& before) {
               inherits(group, before, &Group::weak_to);
               inherits(group, before, &Group::immune_to);
             });
           });
  list.add({.does = "Gives a group that lacks a clause that clause of the group before it."},
           [](Reading& input) {
             leaks(input.choice, [](Group& group, const Group& before) {
               for (const auto clause : {&Group::weak_to, &Group::immune_to}) {
                 if ((group.*clause).empty()) {
                   inherits(group, before, clause);
                 }
               }
             });
           });
  list.add({.does = "Skips the groups that have two clauses."}, [](Reading& input) {
    loses_groups(input.choice, [](const Group& group, const Army&) {
      return !group.weak_to.empty() && !group.immune_to.empty();
    });
  });
  list.add({.does = "Skips the groups whose weaknesses come before their immunities."},
           [](Reading& input) {
             loses_groups(input.choice, [](const Group& group, const Army&) {
               return !group.weak_to.empty() && !group.immune_to.empty() &&
                      !group.layout.immunities_first;
             });
           });
  list.add({.does = "Skips the first group of each army."}, [](Reading& input) {
    loses_groups(input.choice,
                 [](const Group& group, const Army& army) { return group == army.front(); });
  });
  list.add({.does = "Skips the last group of each army."}, [](Reading& input) {
    loses_groups(input.choice,
                 [](const Group& group, const Army& army) { return group == army.back(); });
  });
  list.add({.does = "Skips the last line of the input."}, [](Reading& input) {
    input.choice.infection.resize(std::max<std::size_t>(input.choice.infection.size(), 1) - 1);
  });
  list.add({.does = "Keeps only one of an army's groups that have the same number of units."},
           merges_groups<&Group::units>);
  list.add({.does = "Keeps only one of an army's groups that have the same hit points."},
           merges_groups<&Group::hit_points>);
  return list.take();
}

}  // namespace skirmish::armies::wrong
