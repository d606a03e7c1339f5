#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "skirmish/armies/model.hpp"
#include "skirmish/cave/model.hpp"
#include "skirmish/print.hpp"

namespace skirmish::grammar {

/// The "format_version" of the JSON that is written.
inline constexpr int format_version = 1;

enum class JsonLayout : std::uint8_t {
  readable,  ///< A line for each row, unit or group, and a final newline.
  one_line,
};

[[nodiscard]] std::string write_json(const cave::Model& model,
                                     JsonLayout layout = JsonLayout::readable);
[[nodiscard]] std::string write_json(const armies::Model& model,
                                     JsonLayout layout = JsonLayout::readable);

/// The canonical puzzle text. A cave under way is written as a log shows it.
[[nodiscard]] std::string write_text(const cave::Model& model);
[[nodiscard]] std::string write_text(const armies::Model& model);

/// Which comes first in a group that has both weaknesses and immunities.
enum class ClauseOrder : std::uint8_t {
  canonical,  ///< The weaknesses.
  as_written,
};

[[nodiscard]] std::string write_text(const armies::Model& model, ClauseOrder order);

/// The map's rows as a log shows them, with each row's hit points after it.
[[nodiscard]] std::string write_map_with_hit_points(const cave::Model& model);

/// What the model holds that its text cannot. If there is nothing, the text reads back as the
/// model.
[[nodiscard]] std::vector<std::string> lost_in_text(const cave::Model& model);
[[nodiscard]] std::vector<std::string> lost_in_text(const armies::Model& model);

}  // namespace skirmish::grammar
