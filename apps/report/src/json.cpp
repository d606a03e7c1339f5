#include "report/json.hpp"

#include <nlohmann/json.hpp>

#include "report/format.hpp"

namespace skirmish::app {

Json::Json(armies::Power value) : text_(formatted("{}", value)) {}

Json::Json(double value) : text_(formatted("{:.4g}", value)) {}

Json::Json(std::string_view text)
    : text_(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)) {}

Json Json::verbatim(std::string text) {
  Json json;
  json.text_ = std::move(text);
  return json;
}

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> members) {
  Json json = verbatim("{}");
  for (const auto& [key, value] : members) {
    json.set(key, value);
  }
  return json;
}

Json Json::array(std::initializer_list<Json> elements) {
  Json json = verbatim("[]");
  for (const Json& element : elements) {
    json.push(element);
  }
  return json;
}

Json& Json::set(std::string_view key, const Json& value) {
  append(formatted("\"{}\":", key), value);
  return *this;
}

Json& Json::push(const Json& value) {
  append("", value);
  return *this;
}

void Json::append(std::string_view prefix, const Json& value) {
  const char closing = text_.back();
  text_.pop_back();
  text_.append(text_.size() > 1 ? "," : "").append(prefix).append(value.text_).push_back(closing);
}

}  // namespace skirmish::app
