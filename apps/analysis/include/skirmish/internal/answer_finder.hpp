#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "skirmish/internal/diagnosis.hpp"

namespace skirmish::app {

/// Finds a solver's answers in what it prints.
///
/// A line that names its part is believed; else bare numbers; else the last numbers. Where that
/// gives the wrong number, but the right one is elsewhere in the output and too large to be there
/// by chance, the finder learns its place, and holds the solver to that place from then on.
class AnswerFinder {
 public:
  /// Throws std::invalid_argument for a bad pattern.
  explicit AnswerFinder(const std::optional<std::string>& pattern);

  /// A claim for each part that is expected, if one is found.
  [[nodiscard]] Claims find(std::string_view output, const Claims& expected);

  /// Where in an output a number stands.
  struct Spot {
    enum class Anchor : std::uint8_t { label, first_of_shape, last_of_shape, from_start, from_end };

    Anchor anchor = Anchor::label;
    std::string shape;
    std::size_t line = 0;
    std::size_t from_line_end = 0;
  };

 private:
  struct Patterns;

  std::shared_ptr<const Patterns> patterns_;
  std::array<std::vector<Spot>, 2>
      spots_;  ///< By part: those that have held the right answer every time.
};

}  // namespace skirmish::app
