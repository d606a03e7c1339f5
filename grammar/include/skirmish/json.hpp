#pragma once

// Lets nlohmann::json and nlohmann::ordered_json convert to and from both models. Include the
// library's own header as well; this one does not need it.

#include <stdexcept>
#include <string>
#include <utility>
#include <variant>

#include "skirmish/read.hpp"
#include "skirmish/write.hpp"

namespace skirmish::grammar::detail {

template <class Model>
Model read_model(const std::string& text) {
  Reading reading = read_puzzle(text);
  for (const Diagnostic& diagnostic : reading.diagnostics) {
    if (diagnostic.severity == Severity::error) {
      throw std::invalid_argument(diagnostic.message);
    }
  }
  if (!reading.puzzle || !std::holds_alternative<Model>(*reading.puzzle)) {
    throw std::invalid_argument("this JSON holds the other kind of battle");
  }
  return std::get<Model>(std::move(*reading.puzzle));
}

}  // namespace skirmish::grammar::detail

namespace skirmish::cave {

template <class Json>
void to_json(Json& json, const Model& model) {
  json = Json::parse(grammar::write_json(model, grammar::JsonLayout::one_line));
}

/// Throws std::invalid_argument with the first error.
template <class Json>
void from_json(const Json& json, Model& model) {
  model = grammar::detail::read_model<Model>(json.dump());
}

}  // namespace skirmish::cave

namespace skirmish::armies {

template <class Json>
void to_json(Json& json, const Model& model) {
  json = Json::parse(grammar::write_json(model, grammar::JsonLayout::one_line));
}

/// Throws std::invalid_argument with the first error.
template <class Json>
void from_json(const Json& json, Model& model) {
  model = grammar::detail::read_model<Model>(json.dump());
}

}  // namespace skirmish::armies
