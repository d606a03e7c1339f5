#include "command.hpp"

#include <algorithm>
#include <charconv>

#include "report/format.hpp"
#include "skirmish/internal/text.hpp"

namespace skirmish::app {

bool Arguments::has(std::string_view option) const { return values.contains(option); }

std::vector<std::string> Arguments::all(std::string_view option) const {
  return has(option) ? values.at(option) : std::vector<std::string>();
}

std::optional<std::string> Arguments::text(std::string_view option) const {
  return has(option) ? std::optional(values.at(option).back()) : std::nullopt;
}

std::optional<std::int64_t> Arguments::number(std::string_view option, std::int64_t least,
                                              std::int64_t most) const {
  const std::optional<std::string> given = text(option);
  const std::optional<std::int64_t> value = given ? to_number(*given) : std::nullopt;
  if (given && (!value || *value < least || *value > most)) {
    throw usage_error(
        formatted("{} needs a whole number from {} to {}, not '{}'", option, least, most, *given));
  }
  return value;
}

void Arguments::forbid_together(std::string_view one, std::string_view other) const {
  if (has(one) && has(other)) {
    throw usage_error(formatted("{} and {} exclude each other", one, other));
  }
}

std::optional<std::int64_t> to_number(std::string_view text) {
  std::string digits(text);
  for (std::size_t comma = digits.size(); comma > 4 && digits[comma - 4] == ','; comma -= 4) {
    digits.erase(comma - 4, 1);
  }
  text = digits;
  std::int64_t value = 0;
  const auto [end, error] =
      std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), value);
  return error == std::errc() && end == std::to_address(text.end()) ? std::optional(value)
                                                                    : std::nullopt;
}

void require_choice(std::string_view word, const std::vector<std::string_view>& choices,
                    std::string_view what) {
  if (std::ranges::find(choices, word) != choices.end()) {
    return;
  }
  const auto distance = [&](std::string_view choice) {
    return word.size() > 3 && choice.find(word) != std::string_view::npos
               ? 1
               : grammar::typing_distance(word, choice);
  };
  const std::string_view nearest = std::ranges::min(choices, {}, distance);
  throw usage_error(formatted("'{}' is no known {}", word, what),
                    distance(nearest) <= nearest.size() / 3
                        ? formatted("did you mean '{}'?", nearest)
                        : "choose " + listed({choices.begin(), choices.end()}, "or", 14));
}

}  // namespace skirmish::app
