#pragma once

// JSON as a tree that remembers where each value stood, which nlohmann::json does not.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "source/source.hpp"

namespace skirmish::grammar {

inline constexpr std::size_t max_json_depth = 32;
inline constexpr std::size_t max_json_values = 1'000'000;

struct JsonValue {
  enum class Type : std::uint8_t { object, array, string, whole_number, other };

  Type type = Type::other;
  Span text;  ///< Of an object or an array, the opening bracket.
  Span key_text;
  std::string key;  ///< Within an object.
  std::string string;
  std::int64_t number = 0;   ///< Saturated.
  std::size_t children = 0;  ///< Direct or not. They follow it in the tree.
};

/// The one value in `body`, then its children. Abandons the source if it is no JSON.
[[nodiscard]] std::vector<JsonValue> read_json_tree(Span body, Source& source);

}  // namespace skirmish::grammar
