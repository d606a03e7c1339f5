#include "report/text.hpp"

#include <algorithm>
#include <utility>

#include "skirmish/internal/text.hpp"

namespace skirmish::app {

std::string Span::shown(Spoilers spoilers) const {
  return grammar::printable(spoilers == Spoilers::hidden && stand_in ? *stand_in : text);
}

Text::Text(Ink ink, std::string_view text) {
  if (!text.empty()) {
    spans.push_back({std::string(text), ink});
  }
}

Text& Text::operator+=(const Text& more) {
  spans.insert(spans.end(), more.spans.begin(), more.spans.end());
  return *this;
}

Text spoiler(Text secret, std::string stand_in) {
  for (Span& span : secret.spans) {
    span.stand_in = std::exchange(stand_in, "");
  }
  return secret;
}

Text spoiler_if(bool is_secret, Text text, std::string stand_in) {
  return is_secret ? spoiler(std::move(text), std::move(stand_in)) : std::move(text);
}

Text filled_in(std::string_view pattern, std::initializer_list<Text> pieces) {
  constexpr std::string_view gap = "{}";
  Text text;
  for (const Text& piece : pieces) {
    const std::string_view before = pattern.substr(0, pattern.find(gap));
    text += before;
    text += piece;
    pattern = pattern.substr(before.size() + gap.size());
  }
  return text += pattern;
}

}  // namespace skirmish::app
