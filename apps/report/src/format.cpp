#define FMT_HEADER_ONLY
#include "report/format.hpp"

#include <utility>

#include <fmt/format.h>

namespace skirmish::app {

std::string vformatted(fmt::string_view format, fmt::format_args arguments) {
  return fmt::vformat(format, arguments);
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    text += &part == parts.data() ? "" : separator;
    text += part;
  }
  return text;
}

std::string listed(std::vector<std::string> items, std::string_view last_word, std::size_t most) {
  if (items.size() > most) {
    const std::size_t rest = items.size() - (most - 1);
    items.resize(most);
    items.back() = formatted("{} more", rest);
  }
  if (items.size() < 2) {
    return joined(items, "");
  }
  const std::string last = std::move(items.back());
  items.pop_back();
  return formatted("{} {} {}", joined(items, ", "), last_word, last);
}

std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty() && result.front() >= 'a' && result.front() <= 'z') {
    result.front() = static_cast<char>(result.front() - 'a' + 'A');
  }
  return result;
}

}  // namespace skirmish::app
