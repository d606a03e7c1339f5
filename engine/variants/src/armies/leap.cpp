#include "armies/leap.hpp"

#include <array>
#include <optional>
#include <tuple>
#include <variant>
#include <vector>

#include "armies/variant_round.hpp"
#include "armies/verdict.hpp"

namespace skirmish::armies {
namespace {

/// Who did what to whom in a round: each army's choices in order, and then the attacks.
using RoundRecord =
    std::array<std::vector<std::tuple<GroupId, std::optional<GroupId>, std::int64_t>>, 3>;

RoundRecord play_and_record(VariantRound& round, State& state, Budget& budget) {
  RoundRecord made;
  const auto record = [&](const Event& event) {
    if (const auto* choice = std::get_if<Choice>(&event)) {
      made.at(static_cast<std::size_t>(choice->attacker.side))
          .emplace_back(choice->attacker, choice->target, 0);
    } else if (const auto* attack = std::get_if<Attack>(&event)) {
      made.back().emplace_back(attack->attacker, attack->defender, attack->kills);
    }
  };
  round.play(state, 1, {.on_event = record, .budget = &budget});
  return made;
}

bool is_alike(State low, std::int64_t boost, const Rules& trials, Budget& budget) {
  VariantRound round(trials);
  State high = low;
  high.boost = boost;
  const bool may_give_up = allows(trials, shortcut::giving_up);
  while (!low.ending && !(may_give_up && is_hopeless(high))) {
    if (play_and_record(round, low, budget) != play_and_record(round, high, budget)) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::int64_t last_lost_alike(const State& first, const Rules& trials, Budget& budget) {
  if (is_alike(first, any_boost, trials, budget)) {
    return any_boost;
  }
  std::int64_t alike = first.boost;
  const auto advances = [&](std::int64_t stride) {
    const bool holds =
        stride < any_boost - alike && is_alike(first, alike + stride, trials, budget);
    if (holds) {
      alike += stride;
    }
    return holds;
  };
  std::int64_t stride = 1;
  while (advances(stride)) {
    stride *= 2;
  }
  while ((stride /= 2) > 0) {
    advances(stride);
  }
  return alike;
}

}  // namespace skirmish::armies
