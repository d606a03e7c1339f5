#include "source/decode.hpp"

#include <algorithm>
#include <cstddef>

#include <tao/pegtl/contrib/utf16.hpp>

#include "rules/matching.hpp"
#include "source/unicode.hpp"

namespace skirmish::grammar {
namespace {

/// `Any` is PEGTL's rule for one character of an encoding whose units have `unit_size` bytes.
template <class Any>
std::string transcoded(std::string_view bytes, std::size_t unit_size) {
  std::string text;
  for (Input in = input_of(bytes); !in.empty();) {
    const auto next = Any::peek_t::peek(in);
    append_utf8(text, next ? next.data : replacement_character);
    in.bump(next ? std::size_t{next.size} : std::min(unit_size, in.size()));
  }
  return text;
}

}  // namespace

std::string_view decode(std::string_view bytes, std::string& storage) {
  namespace pegtl = tao::pegtl;
  if (const auto mark = match<pegtl::utf16_le::bom>(bytes)) {
    return storage = transcoded<pegtl::utf16_le::any>(bytes.substr(mark->size()), 2);
  }
  if (const auto mark = match<pegtl::utf16_be::bom>(bytes)) {
    return storage = transcoded<pegtl::utf16_be::any>(bytes.substr(mark->size()), 2);
  }
  bytes.remove_prefix(match<pegtl::opt<pegtl::utf8::bom>>(bytes).value().size());
  if (matches_whole<pegtl::star<pegtl::utf8::any>>(bytes)) {
    return bytes;  // A log may be too long to copy.
  }
  return storage = transcoded<pegtl::utf8::any>(bytes, 1);
}

}  // namespace skirmish::grammar
