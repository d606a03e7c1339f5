#pragma once

// The reader of each format. What one returns is of no use if the source has errors afterwards.

#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "document.hpp"
#include "rules/matching.hpp"
#include "skirmish/read.hpp"
#include "skirmish/rules/value.hpp"

namespace skirmish::grammar {

[[nodiscard]] cave::Model read_cave(Span body, Source& source);
[[nodiscard]] armies::Model read_armies(Span body, Source& source);
[[nodiscard]] Puzzle read_json(Span body, Source& source);

/// Of a text that is known to be of this kind, and has nothing around it.
[[nodiscard]] std::optional<Puzzle> read_bare(Kind kind, std::string_view text);

/// Makes the value of a text that the rule matches.
struct ValueReader {
  std::string_view rule;
  Value (*read)(Span text, Source& source) = nullptr;
};

[[nodiscard]] std::span<const ValueReader> cave_value_readers();
[[nodiscard]] std::span<const ValueReader> armies_value_readers();

/// A builder hears the rule through its actions, and `Result` then takes the value from it.
template <class Builder, template <class...> class Actions, class Rule, auto Result>
constexpr ValueReader value_reader = {detail::name_of<Rule>(), [](Span text, Source& source) {
                                        Builder builder(text, source);
                                        match<Rule, Actions>(text, builder);
                                        return Value(std::in_place_type<ValueOf<Rule>>,
                                                     std::invoke(Result, builder));
                                      }};

}  // namespace skirmish::grammar
