#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace skirmish::test {

/// Texts that a named rule matches whole, and texts that it does not.
struct RuleCases {
  std::string rule;
  std::vector<std::string> accepted;
  std::vector<std::string> rejected;
  bool only_looks_ahead = false;  ///< It is enough that it matches the start.

  friend std::ostream& operator<<(std::ostream& out, const RuleCases& cases) {
    return out << cases.rule;
  }
};

[[nodiscard]] std::vector<RuleCases> rule_cases();

}  // namespace skirmish::test
