#pragma once

// The whole numbers in what a program prints, each with what stands around it.

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "skirmish/run.hpp"

namespace skirmish::app {

/// How much of a number's surroundings is compared, to tell whether two numbers are of a kind.
/// Case, colour, plurals, timings and which side is named never count.
enum class Context : std::uint8_t {
  lead_in,    ///< From the first word since the number before it in its line.
  line,       ///< Its line, and which number of that it is.
  two_lines,  ///< The line before as well.
  none,
};
inline constexpr std::size_t context_count = 4;

struct PrintedNumber {
  std::int64_t value = 0;
  std::string_view line;
  std::string_view line_before = {};
  std::size_t numbers_after = 0;  ///< In its line.
  /// By context: a hash of those surroundings, or 0 if it has none.
  std::array<std::size_t, context_count> hashes = {};
  std::optional<std::size_t> label = {};    ///< The part that its line names before it.
  std::optional<std::size_t> heading = {};  ///< The part that the line before names.
  bool is_called_otherwise = false;         ///< A boost, a power or a count of rounds.
  bool is_called_rounds = false;
  bool is_all_after_label = false;  ///< Its line names a part, and then has only this.
  bool stands_out = false;          ///< Its line is all numbers, or it has no other.

  [[nodiscard]] std::size_t hash(Context context) const {
    return hashes.at(static_cast<std::size_t>(context));
  }
};

/// The one hash that all numbers have in Context::none.
inline constexpr std::size_t no_context_hash = 1;

/// Where in a run the numbers come from.
enum class NumberSource : std::uint8_t {
  output,
  errors,
  /// Of two numbers in the output, as a person multiplies rounds and hit points. Each product takes
  /// the line of its second factor.
  products,
};

class NumberScanner {
 public:
  using Visitor = std::function<void(const PrintedNumber&)>;

  /// With a pattern, the numbers are its groups, or else its matches, and all of them look alike.
  /// Throws std::invalid_argument.
  explicit NumberScanner(const std::optional<std::string>& pattern);

  [[nodiscard]] bool has_pattern() const { return pattern_ != nullptr; }
  /// The numbers refer to the run's text.
  void scan(const Run& run, NumberSource source, const Visitor& visit) const;

 private:
  struct Pattern;

  void scan_text(std::string_view text, const Visitor& visit) const;
  void scan_products(std::string_view text, const Visitor& visit) const;

  std::shared_ptr<const Pattern> pattern_;
};

}  // namespace skirmish::app
