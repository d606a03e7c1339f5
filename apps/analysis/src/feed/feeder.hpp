#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "skirmish/internal/feed.hpp"

namespace skirmish::app {

/// A file that holds a puzzle and nothing else, and so shows how its owner's inputs are written.
struct InputStyle {
  std::string text;
  grammar::FoundPuzzle place;
};

/// Nothing if the text is not such a file.
[[nodiscard]] std::optional<InputStyle> style_of(std::string_view text);

/// One way to give a solver its tests: as `Delivery::input`, and at some places in its files.
struct Feeder {
  const Project* project = nullptr;
  std::vector<grammar::FoundPuzzle> places = {};
  std::optional<InputStyle> style = {};  ///< Of `Delivery::input`.
  /// Made for every run. They put small inputs in place of the other battle's.
  std::vector<grammar::Replacement> constant_replacements = {};
  std::vector<std::size_t> removed_files = {};
  bool is_in_place = false;

  [[nodiscard]] Launcher launcher() const;

  /// Gives `input` only at the place with this index, and `other` everywhere else. The index after
  /// the last place's stands for `Delivery::input`.
  [[nodiscard]] StartedRun start_with_input_at(std::size_t index, std::string_view input,
                                               std::string_view other, Seconds limit) const;
};

/// One for each file that it stands in.
[[nodiscard]] std::vector<FileLine> lines_of(const grammar::FoundPuzzle& place,
                                             const Project& project);

}  // namespace skirmish::app
