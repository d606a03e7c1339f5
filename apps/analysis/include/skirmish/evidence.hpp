#pragma once

// What diagnose, check and quiz have in common: a solver's answers, and how a bug shows itself.

#include <array>
#include <cstdint>
#include <optional>

#include "skirmish/explain.hpp"
#include "skirmish/solve.hpp"

namespace skirmish {

/// What a solver makes of one part of an input: a number, or `hang`.
struct Reply {
  constexpr Reply(std::int64_t answer) : number(answer) {}  // NOLINT(*-explicit-*)
  constexpr explicit Reply(std::optional<std::int64_t> answer) : number(answer) {}

  std::optional<std::int64_t> number;

  bool operator==(const Reply&) const = default;
};

/// The reply of a solver that never ends.
inline constexpr Reply hang{std::optional<std::int64_t>()};

/// By part; nothing for a part of which nothing is known.
using Replies = std::array<std::optional<Reply>, 2>;

/// Where two sets of rules first make one battle go two ways.
template <Battle Game>
struct Divergence {
  std::int64_t round = 0;
  /// The first events of that round that differ. Either battle may have none left.
  std::optional<typename Game::Event> right;
  std::optional<typename Game::Event> wrong;
};

/// One bug at work on one input: the battle without it, and with it.
template <Battle Game>
struct BugEffect {
  /// It has a name and a remedy only if it is a known one.
  Mistake<typename Game::Rules> mistake;
  typename Game::Model input;
  int part = 1;
  /// Nothing if no attack power or boost wins. In part 1 the advantage means nothing.
  std::optional<Trial<Game>> right = {};
  std::optional<Trial<Game>> wrong = {};
  std::optional<std::int64_t> advantage = {};         ///< Of the battle that diverges, in part 2.
  std::optional<typename Game::Model> misread = {};   ///< The input, as the bug takes it to be.
  std::optional<Divergence<Game>> divergence = {};    ///< None if the battles go alike.
  std::optional<Explanation<Game>> explanation = {};  ///< Of the true turn that the bug changes.
};

}  // namespace skirmish
