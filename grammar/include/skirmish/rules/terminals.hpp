#pragma once

// The few terminals that PEGTL lacks. They match on any of its inputs that is held in memory.

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

#include <tao/pegtl.hpp>
#include <tao/pegtl/contrib/analyze_traits.hpp>

namespace skirmish::grammar::detail {

template <std::size_t Size>
struct Spelling {
  // NOLINTNEXTLINE(*-explicit-*, *-avoid-c-arrays): it is made from a string literal.
  constexpr Spelling(const char (&literal)[Size]) {
    std::copy_n(std::begin(literal), Size, letters.begin());
  }
  [[nodiscard]] constexpr std::string_view view() const { return {letters.data(), Size - 1}; }

  std::array<char, Size> letters = {};
};

// Each gives the bytes that its terminal matches at the start of `text`, or 0.
[[nodiscard]] std::size_t size_of_spelling(std::string_view word, std::string_view text);
[[nodiscard]] std::size_t size_of_wide_letter(std::string_view text);
[[nodiscard]] std::size_t size_of_mostly_squares(std::string_view text);

template <Spelling Word>
std::size_t measure_spelling(std::string_view text) {
  constexpr char case_bit = 0x20;
  if (text.empty() || (text.front() | case_bit) != (Word.view().front() | case_bit)) {
    return 0;
  }
  return text.starts_with(Word.view()) ? Word.view().size() : size_of_spelling(Word.view(), text);
}

template <auto Measure>
struct measured {
  using rule_t = measured;
  using subs_t = tao::pegtl::empty_list;

  template <class Input>
  static bool match(Input& in) {
    const std::size_t size = Measure(std::string_view(in.current(), in.end()));
    in.bump_in_this_line(size);
    return size > 0;
  }
};

/// The rule's name in `rules`. It is empty for PEGTL's own rules, and for instances of templates.
template <class Rule>
constexpr std::string_view name_of() {
  constexpr std::string_view prefix = "skirmish::grammar::rules::";
  constexpr std::string_view name = tao::pegtl::demangle<Rule>();
  return name.starts_with(prefix) && !name.ends_with('>') ? name.substr(prefix.size()) : "";
}

/// A letter, mark, digit or pictograph outside ASCII.
struct wide_letter : measured<size_of_wide_letter> {};
/// The rest of a line, if half or more of it is squares, and a wall or floor is among them.
struct mostly_squares : measured<size_of_mostly_squares> {};

}  // namespace skirmish::grammar::detail

template <class Name, auto Measure>
struct tao::pegtl::analyze_traits<Name, skirmish::grammar::detail::measured<Measure>>
    : analyze_any_traits<> {};
