#include "report/json_writing.hpp"

#include <string_view>

namespace skirmish::app {

Json numeral(const std::string& digits) { return {{"#", digits}}; }

std::string json_text(const Json& json) {
  // No string can be mistaken for a numeral's wrapping, because its quotes are escaped.
  constexpr std::string_view opening = R"({"#":")";
  constexpr std::string_view closing = R"("})";
  const std::string wrapped = json.dump(-1, ' ', false, Json::error_handler_t::replace);
  std::string text;
  std::size_t done = 0;
  for (std::size_t at = wrapped.find(opening); at != std::string::npos;
       at = wrapped.find(opening, done)) {
    const std::size_t digits = at + opening.size();
    const std::size_t end = wrapped.find(closing, digits);
    text.append(wrapped, done, at - done).append(wrapped, digits, end - digits);
    done = end + closing.size();
  }
  return text.append(wrapped, done);
}

}  // namespace skirmish::app
