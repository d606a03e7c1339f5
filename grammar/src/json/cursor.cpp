#include "json/cursor.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "source/unicode.hpp"

namespace skirmish::grammar {

using Type = JsonValue::Type;

std::vector<const JsonValue*> JsonCursor::children() const {
  std::vector<const JsonValue*> found;
  for (const JsonValue* child = value_ + 1; child <= value_ + value_->children;
       child += child->children + 1) {
    found.push_back(child);
  }
  return found;
}

const JsonValue* JsonCursor::find(std::string_view key) const {
  if (value_ == nullptr || value_->type != Type::object) {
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
  std::string found = quoted(text());
  if (value_->type == Type::object || value_->type == Type::array) {
    found = value_->type == Type::object ? "an object" : "an array";
  }
  report({.code = "json-type",
          .message = "expected " + expected + ", found " + found,
          .expected = expected,
          .found = found,
          .suggestion = std::move(suggestion)});
}

bool JsonCursor::require(Type type, std::string_view description) const {
  if (value_ != nullptr && value_->type != type) {
    report_unexpected(std::string(description));
  }
  return value_ != nullptr && value_->type == type;
}

void JsonCursor::allow_keys(std::initializer_list<std::string_view> keys) const {
  if (!require(Type::object, "an object")) {
    return;
  }
  std::set<std::string_view> seen;
  for (const JsonValue* member : children()) {
    const bool is_known = std::ranges::find(keys, member->key) != keys.end();
    if (!is_known || !seen.insert(member->key).second) {
      source_->report(
          member->key_text,
          {.severity = is_known || !suggest(member->key, keys).empty() ? Severity::error
                                                                       : Severity::warning,
           .code = "json-key",
           .message = (is_known ? "duplicate key " : "unknown key ") + quoted(member->key),
           .json_path = is_known ? path_ + "." + member->key : path_,
           .suggestion = suggest(member->key, keys)});
    }
  }
}

JsonCursor JsonCursor::operator[](std::string_view key) const {
  JsonCursor member(find(key), path_ + "." + std::string(key), *source_);
  if (member.value_ == nullptr && value_ != nullptr && value_->type == Type::object) {
    source_->report(text(), {.code = "json-key",
                             .message = "the key " + quoted(key) + " is missing",
                             .json_path = member.path_});
  }
  return member;
}

std::vector<JsonCursor> JsonCursor::elements() const {
  std::vector<JsonCursor> cursors;
  if (require(Type::array, "an array")) {
    for (const JsonValue* element : children()) {
      cursors.emplace_back(element, path_ + "[" + std::to_string(cursors.size()) + "]", *source_);
    }
  }
  return cursors;
}

std::int64_t JsonCursor::number(const Quantity& quantity) const {
  if (!require(Type::whole_number, "a whole number")) {
    return quantity.least;
  }
  if (auto error = out_of_range(value_->number, quantity, text())) {
    report(std::move(*error));
    return quantity.least;
  }
  return value_->number;
}

std::optional<std::string_view> JsonCursor::string() const {
  return require(Type::string, "a string") ? std::optional<std::string_view>(value_->string)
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
    expected += (expected.empty() ? "" : " or ") + quoted(each);
  }
  report_unexpected(expected, suggest(*word, words));
  return std::nullopt;
}

}  // namespace skirmish::grammar
