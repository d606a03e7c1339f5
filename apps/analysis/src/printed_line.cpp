#include "printed_line.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

namespace skirmish::app {
namespace {

using TokenKind = PrintedToken::Kind;

constexpr std::string_view decimal_digits = "0123456789";

bool is_decimal_digit(char byte) { return byte >= '0' && byte <= '9'; }

/// The bytes of other scripts are letters too, so that "µs" is a word.
bool is_word_byte(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return code >= 0x80 || ((code | 0x20U) >= 'a' && (code | 0x20U) <= 'z');
}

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

class LineLexer {
 public:
  explicit LineLexer(std::string_view line) : line_(line) {}

  std::optional<PrintedToken> next() {
    skip_invisible();
    if (at_ >= line_.size()) {
      return std::nullopt;
    }
    PrintedToken token = {.text = {}, .begin = at_};
    if (is_decimal_digit(peek()) || is_minus_sign()) {
      read_number(token);
    } else if (is_word_byte(peek())) {
      token.kind = TokenKind::word;
      token.text = plain_word(take_while(is_word_byte));
    } else {
      token.text = line_[at_++];
    }
    token.end = at_;
    return token;
  }

 private:
  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return at_ + ahead < line_.size() ? line_[at_ + ahead] : '\0';
  }

  std::string_view take_while(bool (*is_wanted)(char)) {
    const std::size_t begin = at_;
    while (at_ < line_.size() && is_wanted(peek())) {
      ++at_;
    }
    return line_.substr(begin, at_ - begin);
  }

  void skip_invisible() {
    while (at_ < line_.size() && (static_cast<unsigned char>(peek()) <= ' ' || peek() == '\x7F')) {
      if (peek() == '\x1B' && peek(1) == '[') {
        at_ += 2;
        take_while([](char byte) { return byte < '@'; });
      }
      ++at_;
    }
  }

  [[nodiscard]] bool is_minus_sign() const {
    const char before = at_ == 0 ? ' ' : line_[at_ - 1];
    return peek() == '-' && is_decimal_digit(peek(1)) && !is_decimal_digit(before) &&
           before != '-' && (!is_word_byte(before) || before == 'm');  // A colour ends in 'm'.
  }

  [[nodiscard]] bool has_thousands() const {
    return peek() == ',' &&
           std::min(line_.find_first_not_of(decimal_digits, at_ + 1), line_.size()) == at_ + 4;
  }

  void read_number(PrintedToken& token) {
    std::string digits = peek() == '-' ? std::string(1, line_[at_++]) : "";
    const std::string_view first = take_while(is_decimal_digit);
    for (digits += first; first.size() <= 3 && has_thousands();) {
      ++at_;
      digits += take_while(is_decimal_digit);
    }
    bool is_whole = std::from_chars(digits.data(), std::to_address(digits.end()), token.value).ec ==
                    std::errc();
    if (peek() == '.' && is_decimal_digit(peek(1))) {
      ++at_;
      is_whole =
          take_while(is_decimal_digit).find_first_not_of('0') == std::string::npos && is_whole;
    }
    token.kind = is_whole ? TokenKind::number : TokenKind::measure;
    token.text = "#";
  }

  std::string_view line_;
  std::size_t at_ = 0;
};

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
      last = {TokenKind::label, *part == 0 ? "part 1" : "part 2", *part, last.begin, next.end};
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
  last.end = next.end;
  return true;
}

}  // namespace

bool lists(std::string_view words, const std::string& word) {
  return words.find(' ' + word + ' ') != std::string_view::npos;
}

std::vector<PrintedToken> printed_tokens(std::string_view line) {
  const std::size_t last_digit = line.find_last_of(decimal_digits);
  std::vector<PrintedToken> tokens;
  for (LineLexer lexer(line); std::optional<PrintedToken> token = lexer.next();) {
    const bool has_number_later = last_digit != std::string_view::npos && last_digit >= token->end;
    if (tokens.empty() || !join(tokens.back(), *token, has_number_later)) {
      tokens.push_back(std::move(*token));
    }
  }
  return tokens;
}

std::string printed_shape(std::string_view line) {
  constexpr std::size_t longest = 60;
  std::string shape;
  std::size_t end = 0;
  for (const PrintedToken& token : printed_tokens(line)) {
    if (shape.size() > longest) {
      return shape + "...";
    }
    if (!shape.empty() &&
        line.substr(end, token.begin - end).find_first_of(" \t") != std::string::npos) {
      shape += ' ';
    }
    const std::string_view text = line.substr(token.begin, token.end - token.begin);
    const bool is_plain = text.size() <= longest && std::ranges::all_of(text, [](char byte) {
                            return byte >= ' ' && byte <= '~';
                          });
    if (token.kind == TokenKind::number || token.kind == TokenKind::measure) {
      shape += '#';
    } else {
      shape += is_plain ? text : "?";
    }
    end = token.end;
  }
  return shape;
}

}  // namespace skirmish::app
