#pragma once

#include <string_view>

#include "report/document.hpp"
#include "report/json.hpp"
#include "skirmish/diagnose.hpp"

namespace skirmish::app {

template <Battle Game>
[[nodiscard]] Document document_of(const Diagnosis<Game>& diagnosis);

/// The part of that which tells the bugs that fit, and how to tell them apart.
template <Battle Game>
void add_findings(Document& document, const Diagnosis<Game>& diagnosis);

template <Battle Game>
[[nodiscard]] Json json_of_diagnosis(const Diagnosis<Game>& diagnosis, std::string_view file,
                                     bool hides_truth);

}  // namespace skirmish::app
