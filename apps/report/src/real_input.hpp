#pragma once

// What a check says of the user's own input.

#include <string>
#include <vector>

#include "report/text.hpp"
#include "skirmish/check.hpp"

namespace skirmish::app {

/// Whether the solver's answer to each part is right. Empty if there is no such input.
template <Battle Game>
[[nodiscard]] std::vector<Text> verdicts_on_real_input(const Examination<Game>& result);

/// A sentence on what one breach does to those answers. Empty if there is nothing to say.
template <Battle Game>
[[nodiscard]] std::string harm_to_real_input(const Breach<Game>& breach,
                                             const Examination<Game>& result);

}  // namespace skirmish::app
