#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "cave/board.hpp"
#include "cave/router.hpp"
#include "overrules.hpp"
#include "skirmish/cave/round.hpp"

namespace skirmish::cave {

/// The puzzle's round with every decision put before the overrules. Its members are
/// scratch space for one map, and carry nothing from one round to the next.
class VariantRound final : Scene {
 public:
  /// A fast router makes it faster, but its events lack the reasons for a move.
  VariantRound(const Map& map, const Rules& rules,
               std::unique_ptr<FastRouter> fast_router = nullptr)
      : overrules_(overrules_in(rules)),
        board_(map),
        router_(board_, overrules_.asks<Obstruction>() ? nullptr : std::move(fast_router)) {}

  /// Takes a battle that is not over through one round.
  void play(State& state, History& history, const Observer<Event>& observer);

 private:
  [[nodiscard]] std::span<const Fighter> fighters() const override { return board_.fighters(); }
  [[nodiscard]] const Fighter* occupant(Position at) const override;
  [[nodiscard]] bool is_open(Position at) const override;
  [[nodiscard]] std::vector<Position> in_range(const Fighter& actor) const override;
  [[nodiscard]] std::optional<int> distance(const Fighter& actor, Position to) const override;

  template <class Kind, class... More>
  [[nodiscard]] typename Kind::Choice decide(typename Kind::Choice choice, const Fighter& actor,
                                             const More&... more) {
    return overrules_.decide<Kind>(std::move(choice), static_cast<const Scene&>(*this), actor,
                                   more...);
  }

  void plan_turns();
  void plan_extra_turn(const Turn& turn, const Fighter& actor, std::size_t slot);
  [[nodiscard]] std::optional<Turn> take_turn(const Fighter& planned, std::size_t slot,
                                              bool with_reasons);

  [[nodiscard]] Movement move(const Fighter& actor, std::optional<Reasons>& reasons);
  [[nodiscard]] Movement find_step(const Fighter& actor, std::optional<Reasons>& reasons,
                                   Position& step);
  void place_obstacles(const Fighter& actor);
  void choose_destinations(const Fighter& actor, std::span<const Position> nearest);
  [[nodiscard]] Position choose_step(const Fighter& actor);

  void find_adjacent(const Fighter& actor);
  [[nodiscard]] Blow attack(const Fighter& actor);

  Overrules<Overrule> overrules_;
  Board board_;
  mutable Router router_;
  std::vector<const Fighter*> turns_;
  std::size_t deaths_seen_ = 0;  ///< When a living unit's turn last came up.
  std::vector<const Fighter*> adjacent_;
  std::vector<Position> destinations_;
  std::vector<Position> obstacles_;
};

}  // namespace skirmish::cave
