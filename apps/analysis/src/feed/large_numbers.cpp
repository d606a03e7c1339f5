#include "feed/large_numbers.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "skirmish/internal/output.hpp"

namespace skirmish::app {

NumberSet large_numbers_in(std::string_view text) {
  constexpr std::int64_t least_large_number = 100;
  std::vector<std::int64_t> numbers;
  const auto add = [&](std::int64_t number) {
    if (number >= least_large_number || number <= -least_large_number) {
      numbers.push_back(number);
    }
  };
  while (!text.empty()) {
    grammar::for_each_token(grammar::take_line(text), [&](const grammar::OutputToken& token) {
      if (token.kind == grammar::OutputToken::Kind::number) {
        add(token.value);
        std::ranges::for_each(grammar::as_list(token), add);  // "27,730" may be two numbers.
      }
    });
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
