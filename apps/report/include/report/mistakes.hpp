#pragma once

// The known mistakes, and what is said of any bug.

#include <string>
#include <string_view>

#include "report/layout.hpp"
#include "skirmish/evidence.hpp"
#include "skirmish/internal/demonstration.hpp"

namespace skirmish::app {

[[nodiscard]] std::string labelled(std::string_view label, std::string_view text);

/// What it does, the rule and, for a known mistake, the fix. Unless it `is_certain` to be the
/// solver's bug, the first is put as a guess.
template <class Rules>
[[nodiscard]] std::string render_advice(const Mistake<Rules>& mistake, bool is_certain = true);

/// Where it first matters, and what happens there without it and with it. With `hides_truth`,
/// nothing tells the answer without it.
template <Battle Game>
[[nodiscard]] std::string render_evidence(const Evidence<Game>& evidence, bool hides_truth);

template <class Rules>
[[nodiscard]] std::string render(const Mistake<Rules>& mistake, const Demonstration& shown,
                                 Style style);
template <class Rules>
[[nodiscard]] std::string json_line(const Mistake<Rules>& mistake, const Demonstration& shown);

}  // namespace skirmish::app
