#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "report/command_error.hpp"
#include "report/layout.hpp"
#include "skirmish/compare.hpp"

namespace skirmish::app {

/// What a comparison is told with.
template <Battle Game>
struct ComparisonView {
  const Comparison<Game>& comparison;
  const typename Game::Model& model;
  const typename Game::Rules& rules;
  bool hides_answers = false;
  std::span<const std::int64_t> answers = {};  ///< Those to hide.
};

/// These two are for a log that agrees or departs.
template <Battle Game>
[[nodiscard]] std::string render(const ComparisonView<Game>& view, Style style);
template <Battle Game>
[[nodiscard]] std::string json_line(const ComparisonView<Game>& view, std::string_view file);

/// For one that does neither: what was understood, and what to print instead.
template <Battle Game>
[[nodiscard]] CommandError unreadable(const ComparisonView<Game>& view,
                                      const std::string& log_file);

}  // namespace skirmish::app
