#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "json/tree.hpp"
#include "source/findings.hpp"

namespace skirmish::grammar {

/// A value and its path. Each accessor checks what it assumes, reports a fault with that path, and
/// returns a stand-in so that reading can go on. A cursor to a missing value reports nothing more.
class JsonCursor {
 public:
  JsonCursor(const JsonValue* value, std::string path, Source& source)
      : value_(value), path_(std::move(path)), source_(&source) {}

  /// Requires an object with no key twice. Any other key than these gets a warning, or an error if
  /// it is near one. Returns whether there is no other.
  // NOLINTNEXTLINE(modernize-use-nodiscard): it is mostly called for its reports.
  bool allow_keys(std::initializer_list<std::string_view> keys) const;
  [[nodiscard]] bool has(std::string_view key) const { return find(key) != nullptr; }
  [[nodiscard]] JsonCursor operator[](std::string_view key) const;

  [[nodiscard]] std::vector<JsonCursor> elements() const;
  [[nodiscard]] std::int64_t number(const Quantity& quantity) const;
  [[nodiscard]] std::optional<std::string_view> string() const;
  /// Which of the words it is.
  [[nodiscard]] std::optional<std::size_t> choice(
      std::initializer_list<std::string_view> words) const;

  void report(Diagnostic diagnostic) const;
  [[noreturn]] void abandon(Diagnostic diagnostic) const;

  [[nodiscard]] Span text() const { return value_ == nullptr ? Span() : value_->text; }
  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  [[nodiscard]] std::vector<const JsonValue*> children() const;
  [[nodiscard]] const JsonValue* find(std::string_view key) const;
  [[nodiscard]] bool require(JsonValue::Type type, std::string_view description) const;
  void report_unexpected(const std::string& expected, std::string suggestion = {}) const;

  const JsonValue* value_;
  std::string path_;
  Source* source_;
};

}  // namespace skirmish::grammar
