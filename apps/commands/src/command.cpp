#include "commands/command.hpp"

#include <algorithm>
#include <charconv>

#include "commands/options.hpp"
#include "report/diagnostics.hpp"
#include "report/format.hpp"
#include "skirmish/internal/text.hpp"

namespace skirmish::app {

bool Call::has(std::string_view option) const { return values.contains(option); }

std::vector<std::string> Call::all(std::string_view option) const {
  return has(option) ? values.at(option) : std::vector<std::string>();
}

std::optional<std::string> Call::text(std::string_view option) const {
  return has(option) ? std::optional(values.at(option).back()) : std::nullopt;
}

std::optional<std::int64_t> Call::number(std::string_view option, std::int64_t least,
                                         std::int64_t most) const {
  const std::optional<std::string> given = text(option);
  const std::optional<std::int64_t> value = given ? to_number(*given) : std::nullopt;
  if (given && (!value || *value < least || *value > most)) {
    throw usage_error(
        formatted("{} needs a whole number from {} to {}, not '{}'", option, least, most, *given));
  }
  return value;
}

void Call::forbid_together(std::string_view one, std::string_view other) const {
  if (has(one) && has(other)) {
    throw usage_error(formatted("{} and {} exclude each other", one, other));
  }
}

void Call::present(const Report& report) const {
  host.present(report, has("--json"), has("--no-spoilers") ? Spoilers::hidden : Spoilers::shown);
}

void Call::remark(const std::string& file, std::span<const grammar::Diagnostic> remarks) const {
  if (!remarks.empty()) {
    host.remark(document_of(file, remarks));
  }
}

void validate(const Call& call, const Command& command) {
  for (const Option& option : command.options) {
    const std::vector<std::string> values = call.all(option.name);
    const bool takes_one_value = !option.repeatable && !option.value.empty();
    if (takes_one_value && values.size() > 1) {
      throw usage_error(formatted("{} is given more than once", option.name));
    }
    for (const std::string& value : values) {
      if (option.choices != nullptr) {
        require_choice(value, option.choices(), formatted("value of {}", option.name));
      }
    }
  }
  if (call.operands.size() > command.most_operands) {
    throw usage_error(
        formatted("'{}' is one argument too many", call.operands[command.most_operands]),
        formatted("usage: skirmish {} [OPTIONS] {}", command.name, command.operands));
  }
  if (command.first_operand_choices == nullptr || call.operands.empty()) {
    return;
  }
  const std::vector<std::string_view> choices = command.first_operand_choices();
  const bool is_battle = std::ranges::count(choices, battle_called(call.operands.front())) > 0;
  const bool is_left_out = command.may_omit_first_operand && call.divider == 0;
  if (!is_battle && !is_left_out) {
    require_choice(call.operands.front(), choices, formatted("argument of '{}'", command.name));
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

CommandError unknown_choice(std::string_view word, const std::vector<std::string_view>& choices,
                            std::string_view what) {
  constexpr std::size_t most_listed = 14;
  const auto distance = [&](std::string_view choice) {
    const bool is_a_fair_part = word.size() > 3 && choice.find(word) != std::string_view::npos;
    return is_a_fair_part ? 1 : grammar::typing_distance(word, choice);
  };
  const std::string_view nearest = std::ranges::min(choices, {}, distance);
  return usage_error(formatted("'{}' is not a known {}", word, what),
                     distance(nearest) <= nearest.size() / 3
                         ? formatted("did you mean '{}'?", nearest)
                         : "choose " + listed({choices.begin(), choices.end()}, "or", most_listed));
}

void require_choice(std::string_view word, const std::vector<std::string_view>& choices,
                    std::string_view what) {
  if (std::ranges::count(choices, word) == 0) {
    throw unknown_choice(word, choices, what);
  }
}

}  // namespace skirmish::app
