#pragma once

// Under most rules, targets depend only on the order of each army's ranks. A search meets few such
// orders, so the variant round keeps what was chosen in each. See shortcut::kept_targets.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "armies/roster.hpp"
#include "skirmish/armies/decisions.hpp"

namespace skirmish::armies {

struct Plan {
  /// Each attacker, by falling initiative, and its target.
  std::vector<std::pair<Slot, Slot>> attacks;
  std::vector<Power> powers;  ///< By slot, when it was made; only if they can matter.
};

class Plans {
 public:
  enum class Age : std::uint8_t {
    blank,  ///< It has yet to be filled in.
    earlier,
    current,  ///< It was also the last to be found.
  };
  struct Found {
    Plan* plan = nullptr;  ///< Null if ranks tie.
    Age age = Age::blank;
  };

  /// The groups must be those of one roster, with their ranks. Unless they have changed, the same
  /// of them must be alive as in the last call.
  [[nodiscard]] Found find(std::span<const Combatant> groups, bool have_groups_changed);

 private:
  enum class Change : std::uint8_t { none, order, tie };

  void list_living(std::span<const Combatant> groups);
  [[nodiscard]] Change reorder(std::span<const Combatant> groups);

  /// The living groups' slots, by army and then by falling rank.
  std::u16string order_;
  Plan* current_ = nullptr;
  std::unordered_map<std::u16string, Plan> known_;
};

}  // namespace skirmish::armies
