#pragma once

#include "check/investigation.hpp"

namespace skirmish::app {

/// What a finished investigation has shown, and no more than that.
template <Battle Game>
[[nodiscard]] Examination<Game> examination_from(Investigation<Game>& investigation);

}  // namespace skirmish::app
