#pragma once

// Each game's states and events as compact JSON. cave.js and armies.js describe the layouts.

#include <span>

#include "page/pool.hpp"
#include "skirmish/internal/page_content.hpp"

namespace skirmish::app::page {

/// The place in the pool of a list of places of a decision's name and its overrule's account.
[[nodiscard]] inline std::size_t pack_overruled(const std::vector<Overruled>& notes, Pool& pool) {
  return pool.intern(array_of(notes, [&](const Overruled& note) {
    return pool.intern(Json::array({note.decision, note.does}));
  }));
}

/// What stays the same throughout a battle.
[[nodiscard]] Json pack_field(const cave::Model& model);
[[nodiscard]] Json pack_field(const armies::Model& model);

/// Some states of the battle, the earliest first. A unit or a group has one identity in them all.
[[nodiscard]] Json pack_states(std::span<const cave::State> states,
                               const Scenario<cave::Game>& battle);
[[nodiscard]] Json pack_states(std::span<const armies::State> states,
                               const Scenario<armies::Game>& battle);

/// Whether the reasons of even one round are small enough to be worth gathering.
[[nodiscard]] bool has_room_for_reasons(const cave::Model& model);
[[nodiscard]] bool has_room_for_reasons(const armies::Model& model);

/// Requires Detail::reasons.
[[nodiscard]] Json pack_round(const Round<cave::Game>& round, const cave::Model& first, Pool& pool);
[[nodiscard]] Json pack_round(const Round<armies::Game>& round, const armies::Model& first,
                              Pool& pool);

}  // namespace skirmish::app::page
