#pragma once

// nlohmann_json, and what results need beyond it. It is slow to compile, so keep it out of headers.

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "report/json.hpp"

template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
  static void to_json(ordered_json& json, const std::optional<T>& value) {
    json = value ? ordered_json(*value) : ordered_json();
  }
};

namespace skirmish::app {

/// A number that `json_text` writes with exactly these digits, such as one beyond 64 bits.
[[nodiscard]] Json numeral(const std::string& digits);

template <class Range, class Convert>
[[nodiscard]] Json array_of(const Range& range, const Convert& convert) {
  Json json = Json::array();
  for (const auto& element : range) {
    json.push_back(Json(convert(element)));
  }
  return json;
}

/// On one line. Bytes that are not UTF-8, as a file's name may have, become U+FFFD.
[[nodiscard]] std::string json_text(const Json& json);
[[nodiscard]] inline std::string json_line(const Json& json) { return json_text(json) + '\n'; }

}  // namespace skirmish::app
