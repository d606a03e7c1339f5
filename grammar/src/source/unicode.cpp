#include "source/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <vector>

#include <utf8proc.h>

#include "skirmish/internal/text.hpp"

namespace skirmish::grammar {
namespace {

constexpr char32_t first_non_ascii = 0x80;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}
utf8proc_int32_t point(char32_t code) { return static_cast<utf8proc_int32_t>(code); }
bool is_ascii_byte(char byte) { return static_cast<unsigned char>(byte) < first_non_ascii; }

/// Control characters become their pictures. Line separators and marks that turn the direction of
/// writing have none.
char32_t harmless(char32_t code) {
  constexpr char32_t control_pictures = U'\u2400';
  if (code < ' ') {
    return code == '\t' ? ' ' : control_pictures + code;
  }
  const bool acts = (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
                    (code >= 0x2066 && code <= 0x2069);
  return acts ? replacement_character : code;
}

std::u32string letters_of(std::string_view word) {
  std::u32string letters;
  while (!word.empty()) {
    const Character next = first_character(word);
    letters += ascii_lower(next.code);
    word.remove_prefix(std::max<std::size_t>(next.size, 1));
  }
  return letters;
}

}  // namespace

Character first_character(std::string_view text) {
  if (!text.empty() && is_ascii_byte(text.front())) {
    return {static_cast<char32_t>(text.front()), 1};
  }
  utf8proc_int32_t code = 0;
  const auto size = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
  return size > 0 ? Character{static_cast<char32_t>(code), static_cast<std::size_t>(size)}
                  : Character{replacement_character, 0};
}

void append_utf8(std::string& text, char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes = {};
  text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(point(code), bytes.data()));
}

std::size_t first_grapheme_size(std::string_view text) {
  if (text.size() < 2 || is_ascii_byte(text[1])) {
    return std::min<std::size_t>(text.size(), 1);
  }
  constexpr std::size_t longest = 64;
  Character last = first_character(text);
  std::size_t size = std::max<std::size_t>(last.size, 1);
  for (utf8proc_int32_t state = 0; size < longest; size += last.size) {
    const Character next = first_character(text.substr(size));
    if (next.size == 0 ||
        utf8proc_grapheme_break_stateful(point(last.code), point(next.code), &state)) {
      break;
    }
    last = next;
  }
  return size;
}

bool is_ascii(std::string_view text) { return std::ranges::all_of(text, is_ascii_byte); }

bool has_undecodable_byte(std::string_view text) {
  return text.find("\uFFFD") != std::string_view::npos;
}

bool is_word_character(char32_t code) {
  const utf8proc_category_t category = utf8proc_category(point(code));
  return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO) ||
         (category == UTF8PROC_CATEGORY_SO && code != replacement_character);
}

std::string folded(std::string_view word) {
  std::string result(word);
  if (is_ascii(word)) {
    std::ranges::transform(word, result.begin(), ascii_lower<char>);
    return result;
  }
  // Folding can uncover more to compose or to fold; a second pass settles it.
  for (int pass = 0; pass < 2; ++pass) {
    utf8proc_uint8_t* mapped = nullptr;
    const auto options = static_cast<utf8proc_option_t>(
        UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    const auto size = utf8proc_map(bytes_of(result), std::ssize(result), &mapped, options);
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
    if (size >= 0) {
      result.assign(mapped, mapped + size);
    }
  }
  return result;
}

std::string cited(std::string_view text) {
  constexpr int most_characters = 40;
  std::size_t size = 0;
  for (int count = 0; count < most_characters; ++count) {
    size += first_grapheme_size(text.substr(size));
  }
  return "'" + printable(text.substr(0, size)) + (size < text.size() ? "...'" : "'");
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const Character next = first_character(text);
    append_utf8(result, harmless(next.code));
    text.remove_prefix(std::max<std::size_t>(next.size, 1));
  }
  return result;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for (; !text.empty(); text.remove_prefix(first_grapheme_size(text))) {
    width += static_cast<std::size_t>(utf8proc_charwidth(point(first_character(text).code)));
  }
  return width;
}

std::size_t typing_distance(std::string_view one, std::string_view other) {
  const std::u32string a = letters_of(one);
  const std::u32string b = letters_of(other);
  // Three rows of the usual table: for the first i letters of `a`, and for one and two fewer.
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  std::vector<std::size_t> before = row;
  std::vector<std::size_t> two_before = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    two_before.swap(before);
    before.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] =
          std::min({before[j] + 1, row[j - 1] + 1, before[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], two_before[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace skirmish::grammar
