#pragma once

// Which numbers of a log the true battles account for, and which they should and do not.

#include <cstddef>
#include <optional>
#include <vector>

#include "log/reader.hpp"

namespace skirmish::logs {

/// What keeps a battle from being right beyond question.
struct Doubts {
  /// Readings that were understood, and are not right to their end.
  std::vector<Reading> lost = {};
  std::optional<std::size_t> first_line = {};  ///< That one of them leaves unverified.
  /// Every number is a true one, but only by a looser meaning than it had at first.
  bool is_loosened = false;

  [[nodiscard]] bool any() const { return first_line || is_loosened; }
};

struct Audit {
  std::vector<bool> is_verified;  ///< For each of `Log::numbers`.
  std::vector<Doubts> battles;    ///< For each of the account.
};

/// Gives a battle the ties that hold its hit points to units, as far as the log has any.
template <Battle Game>
void add_ties(Reader<Game>& reader, Course& course);

template <Battle Game>
[[nodiscard]] Audit audit_of(Reader<Game>& reader, const Account& account);

}  // namespace skirmish::logs
