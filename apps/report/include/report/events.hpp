#pragma once

// An event in one line, and as data.

#include <string>

#include "report/json.hpp"
#include "skirmish/armies/events.hpp"
#include "skirmish/cave/events.hpp"

namespace skirmish::app {

[[nodiscard]] std::string describe(const cave::Event& turn);
[[nodiscard]] std::string describe(const armies::Event& event);

[[nodiscard]] Json to_json(const cave::Event& turn);
[[nodiscard]] Json to_json(const armies::Event& event);

}  // namespace skirmish::app
