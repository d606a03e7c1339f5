#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "skirmish/internal/programme.hpp"

namespace skirmish::app::page {

struct Page {
  std::string html;
  std::vector<std::string> notes;  ///< What was thinned or left out. The page shows them too.
};

/// For a battle whose events do not fit.
inline constexpr Room room = {.frames = 500, .actors = 5'000};

template <Battle Game>
[[nodiscard]] Page make_page(const Programme<Game>& programme, std::string_view title,
                             std::string_view caveat);

}  // namespace skirmish::app::page
