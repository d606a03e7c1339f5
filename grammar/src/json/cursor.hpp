#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "source/findings.hpp"

namespace skirmish::grammar {

/// A value and its path. Each accessor checks what it assumes, reports a fault with that path, and
/// returns a stand-in so that reading can go on. A cursor to a missing value reports nothing more.
class JsonCursor {
 public:
  JsonCursor(const nlohmann::json* value, std::string path, Source& source)
      : value_(value), path_(std::move(path)), source_(&source) {}

  /// Requires an object. Any other key than these gets a warning, or an error if it is near one.
  void allow_keys(std::initializer_list<std::string_view> keys);
  [[nodiscard]] bool has(std::string_view key) const;
  /// Whether the key is left out, and no unknown key may be it under another name.
  [[nodiscard]] bool takes_default(std::string_view key) const;
  [[nodiscard]] JsonCursor operator[](std::string_view key) const;
  /// Of an array that has been read.
  [[nodiscard]] JsonCursor element(std::size_t index) const;

  [[nodiscard]] std::vector<JsonCursor> elements() const;
  [[nodiscard]] std::int64_t number(const Quantity& quantity) const;
  [[nodiscard]] std::optional<std::string_view> string() const;
  /// Which of the words it is.
  [[nodiscard]] std::optional<std::size_t> choice(
      std::initializer_list<std::string_view> words) const;

  void report(Diagnostic diagnostic) const;
  [[noreturn]] void abandon(Diagnostic diagnostic) const;

 private:
  using TypeTest = bool (*)(const nlohmann::json& value);

  [[nodiscard]] bool require(TypeTest is_wanted, std::string_view description) const;
  void report_unexpected(const std::string& expected, std::string suggestion = {}) const;

  const nlohmann::json* value_;
  std::string path_;
  Source* source_;
  bool has_unknown_key_ = false;
};

}  // namespace skirmish::grammar
