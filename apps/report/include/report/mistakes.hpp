#pragma once

// The known mistakes.

#include <string>

#include "report/document.hpp"
#include "skirmish/internal/demonstration.hpp"

namespace skirmish::app {

/// What the rule demands in this game, and the mistakes that break it.
template <Battle Game>
[[nodiscard]] Document mistakes_against(const RuleStatement& statement);

template <class Rules>
[[nodiscard]] Document document_of(const Mistake<Rules>& mistake, const Demonstration& shown);
template <class Rules>
[[nodiscard]] std::string json_line(const Mistake<Rules>& mistake, const Demonstration& shown);

}  // namespace skirmish::app
