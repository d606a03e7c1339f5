#include "json/tree.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>
#include <utility>

#include <nlohmann/json.hpp>

#include "document.hpp"
#include "rules/matching.hpp"
#include "skirmish/internal/text.hpp"
#include "skirmish/rules/document.hpp"
#include "source/findings.hpp"
#include "source/unicode.hpp"

namespace skirmish::grammar {
namespace {

/// A copy of the text in which all layout is spaces, byte for byte, so that offsets agree.
struct Blanked {
  Span original;
  std::string text;

  void blank(Span layout) {
    std::fill_n(text.begin() + (layout.data() - original.data()), layout.size(), ' ');
  }
};

template <class Rule>
struct BlankLayout : tao::pegtl::nothing<Rule> {};
template <>
struct BlankLayout<rules::json_layout> : Call<&Blanked::blank> {};

/// Receives nlohmann_json's events. Each token ends about where the stream has been read to.
class TreeBuilder final : public nlohmann::json::json_sax_t {
 public:
  TreeBuilder(const Blanked& blanked, Source& source)
      : blanked_(&blanked), stream_(blanked.text), source_(&source) {}

  std::vector<JsonValue> build() {
    nlohmann::json::sax_parse(stream_, this, nlohmann::json::input_format_t::json, false);
    return std::move(tree_);
  }
  [[nodiscard]] Span rest() const {
    return blanked_->original.substr(
        std::min(blanked_->text.find_first_not_of(' ', end_), blanked_->text.size()));
  }

  bool null() override { return add(Type::other); }
  bool boolean(bool /*value*/) override { return add(Type::other); }
  bool binary(binary_t& /*value*/) override { return add(Type::other); }
  bool number_integer(number_integer_t value) override { return add_number(value); }
  bool number_unsigned(number_unsigned_t value) override {
    return add_number(static_cast<std::int64_t>(std::min<number_unsigned_t>(value, most)));
  }
  bool number_float(number_float_t value, const string_t& text) override {
    // Some writers give 200.0 for 200. Past 2^53 a double may not be the number that was written.
    constexpr double exact_below = 9'007'199'254'740'992.0;
    if (std::abs(value) >= exact_below) {
      return value < 0 ? add_number(-most) : add_large_number(text);
    }
    return value == std::trunc(value) ? add_number(static_cast<std::int64_t>(value))
                                      : add(Type::other);
  }
  bool string(string_t& value) override {
    add(Type::string);
    tree_.back().string = std::move(value);
    return true;
  }
  bool key(string_t& name) override {
    key_text_ = next_token();
    key_ = std::move(name);
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return open(Type::object); }
  bool start_array(std::size_t /*size*/) override { return open(Type::array); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    const Span text = blanked_->original;
    if (position > text.size() && error.id != number_overflow) {
      source_->abandon(text.substr(blanked_->text.find_last_not_of(' ') + 1, 0),
                       {.code = "cut-off",
                        .message = "the JSON is cut off before its end",
                        .reading = "JSON",
                        .found = "the end of the input"});
    }
    // The library's message runs "[id] parse error at …: syntax error … - cause; last read: '…';
    // expected …".
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find(" - ") == std::string_view::npos ? 0 : cause.find(" - ") + 3);
    const std::size_t expected = cause.rfind("; expected ");
    const std::string wanted =
        printable(expected == std::string_view::npos ? "" : cause.substr(expected + 2, 40));
    const std::string reason = error.id == number_overflow
                                   ? "this number is too large"
                                   : printable(cause.substr(0, cause.find(';')));
    const Span token = next_token();
    source_->abandon(token, {.code = "json-syntax",
                             .message = "this is not valid JSON: " + reason +
                                        (wanted.empty() ? "" : "; " + wanted),
                             .reading = "JSON",
                             .found = cited(token)});
  }

 private:
  using Type = JsonValue::Type;

  static constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();
  static constexpr int number_overflow = 406;

  Span next_token() {
    const std::string& text = blanked_->text;
    const auto read = static_cast<std::size_t>(
        static_cast<std::streamoff>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in)));
    const std::size_t begin = std::min(text.find_first_not_of(" ,:", end_), read - 1);
    // Only a number is known to end by the character after it.
    const bool is_number = text[begin] == '-' || (text[begin] >= '0' && text[begin] <= '9');
    end_ = is_number ? std::min(text.find_first_not_of("0123456789+-.eE", begin), read) : read;
    return blanked_->original.substr(begin, end_ - begin);
  }

  bool add(Type type) {
    const Span text = next_token();
    if (tree_.size() == max_json_values) {
      source_->abandon(text, over_limit("values in JSON", max_json_values));
    }
    tree_.push_back({type, text, std::exchange(key_text_, {}), std::exchange(key_, {}), {}, 0, 0});
    return true;
  }
  bool add_number(std::int64_t value) {
    add(Type::whole_number);
    tree_.back().number = value;
    return true;
  }
  /// Moves the point through the digits as they are written.
  bool add_large_number(std::string_view text) {
    constexpr std::int64_t most_digits = 20;
    const std::size_t mark = std::min(text.find_first_of("eE"), text.size());
    const std::int64_t exponent = value_of_digits(text.substr(mark));
    std::string digits(text.substr(0, mark));
    const std::size_t point = std::min(digits.find_first_not_of("0123456789"), mark);
    digits.erase(point, 1).append(static_cast<std::size_t>(std::min(exponent, most_digits)), '0');
    const auto shift = static_cast<std::size_t>(exponent);
    const std::size_t whole = text.find('-') == Span::npos ? point + shift : point - shift;
    return digits.find_first_not_of('0', whole) == Span::npos
               ? add_number(value_of_digits(digits.substr(0, whole)))
               : add(Type::other);
  }
  bool open(Type type) {
    add(type);
    if (open_.size() == max_json_depth) {
      source_->abandon(tree_.back().text,
                       over_limit("levels of nesting depth in JSON", max_json_depth));
    }
    open_.push_back(tree_.size() - 1);
    return true;
  }
  bool close() {
    next_token();
    tree_[open_.back()].children = tree_.size() - 1 - open_.back();
    open_.pop_back();
    return true;
  }

  const Blanked* blanked_;
  std::istringstream stream_;
  Source* source_;
  std::size_t end_ = 0;  ///< Of the last token.
  Span key_text_;
  std::string key_;
  std::vector<JsonValue> tree_;
  std::vector<std::size_t> open_;
};

}  // namespace

std::vector<JsonValue> read_json_tree(Span body, Source& source) {
  Blanked blanked = {body, std::string(body)};
  match<rules::json, BlankLayout>(body, blanked);
  TreeBuilder builder(blanked, source);
  std::vector<JsonValue> tree = builder.build();
  if (const Span rest = builder.rest(); !rest.empty()) {
    const Span line = match<rules::line_text>(rest).value();
    const bool is_puzzle =
        begins(Kind::json, rest) || begins(Kind::cave, rest) || begins(Kind::armies, rest);
    source.abandon(
        line, is_puzzle
                  ? second_puzzle()
                  : Diagnostic{.code = "json-syntax",
                               .message = "expected nothing after the JSON, found " + cited(line),
                               .reading = "JSON",
                               .expected = "the end of the input",
                               .found = cited(line)});
  }
  return tree;
}

}  // namespace skirmish::grammar
