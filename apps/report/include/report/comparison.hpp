#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "report/command_error.hpp"
#include "report/document.hpp"
#include "skirmish/compare.hpp"

namespace skirmish::app {

/// What a comparison is told with.
template <Battle Game>
struct ComparisonView {
  const Comparison<Game>& comparison;
  const typename Game::Model& model;
  const typename Game::Rules& rules;
  /// The true ones, which the log may hold too. They are needed only if spoilers are to be hidden.
  std::span<const std::int64_t> answers = {};
};

/// These two are for a log that agrees or departs.
template <Battle Game>
[[nodiscard]] Document document_of(const ComparisonView<Game>& view);
template <Battle Game>
[[nodiscard]] std::string json_line(const ComparisonView<Game>& view, std::string_view file);

/// For one that does neither: what was understood, and what to print instead.
template <Battle Game>
[[nodiscard]] CommandError unreadable(const ComparisonView<Game>& view,
                                      const std::string& log_file);

}  // namespace skirmish::app
