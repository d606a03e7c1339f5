#pragma once

// How a user's solver was given its inputs.

#include <optional>
#include <string>
#include <vector>

#include "report/document.hpp"
#include "report/json.hpp"
#include "skirmish/internal/feed.hpp"

namespace skirmish::app {

/// A feed, and what the user asked for.
struct FeedReport {
  Feed feed;
  std::vector<std::string> command;
  std::optional<std::string> input_name;
};

/// Sentences on where the user's input was found, and on how each test reached the solver. They are
/// empty where that is obvious.
[[nodiscard]] std::string where_the_input_is(const Feed& feed);
[[nodiscard]] std::string how_it_was_fed(const FeedReport& report);

/// For a feed with an obstacle: why the solver could not be given a test, and what to change.
[[nodiscard]] Document document_of_obstacle(const FeedReport& report);

[[nodiscard]] Json json_of_feed(const Feed& feed);

}  // namespace skirmish::app
