#include "check/answers/printed_line.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "skirmish/internal/output.hpp"

namespace skirmish::app {
namespace {

using TokenKind = PrintedToken::Kind;

std::string plain_word(std::string_view letters) {
  std::string word(letters);
  for (char& letter : word) {
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  if (word.size() > 3 && word.ends_with('s')) {
    word.pop_back();
  }
  if (lists(" e g elve elven goblin ", word)) {
    return std::string(any_race);
  }
  return lists(" imm immune immunesystem system inf infect ", word) ? std::string(any_army) : word;
}

PrintedToken printed_token(const grammar::OutputToken& token) {
  switch (token.kind) {
    using enum grammar::OutputToken::Kind;
    case word:
      return {TokenKind::word, plain_word(token.text), 0, token.text};
    case number:
      return {TokenKind::number, "#", token.value, token.text};
    case inexact:
      return {TokenKind::measure, "#", 0, token.text};
    case mark:
      break;
  }
  return {TokenKind::mark, std::string(token.text), 0, token.text};
}

/// From the start of one to the end of the other, which are in the same line.
std::string_view stretch(std::string_view first, std::string_view last) {
  return {first.data(), last.data() + last.size()};
}

/// The part that a word and what follows it name.
std::optional<std::int64_t> part_named(const PrintedToken& word, const PrintedToken& next,
                                       bool has_number_later) {
  constexpr std::array<std::string_view, 2> names = {" one i a ", " two ii b "};
  constexpr std::array<std::string_view, 2> ordinals = {"first", "second"};
  // "Answer 1" alone may be an answer of 1.
  const bool is_noun = lists(" part p pt star task puzzle ", word.text) ||
                       (has_number_later && lists(" answer solution result ", word.text));
  for (const std::size_t part : {0U, 1U}) {
    const auto index = static_cast<std::int64_t>(part);
    const bool is_named =
        next.kind == TokenKind::number ? next.value == index + 1 : lists(names.at(part), next.text);
    if ((is_noun && is_named) ||
        (word.text == ordinals.at(part) && lists(" part star answer ", next.text))) {
      return index;
    }
  }
  return std::nullopt;
}

/// Makes one token of two, where they are a label, a timing or the name of a side.
bool join(PrintedToken& last, const PrintedToken& next, bool has_number_later) {
  const bool is_figure = last.kind == TokenKind::number || last.kind == TokenKind::measure;
  if (last.kind == TokenKind::word) {
    if (const auto part = part_named(last, next, has_number_later)) {
      last = {TokenKind::label, *part == 0 ? "part 1" : "part 2", *part,
              stretch(last.original, next.original)};
      return true;
    }
    const bool is_same_name = last.text == any_army && next.text == any_army;
    if (!is_same_name && next.text != "_") {
      return false;
    }
  } else if (is_figure &&
             lists(" ns us µs μs ms s sec second millisecond microsecond nanosecond ", next.text)) {
    last.kind = TokenKind::measure;
  } else {
    return false;
  }
  last.original = stretch(last.original, next.original);
  return true;
}

}  // namespace

bool lists(std::string_view words, const std::string& word) {
  return words.find(' ' + word + ' ') != std::string_view::npos;
}

std::vector<PrintedToken> printed_tokens(std::string_view line) {
  const std::string_view up_to_last_digit = line.substr(0, line.find_last_of("0123456789") + 1);
  std::vector<PrintedToken> tokens;
  grammar::for_each_token(line, [&](const grammar::OutputToken& each) {
    PrintedToken token = printed_token(each);
    const bool has_number_later = stretch(line, each.text).size() < up_to_last_digit.size();
    if (tokens.empty() || !join(tokens.back(), token, has_number_later)) {
      tokens.push_back(std::move(token));
    }
  });
  return tokens;
}

std::string printed_shape(std::string_view line) {
  constexpr std::size_t longest = 60;
  std::string shape;
  const char* end = line.data();
  for (const PrintedToken& token : printed_tokens(line)) {
    if (shape.size() > longest) {
      return shape + "...";
    }
    const std::string_view text = token.original;
    const std::string_view gap(end, text.data());
    if (!shape.empty() && gap.find_first_of(" \t") != std::string_view::npos) {
      shape += ' ';
    }
    const bool is_plain = text.size() <= longest && std::ranges::all_of(text, [](char byte) {
                            return byte >= ' ' && byte <= '~';
                          });
    if (token.kind == TokenKind::number || token.kind == TokenKind::measure) {
      shape += '#';
    } else {
      shape += is_plain ? text : "?";
    }
    end = text.data() + text.size();
  }
  return shape;
}

}  // namespace skirmish::app
