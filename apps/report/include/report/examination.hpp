#pragma once

// What `check` found.

#include <string>
#include <string_view>

#include "report/document.hpp"
#include "report/feed.hpp"
#include "skirmish/check.hpp"

namespace skirmish::app {

[[nodiscard]] std::string_view name_of(Standing standing);

template <Battle Game>
[[nodiscard]] Document document_of(const Examination<Game>& result, const FeedReport& feed);

/// With `hides_truth`, nothing tells the answers to the user's real input.
template <Battle Game>
[[nodiscard]] std::string json_line(const Examination<Game>& result, const Feed& feed,
                                    bool hides_truth);

}  // namespace skirmish::app
