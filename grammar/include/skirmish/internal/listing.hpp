#pragma once

// Finds puzzles wherever they stand in a text, be it a file of their own or a program, and puts
// others in their place.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "skirmish/read.hpp"

namespace skirmish::grammar {

/// In the order of Puzzle's alternatives.
enum class BattleKind : std::uint8_t { cave, armies };

[[nodiscard]] inline BattleKind kind_of(const Puzzle& puzzle) {
  return static_cast<BattleKind>(puzzle.index());
}

struct NamedText {
  std::string_view name;
  std::string_view text;
};

/// A cave's rows or one army's groups, with whatever stands between them.
struct Listing {
  std::size_t file = 0;   ///< Among the texts that were searched.
  std::size_t begin = 0;  ///< Of the first row or group, in bytes.
  std::size_t end = 0;    ///< Of the last.
  std::vector<std::string> separators = {};
  /// What its owner has put where a group has no parenthesis, such as "() ".
  std::string placeholder = {};
};

struct FoundPuzzle {
  Puzzle puzzle;
  /// The cave's; or the immune system's and the infection's, which may be in different texts.
  std::vector<Listing> listings;
  bool is_real_size = false;
  bool is_bare = false;            ///< Its texts hold nothing else but headings and white space.
  bool is_split_by_count = false;  ///< Nothing marks where the second army begins.
};

/// In the order of the texts. A text with many puzzles of real size is a log, and is passed over.
[[nodiscard]] std::vector<FoundPuzzle> find_puzzles(std::span<const NamedText> texts);

/// Whether it has as many rows or groups as a real input, even if a few of them are mistyped.
[[nodiscard]] bool has_real_size(std::string_view text);

/// What to put in place of a listing.
struct Replacement {
  std::size_t file = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;
};

/// Puts another puzzle of the same battle there, in the style of that place. `input` is as
/// `write_text` gives it.
[[nodiscard]] std::vector<Replacement> replacements_for(const FoundPuzzle& place,
                                                        std::string_view input);

/// Makes those replacements that are for this file.
[[nodiscard]] std::string with_replacements(std::string_view text, std::size_t file,
                                            std::vector<Replacement> replacements);

}  // namespace skirmish::grammar
