#pragma once

// Each game's states and events as compact JSON. cave.js and armies.js describe the layouts.

#include "page/pool.hpp"
#include "skirmish/trace.hpp"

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

[[nodiscard]] Json pack_state(const cave::State& state, const cave::Model& first);
[[nodiscard]] Json pack_state(const armies::State& state, const armies::Model& first);

/// Whether the reasons of even one round are small enough to be worth gathering.
[[nodiscard]] bool has_room_for_reasons(const cave::Model& model);
[[nodiscard]] bool has_room_for_reasons(const armies::Model& model);

/// Requires Detail::reasons.
[[nodiscard]] Json pack_round(const Round<cave::Game>& round, const cave::Model& first, Pool& pool);
[[nodiscard]] Json pack_round(const Round<armies::Game>& round, const armies::Model& first,
                              Pool& pool);

}  // namespace skirmish::app::page
