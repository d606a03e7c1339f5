#pragma once

// Why each decision fell as it did. The events must have their reasons.

#include "report/document.hpp"
#include "skirmish/explain.hpp"

namespace skirmish::app {

/// It has no heading of its own, so that it can stand within another report.
[[nodiscard]] Document document_of(const Explanation<cave::Game>& explanation);
[[nodiscard]] Document document_of(const Explanation<armies::Game>& explanation);

/// One event, in full.
[[nodiscard]] Document document_of(const cave::Event& turn, const cave::State& before);
[[nodiscard]] Document document_of(const armies::Event& event, const armies::State& before);

}  // namespace skirmish::app
