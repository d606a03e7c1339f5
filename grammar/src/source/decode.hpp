#pragma once

// From bytes to UTF-8, character for character, so that lines and columns stay the user's own.

#include <string>
#include <string_view>

namespace skirmish::grammar {

/// Reads UTF-8, or UTF-16 where a byte-order mark says so, as a browser does. The mark is dropped,
/// and what cannot be decoded becomes U+FFFD. The text points into `bytes` or into `storage`.
[[nodiscard]] std::string_view decode(std::string_view bytes, std::string& storage);

}  // namespace skirmish::grammar
