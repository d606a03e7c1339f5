#pragma once

#include <optional>
#include <string>
#include <vector>

#include "report/layout.hpp"
#include "skirmish/internal/feed.hpp"

namespace skirmish::app {

/// A feed, and what the user asked for.
struct FeedReport {
  Feed feed;
  std::vector<std::string> command;
  std::optional<std::string> input_name;
};

/// Where the input was found and how the solver was fed; or why it could not be, and what to
/// change. With `hides_truth`, no output is shown that may hold the answer to the user's input.
[[nodiscard]] std::string render(const FeedReport& report, bool hides_truth, Style style);

/// Adds the key "feed" to a line of JSON.
[[nodiscard]] std::string with_feed(const std::string& line, const FeedReport& report);

}  // namespace skirmish::app
