#pragma once

// From bytes to UTF-8, character for character, so that lines and columns stay the user's own.

#include <optional>
#include <string>
#include <string_view>

namespace skirmish::grammar {

/// The text without any byte-order mark. It points into `bytes`, or into `storage` if they were in
/// UTF-16, UTF-32 or Windows-1252.
[[nodiscard]] std::string_view decode(std::string_view bytes, std::string& storage);

/// What the file is, such as "a PDF document", if it begins as a known format other than plain
/// text.
[[nodiscard]] std::optional<std::string_view> foreign_format(std::string_view bytes);

}  // namespace skirmish::grammar
