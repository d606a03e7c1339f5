#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "report/json_writing.hpp"

namespace skirmish::app::page {

/// Values that recur, each written once and referred to by its place.
class Pool {
 public:
  [[nodiscard]] std::size_t intern(const Json& value) {
    const auto [entry, is_new] = places_.try_emplace(json_text(value), places_.size());
    if (is_new) {
      values_.push_back(value);
      bytes_ += entry->first.size() + 1;
    }
    return entry->second;
  }

  [[nodiscard]] const Json& values() const { return values_; }
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  std::map<std::string, std::size_t> places_;
  Json values_ = Json::array();
  std::size_t bytes_ = 0;
};

}  // namespace skirmish::app::page
