#pragma once

// From what was concluded about a solver to what its owner is shown.

#include <optional>
#include <span>
#include <vector>

#include "locator/exam_room.hpp"

namespace skirmish::app {

/// One for each conviction that stands. It may run the solver again, to bear a smaller input out.
template <Battle Game>
[[nodiscard]] std::vector<Breach<Game>> breaches_in(const Dossier& dossier,
                                                    Laboratory<Game>& laboratory,
                                                    ExamRoom<Game>& room,
                                                    std::span<const std::size_t> spare_probes,
                                                    std::optional<std::size_t> real_input);

/// Whether the observations that the habits account for would have shown a bug in the rule.
[[nodiscard]] bool is_borne_out(Rule rule, Oracle& oracle,
                                std::span<const Observation> observations, const Habits& habits);

}  // namespace skirmish::app
