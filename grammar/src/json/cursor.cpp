#include "json/cursor.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <nlohmann/json.hpp>

#include "source/unicode.hpp"

namespace skirmish::grammar {
namespace {

/// Some writers give 200.0 for 200.
bool is_whole_number(const nlohmann::json& value) {
  return value.is_number() && value.get<double>() == std::trunc(value.get<double>());
}

/// The library's own conversion would wrap around.
std::int64_t saturated(const nlohmann::json& whole_number) {
  constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();
  const auto roughly = whole_number.get<double>();
  if (std::abs(roughly) >= static_cast<double>(most)) {
    return roughly < 0 ? -most : most;
  }
  return whole_number.get<std::int64_t>();
}

std::string description_of(const nlohmann::json& value) {
  return value.is_structured() ? "an " + std::string(value.type_name()) : cited(value.dump());
}

}  // namespace

void JsonCursor::report(Diagnostic diagnostic) const {
  diagnostic.json_path = path_;
  source_->report({}, std::move(diagnostic));
}

void JsonCursor::abandon(Diagnostic diagnostic) const {
  report(std::move(diagnostic));
  throw Abandoned();
}

void JsonCursor::report_unexpected(const std::string& expected, std::string suggestion) const {
  const std::string found = description_of(*value_);
  report({.code = "json-type",
          .message = "expected " + expected + ", found " + found,
          .expected = expected,
          .found = found,
          .suggestion = std::move(suggestion)});
}

bool JsonCursor::require(TypeTest is_wanted, std::string_view description) const {
  if (value_ != nullptr && !is_wanted(*value_)) {
    report_unexpected(std::string(description));
    return false;
  }
  return value_ != nullptr;
}

void JsonCursor::allow_keys(std::initializer_list<std::string_view> keys) {
  if (!require([](const nlohmann::json& value) { return value.is_object(); }, "an object")) {
    return;
  }
  for (const auto& member : value_->items()) {
    if (std::ranges::find(keys, std::string_view(member.key())) == keys.end()) {
      has_unknown_key_ = true;
      const std::string suggestion = suggest(member.key(), keys);
      report({.severity = suggestion.empty() ? Severity::warning : Severity::error,
              .code = "json-key",
              .message = "unknown key " + cited(member.key()),
              .suggestion = suggestion});
    }
  }
}

bool JsonCursor::has(std::string_view key) const {
  return value_ != nullptr && value_->contains(key);
}

bool JsonCursor::takes_default(std::string_view key) const {
  return !has(key) && !has_unknown_key_;
}

JsonCursor JsonCursor::operator[](std::string_view key) const {
  JsonCursor member(has(key) ? &value_->at(key) : nullptr, path_ + "." + std::string(key),
                    *source_);
  if (member.value_ == nullptr && value_ != nullptr && value_->is_object()) {
    member.report(
        {.code = "json-key",
         .message = "the key " + cited(key) + " is missing",
         .suggestion = has_unknown_key_ ? "beside an unknown key, no key has a default" : ""});
  }
  return member;
}

JsonCursor JsonCursor::element(std::size_t index) const {
  return {&value_->at(index), path_ + "[" + std::to_string(index) + "]", *source_};
}

std::vector<JsonCursor> JsonCursor::elements() const {
  std::vector<JsonCursor> cursors;
  if (require([](const nlohmann::json& value) { return value.is_array(); }, "an array")) {
    while (cursors.size() < value_->size()) {
      cursors.push_back(element(cursors.size()));
    }
  }
  return cursors;
}

std::int64_t JsonCursor::number(const Quantity& quantity) const {
  if (!require(is_whole_number, "a whole number")) {
    return quantity.least;
  }
  const std::int64_t value = saturated(*value_);
  if (!quantity.allows(value)) {
    report(out_of_range(value, quantity, value_->dump()));
    return quantity.least;
  }
  return value;
}

std::optional<std::string_view> JsonCursor::string() const {
  if (!require([](const nlohmann::json& value) { return value.is_string(); }, "a string")) {
    return std::nullopt;
  }
  return value_->get_ref<const std::string&>();
}

std::optional<std::size_t> JsonCursor::choice(std::initializer_list<std::string_view> words) const {
  const auto word = string();
  if (!word) {
    return std::nullopt;
  }
  if (const auto* const known = std::ranges::find(words, folded(*word)); known != words.end()) {
    return static_cast<std::size_t>(known - words.begin());
  }
  std::string expected;
  for (const std::string_view each : words) {
    expected += (expected.empty() ? "" : " or ") + cited(each);
  }
  report_unexpected(expected, suggest(*word, words));
  return std::nullopt;
}

}  // namespace skirmish::grammar
