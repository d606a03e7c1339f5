#pragma once

// Whether a log that is not all verified is wrong, or only not understood.

#include <cstddef>
#include <optional>

#include "log/inquiry.hpp"

namespace skirmish::logs {

template <Battle Game>
struct Charge {
  std::size_t battles_before = 0;  ///< In the account.
  Course course;
  Reading reading;  ///< The first that the log belies. It has a miss.
  std::int64_t round = 0;
  Theory<Game> theory = {};
  std::vector<Fault<Game>> faults = {};
};

/// The first departure that is proved: by amended rules under which much more of the log is right,
/// or by a reading that could hardly be mistaken.
template <Battle Game>
[[nodiscard]] std::optional<Charge<Game>> first_charge(Reader<Game>& reader,
                                                       const Account& account);

}  // namespace skirmish::logs
