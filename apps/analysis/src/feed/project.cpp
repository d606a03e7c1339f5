#include "skirmish/internal/project.hpp"

namespace skirmish::app {

bool mentions_number(std::string_view text, std::string_view digits) {
  const auto is_digit = [&](std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
  };
  for (auto at = text.find(digits); at != std::string_view::npos; at = text.find(digits, at + 1)) {
    if ((at == 0 || !is_digit(at - 1)) && !is_digit(at + digits.size())) {
      return true;
    }
  }
  return false;
}

}  // namespace skirmish::app
