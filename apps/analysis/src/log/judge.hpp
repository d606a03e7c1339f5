#pragma once

// Whether a log that is not all verified is wrong, or only not understood.

#include <cstddef>
#include <optional>

#include "log/audit.hpp"
#include "log/first_wrong_line.hpp"
#include "log/inquiry.hpp"

namespace skirmish::logs {

template <Battle Game>
struct Charge {
  Course course;
  WrongLine shown;
  Theory<Game> theory = {};
  std::vector<Fault<Game>> faults = {};
  std::size_t battles_before = 0;  ///< In the account.
};

/// The first departure that is proved: by amended rules under which much more of the log is right,
/// or by a reading that could hardly be mistaken.
template <Battle Game>
[[nodiscard]] std::optional<Charge<Game>> first_charge(Reader<Game>& reader, const Account& account,
                                                       const Audit& audit);

}  // namespace skirmish::logs
