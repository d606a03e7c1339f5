#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "skirmish/internal/scenario.hpp"

namespace skirmish::app::page {

struct Page {
  std::string html;
  std::vector<std::string> notes;  ///< What was thinned or left out. The page shows them too.
};

/// A page of both parts' battles and the sweep, which opens on `chosen`. That is a third battle if
/// it is neither part's.
template <Battle Game>
[[nodiscard]] Page make_page(const Scenario<Game>& chosen, std::string_view title,
                             std::string_view caveat);

}  // namespace skirmish::app::page
