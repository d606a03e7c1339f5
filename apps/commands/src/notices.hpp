#pragma once

#include <string_view>

namespace skirmish::app {

/// The build's NOTICES.txt.
[[nodiscard]] std::string_view notices_text();

}  // namespace skirmish::app
