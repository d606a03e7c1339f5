#include "json/parse.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "document.hpp"
#include "rules/matching.hpp"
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

/// "12" for -0.0120e5.
std::string significant_digits(std::string number) {
  number.erase(std::min(number.find_first_of("eE"), number.size()));
  std::erase_if(number, [](char each) { return each < '0' || each > '9'; });
  number.erase(number.find_last_not_of('0') + 1);
  return number.erase(0, number.find_first_not_of('0'));
}

/// Whether `value` would pass for a whole number other than the one that is `written`.
bool is_rounded_to_whole(double value, const std::string& written) {
  constexpr double too_large_for_any_field = 9e18;
  return value == std::trunc(value) && std::abs(value) < too_large_for_any_field &&
         significant_digits(written) !=
             significant_digits(std::to_string(static_cast<std::int64_t>(value)));
}

/// Hears nlohmann_json's events, for the faults that the library lets pass. A callback of `parse`
/// could not do this: it is not given a number's text, and it makes long arrays take square time.
class JsonChecker final : public nlohmann::json::json_sax_t {
 public:
  JsonChecker(const Blanked& blanked, Source& source) : blanked_(&blanked), source_(&source) {}

  bool null() override { return count_value(); }
  bool boolean(bool /*value*/) override { return count_value(); }
  bool binary(binary_t& /*value*/) override { return count_value(); }
  bool string(string_t& /*value*/) override { return count_value(); }
  bool number_integer(number_integer_t /*value*/) override { return count_value(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return count_value(); }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool number_float(number_float_t value, const string_t& written) override {
    count_value();
    if (is_rounded_to_whole(value, written)) {
      source_->report({}, {.code = "json-type",
                           .message = "the number " + cited(written) + " cannot be read exactly",
                           .json_path = path(),
                           .found = cited(written),
                           .suggestion = "write a whole number, with no point and no exponent"});
    }
    return true;
  }

  bool key(string_t& name) override {
    const auto [kept, is_new] = open_.back().keys.insert(name);
    open_.back().last_key = *kept;
    if (!is_new) {
      source_->report(
          {}, {.code = "json-key", .message = "duplicate key " + cited(name), .json_path = path()});
    }
    return true;
  }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    const Span text = blanked_->original;
    const Span rest = text.substr(bytes_read - 1);
    const Span last_read = rest.substr(0, first_grapheme_size(rest));
    if (dynamic_cast<const nlohmann::json::out_of_range*>(&error) != nullptr) {
      source_->abandon(
          last_read,
          {.code = "number-too-large", .message = "this number is too large", .reading = "JSON"});
    }
    if (open_.empty()) {
      const bool is_puzzle =
          begins(Kind::json, rest) || begins(Kind::cave, rest) || begins(Kind::armies, rest);
      source_->abandon(last_read, is_puzzle ? second_puzzle()
                                            : Diagnostic{.code = "json-syntax",
                                                         .message = "text follows the JSON",
                                                         .reading = "JSON",
                                                         .expected = "the end of the input"});
    }
    if (rest.empty()) {
      source_->abandon(text.substr(blanked_->text.find_last_not_of(' ') + 1, 0),
                       {.code = "cut-off",
                        .message = "the JSON is cut off before its end",
                        .reading = "JSON",
                        .found = "the end of the input"});
    }
    source_->abandon(last_read, {.code = "json-syntax",
                                 .message = "this is not valid JSON",
                                 .reading = "JSON",
                                 .found = cited(last_read),
                                 .suggestion = "JSON has keys and strings in double quotes, one "
                                               "comma between values, and no comments"});
  }

 private:
  /// An object, or an array, which has no keys.
  struct Container {
    std::size_t size = 0;
    std::set<std::string> keys = {};
    std::string last_key = {};
  };

  /// Of the latest key or value.
  [[nodiscard]] std::string path() const {
    std::string path = "$";
    for (const Container& container : open_) {
      path += container.keys.empty() ? "[" + std::to_string(container.size - 1) + "]"
                                     : "." + container.last_key;
    }
    return path;
  }

  bool count_value() {
    if (++values_ > max_json_values) {
      source_->abandon({}, over_limit("values in JSON", max_json_values));
    }
    if (!open_.empty()) {
      ++open_.back().size;
    }
    return true;
  }
  bool open() {
    count_value();
    if (open_.size() == max_json_depth) {
      source_->abandon({}, over_limit("levels of nesting depth in JSON", max_json_depth));
    }
    open_.emplace_back();
    return true;
  }
  bool close() {
    open_.pop_back();
    return true;
  }

  const Blanked* blanked_;
  Source* source_;
  std::size_t values_ = 0;
  std::vector<Container> open_;
};

}  // namespace

nlohmann::json parse_json(Span body, Source& source) {
  Blanked blanked = {body, std::string(body)};
  match<rules::json, BlankLayout>(body, blanked);
  JsonChecker checker(blanked, source);
  nlohmann::json::sax_parse(blanked.text, &checker);
  return nlohmann::json::parse(blanked.text);
}

}  // namespace skirmish::grammar
