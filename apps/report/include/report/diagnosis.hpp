#pragma once

#include <string>
#include <string_view>

#include "report/layout.hpp"
#include "skirmish/diagnose.hpp"

namespace skirmish::app {

template <Battle Game>
[[nodiscard]] std::string render(const Diagnosis<Game>& diagnosis, bool hides_truth, Style style);

template <Battle Game>
[[nodiscard]] std::string json_line(const Diagnosis<Game>& diagnosis, std::string_view file,
                                    bool hides_truth);

}  // namespace skirmish::app
