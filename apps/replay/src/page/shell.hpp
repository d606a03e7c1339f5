#pragma once

#include <string_view>

namespace skirmish::app::page {

inline constexpr std::string_view data_placeholder = "\"the data goes here\"";

/// page.html with its style and its scripts inside it. The build defines this.
[[nodiscard]] std::string_view shell();

}  // namespace skirmish::app::page
