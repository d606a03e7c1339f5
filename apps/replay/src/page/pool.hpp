#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "report/json.hpp"

namespace skirmish::app::page {

/// Values that recur, each written once and referred to by its place.
class Pool {
 public:
  [[nodiscard]] std::size_t intern(const Json& value) {
    const auto [entry, is_new] = places_.try_emplace(value.text(), places_.size());
    if (is_new) {
      values_.push(value);
    }
    return entry->second;
  }

  [[nodiscard]] const Json& values() const { return values_; }

 private:
  std::map<std::string, std::size_t> places_;
  Json values_ = Json::array();
};

}  // namespace skirmish::app::page
