#pragma once

// One line on standard error that says how long work is going. Any thread may call these.

#include <string_view>

namespace skirmish::app {

/// Shows nothing off a terminal or in the first half second, and at most ten lines a second.
void show_progress(std::string_view text);

void clear_progress();

}  // namespace skirmish::app
