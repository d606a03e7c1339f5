#include "feed/large_numbers.hpp"

#include <algorithm>
#include <charconv>
#include <iterator>
#include <string>

namespace skirmish::app {
namespace {

constexpr std::int64_t least_large_number = 100;
constexpr std::string_view ten_digits = "0123456789";

/// Takes the digits that the text begins with.
std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of(ten_digits));
  text.remove_prefix(digits.size());
  return digits;
}

/// The digits after the mark, if the text begins with that.
std::string_view digits_after(char mark, std::string_view text) {
  if (!text.starts_with(mark)) {
    return {};
  }
  text.remove_prefix(1);
  return take_digits(text);
}

}  // namespace

NumberSet large_numbers_in(std::string_view text) {
  std::vector<std::int64_t> numbers;
  const auto add = [&](std::string_view digits) {
    std::int64_t number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (number >= least_large_number) {
      numbers.push_back(number);
    }
  };
  for (std::size_t start = text.find_first_of(ten_digits); start != std::string_view::npos;
       start = text.find_first_of(ten_digits)) {
    text.remove_prefix(start);
    const std::string_view whole = take_digits(text);
    if (const std::string_view fraction = digits_after('.', text);
        fraction.find_first_not_of('0') != std::string_view::npos) {
      text.remove_prefix(1 + fraction.size());
      continue;
    }
    add(whole);
    // "27,730" may be one number or two.
    if (const std::string_view group = digits_after(',', text); group.size() == 3) {
      add(std::string(whole).append(group));
    }
  }
  return as_set(std::move(numbers));
}

NumberSet as_set(std::vector<std::int64_t> numbers) {
  std::ranges::sort(numbers);
  numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
  return numbers;
}

NumberSet in_both(const NumberSet& one, const NumberSet& other) {
  NumberSet numbers;
  std::ranges::set_intersection(one, other, std::back_inserter(numbers));
  return numbers;
}

NumberSet in_first_only(const NumberSet& one, const NumberSet& other) {
  NumberSet numbers;
  std::ranges::set_difference(one, other, std::back_inserter(numbers));
  return numbers;
}

}  // namespace skirmish::app
