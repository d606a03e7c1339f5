#include "json/cursor.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "source/unicode.hpp"

namespace skirmish::grammar {

std::vector<const JsonValue*> JsonCursor::children() const {
  std::vector<const JsonValue*> found;
  for (const JsonValue* child = value_ + 1; child <= value_ + value_->children;
       child += child->children + 1) {
    found.push_back(child);
  }
  return found;
}

const JsonValue* JsonCursor::find(std::string_view key) const {
  if (value_ == nullptr || value_->type != JsonValue::Type::object) {
    return nullptr;
  }
  const std::vector<const JsonValue*> members = children();
  const auto member = std::ranges::find(members, key, &JsonValue::key);
  return member == members.end() ? nullptr : *member;
}

void JsonCursor::report(Diagnostic diagnostic) const {
  diagnostic.json_path = path_;
  source_->report(text(), std::move(diagnostic));
}

void JsonCursor::abandon(Diagnostic diagnostic) const {
  report(std::move(diagnostic));
  throw Abandoned();
}

void JsonCursor::report_unexpected(const std::string& expected, std::string suggestion) const {
  std::string found = cited(text());
  if (value_->type == JsonValue::Type::object || value_->type == JsonValue::Type::array) {
    found = value_->type == JsonValue::Type::object ? "an object" : "an array";
  }
  report({.code = "json-type",
          .message = "expected " + expected + ", found " + found,
          .expected = expected,
          .found = found,
          .suggestion = std::move(suggestion)});
}

bool JsonCursor::require(JsonValue::Type type, std::string_view description) const {
  if (value_ != nullptr && value_->type != type) {
    report_unexpected(std::string(description));
  }
  return value_ != nullptr && value_->type == type;
}

bool JsonCursor::allow_keys(std::initializer_list<std::string_view> keys) const {
  if (!require(JsonValue::Type::object, "an object")) {
    return true;
  }
  bool are_all_known = true;
  std::set<std::string_view> seen;
  for (const JsonValue* member : children()) {
    const bool is_known = std::ranges::find(keys, member->key) != keys.end();
    are_all_known = are_all_known && is_known;
    if (!is_known || !seen.insert(member->key).second) {
      source_->report(
          member->key_text,
          {.severity = is_known || !suggest(member->key, keys).empty() ? Severity::error
                                                                       : Severity::warning,
           .code = "json-key",
           .message = (is_known ? "duplicate key " : "unknown key ") + cited(member->key),
           .json_path = is_known ? path_ + "." + member->key : path_,
           .suggestion = suggest(member->key, keys)});
    }
  }
  return are_all_known;
}

JsonCursor JsonCursor::operator[](std::string_view key) const {
  JsonCursor member(find(key), path_ + "." + std::string(key), *source_);
  if (member.value_ == nullptr && value_ != nullptr && value_->type == JsonValue::Type::object) {
    source_->report(text(), {.code = "json-key",
                             .message = "the key " + cited(key) + " is missing",
                             .json_path = member.path_});
  }
  return member;
}

std::vector<JsonCursor> JsonCursor::elements() const {
  std::vector<JsonCursor> cursors;
  if (require(JsonValue::Type::array, "an array")) {
    for (const JsonValue* element : children()) {
      cursors.emplace_back(element, path_ + "[" + std::to_string(cursors.size()) + "]", *source_);
    }
  }
  return cursors;
}

std::int64_t JsonCursor::number(const Quantity& quantity) const {
  if (!require(JsonValue::Type::whole_number, "a whole number")) {
    return quantity.least;
  }
  if (auto error = out_of_range(value_->number, quantity, text())) {
    report(std::move(*error));
    return quantity.least;
  }
  return value_->number;
}

std::optional<std::string_view> JsonCursor::string() const {
  return require(JsonValue::Type::string, "a string")
             ? std::optional<std::string_view>(value_->string)
             : std::nullopt;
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
