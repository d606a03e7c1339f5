#pragma once

// What the player of a web page is given. page/data.js describes the JSON.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "skirmish/internal/page_content.hpp"

namespace skirmish::app::page {

struct ReplayData {
  std::string json;
  std::vector<std::string> notes;  ///< What was thinned or left out. The page shows them too.
};

/// For a battle whose events do not fit.
inline constexpr Room room = {.frames = 500, .actors = 5'000};

template <Battle Game>
[[nodiscard]] ReplayData replay_data_of(const PageContent<Game>& content, std::string_view title,
                                        std::string_view caveat);

/// Some rounds of a battle with all their reasons, or null if they do not fit.
template <Battle Game>
[[nodiscard]] std::string stretch_of(const Scenario<Game>& battle, std::int64_t from,
                                     std::int64_t to);

/// One file that needs no other.
[[nodiscard]] std::string html_of(const ReplayData& data);

}  // namespace skirmish::app::page
