#pragma once

#include <vector>

#include "check/investigation.hpp"

namespace skirmish::app {

/// One for each bug that stands and each built-in number; those that spoil the real input
/// first. It may run the solver again, to bear a smaller input or a mistake's name out.
template <Battle Game>
[[nodiscard]] std::vector<Breach<Game>> breaches_in(Investigation<Game>& investigation);

}  // namespace skirmish::app
