#pragma once

// JSON for results. It is only ever written, so a value is just its text; that lets a model's JSON
// and 128-bit numbers go in as they are, and keeps nlohmann_json's header in one source file.

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "skirmish/armies/model.hpp"

namespace skirmish::app {

class Json {
 public:
  // NOLINTBEGIN(*-explicit-*): plain values are JSON values.
  Json(std::nullptr_t /*null*/ = nullptr) : text_("null") {}
  Json(bool value) : text_(value ? "true" : "false") {}
  Json(std::integral auto value) : text_(std::to_string(value)) {}
  Json(armies::Power value);
  Json(double value);
  Json(std::string_view text);
  Json(const std::string& text) : Json(std::string_view(text)) {}
  Json(const char* text) : Json(std::string_view(text)) {}
  template <class T>
  Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}
  // NOLINTEND(*-explicit-*)

  [[nodiscard]] static Json verbatim(std::string text);
  [[nodiscard]] static Json object(
      std::initializer_list<std::pair<std::string_view, Json>> members = {});
  [[nodiscard]] static Json array(std::initializer_list<Json> elements = {});

  template <class Range, class Convert>
  [[nodiscard]] static Json array_of(const Range& range, const Convert& convert) {
    Json json = array();
    for (const auto& element : range) {
      json.push(convert(element));
    }
    return json;
  }

  /// Adds a member to an object.
  Json& set(std::string_view key, const Json& value);
  /// Adds an element to an array.
  Json& push(const Json& value);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::string line() const { return text_ + "\n"; }

 private:
  void append(std::string_view prefix, const Json& value);

  std::string text_;
};

}  // namespace skirmish::app
