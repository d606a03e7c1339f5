#pragma once

// The few terminals that PEGTL lacks.

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

#include <tao/pegtl.hpp>
#include <tao/pegtl/contrib/analyze_traits.hpp>

#include "source/unicode.hpp"

namespace skirmish::grammar {

/// A rule needs no lines and columns: a Source works them out from where a span points.
using Input = tao::pegtl::memory_input<tao::pegtl::tracking_mode::lazy, tao::pegtl::eol::lf_crlf,
                                       const char*>;

[[nodiscard]] inline Input input_of(std::string_view text) {
  return {text.data(), text.size(), ""};
}

/// Zero-width spaces and joiners, direction marks, the soft hyphen and a stray byte-order mark.
[[nodiscard]] constexpr bool is_invisible(char32_t code) {
  return code == 0xAD || (code >= 0x200B && code <= 0x200F) || code == 0x2060 || code == 0xFEFF;
}

template <std::size_t Size>
struct Spelling {
  // NOLINTNEXTLINE(*-explicit-*, *-avoid-c-arrays): it is made from a string literal.
  constexpr Spelling(const char (&literal)[Size]) {
    std::copy_n(std::begin(literal), Size, letters.begin());
  }
  [[nodiscard]] constexpr std::string_view view() const { return {letters.data(), Size - 1}; }

  std::array<char, Size> letters = {};
};

/// The bytes at the start of `text` that spell `word` in any case, or 0. Invisible characters may
/// stand between its letters.
[[nodiscard]] std::size_t size_of_spelling(std::string_view word, std::string_view text);

/// Whether half or more of the characters on the first line are a map's, and a wall or floor is
/// among them.
[[nodiscard]] bool is_mostly_squares(std::string_view text);

/// A terminal that consumes `Measure(rest of the input)` bytes, and fails if that is 0.
template <auto Measure>
struct measured {
  using rule_t = measured;
  using subs_t = tao::pegtl::empty_list;

  static bool match(Input& in) {
    const std::size_t size = Measure(std::string_view(in.current(), in.end()));
    in.bump_in_this_line(size);
    return size > 0;
  }
};

template <Spelling Word>
std::size_t measure_spelling(std::string_view text) {
  if (text.starts_with(Word.view())) {
    return Word.view().size();
  }
  constexpr char case_bit = 0x20;
  return !text.empty() && (text.front() | case_bit) == (Word.view().front() | case_bit)
             ? size_of_spelling(Word.view(), text)
             : 0;
}

template <bool (*Admits)(char32_t)>
std::size_t measure_non_ascii(std::string_view text) {
  if (text.empty() || static_cast<unsigned char>(text.front()) < 0x80) {
    return 0;
  }
  const Character next = first_character(text);
  return Admits(next.code) ? next.size : 0;
}

inline std::size_t measure_mostly_squares(std::string_view text) {
  return is_mostly_squares(text) ? 1 : 0;
}

template <Spelling Word>
struct spelled : measured<measure_spelling<Word>> {};
template <bool (*Admits)(char32_t)>
struct non_ascii : measured<measure_non_ascii<Admits>> {};
using mostly_squares = tao::pegtl::at<measured<measure_mostly_squares>>;

}  // namespace skirmish::grammar

template <class Name, auto Measure>
struct tao::pegtl::analyze_traits<Name, skirmish::grammar::measured<Measure>>
    : analyze_any_traits<> {};
