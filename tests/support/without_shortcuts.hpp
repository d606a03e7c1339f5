#pragma once

// No shortcut is known to hold under a house rule, not even under one that changes nothing. So
// these rules take the variant round, for every battle and every choice of target.

#include "skirmish/solve.hpp"

namespace skirmish::test {

inline cave::Rules without_shortcuts(cave::Rules rules) {
  rules.overrules.emplace_back("Watches.", [](cave::Advance& /*decision*/) {});
  return rules;
}

inline armies::Rules without_shortcuts(armies::Rules rules) {
  rules.overrules.emplace_back("Watches.", [](armies::Rank& /*decision*/) {});
  return rules;
}

}  // namespace skirmish::test
