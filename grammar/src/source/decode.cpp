#include "source/decode.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include <tao/pegtl/contrib/utf16.hpp>
#include <tao/pegtl/contrib/utf32.hpp>

#include "rules/matching.hpp"
#include "source/unicode.hpp"

namespace skirmish::grammar {
namespace {

using namespace std::string_view_literals;

template <class Any>
Character first_of(std::string_view bytes) {
  Input in = input_of(bytes);
  const auto [code, size] = Any::peek_t::peek(in);
  return {size == 0 ? U'\uFFFD' : code, size};
}

struct WideEncoding {
  std::string_view mark;  ///< It is one unit long.
  Character (*first)(std::string_view bytes) = nullptr;

  /// Without a mark: most of the first units are ASCII, which in any other encoding they are not.
  [[nodiscard]] bool fits(std::string_view bytes) const {
    constexpr std::size_t sample = 128;
    const std::size_t units = std::min(bytes.size() / mark.size(), sample);
    std::size_t ascii = 0;
    for (std::size_t index = 0; index < units; ++index) {
      const char32_t code = first(bytes.substr(index * mark.size())).code;
      ascii += code > 0 && code < 0x80 ? 1 : 0;
    }
    return 3 * ascii > 2 * units;
  }
};

constexpr std::array<WideEncoding, 4> wide_encodings = {
    {{"\xFF\xFE\0\0"sv, first_of<tao::pegtl::utf32_le::any>},
     {"\0\0\xFE\xFF"sv, first_of<tao::pegtl::utf32_be::any>},
     {"\xFF\xFE"sv, first_of<tao::pegtl::utf16_le::any>},
     {"\xFE\xFF"sv, first_of<tao::pegtl::utf16_be::any>}}};

std::string from_wide(std::string_view bytes, const WideEncoding& encoding) {
  std::string text;
  // A newline that a tool for bytes has appended is harmless; any other odd byte is not.
  while (!bytes.empty() && bytes != "\n") {
    const Character next = encoding.first(bytes);
    append_utf8(text, next.code);
    bytes.remove_prefix(std::min(std::max(next.size, encoding.mark.size()), bytes.size()));
  }
  return text;
}

std::string from_windows_1252(std::string_view bytes) {
  constexpr std::u32string_view from_0x80 =
      U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  std::string text;
  for (const char byte : bytes) {
    const char32_t code = static_cast<unsigned char>(byte);
    append_utf8(text, code >= 0x80 && code < 0xA0 ? from_0x80[code - 0x80] : code);
  }
  return text;
}

}  // namespace

std::string_view decode(std::string_view bytes, std::string& storage) {
  for (const WideEncoding& encoding : wide_encodings) {
    if (bytes.starts_with(encoding.mark)) {
      return storage = from_wide(bytes.substr(encoding.mark.size()), encoding);
    }
  }
  if (bytes.find('\0') != std::string_view::npos) {
    for (const WideEncoding& encoding : wide_encodings) {
      if (encoding.fits(bytes)) {
        return storage = from_wide(bytes, encoding);
      }
    }
  }
  // The second is the first, once misread as Windows-1252 and saved again.
  for (const std::string_view mark : {"\uFEFF"sv, "ï»¿"sv}) {
    bytes.remove_prefix(bytes.starts_with(mark) ? mark.size() : 0);
  }
  return matches_whole<tao::pegtl::star<tao::pegtl::utf8::any>>(bytes)
             ? bytes
             : storage = from_windows_1252(bytes);
}

std::optional<std::string_view> foreign_format(std::string_view bytes) {
  constexpr auto signatures = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"{\\rtf", "an RTF document"},
      {"%PDF-", "a PDF document"},
      {"PK\x03\x04", "a Word document or a ZIP archive"},
      {"\xD0\xCF\x11\xE0", "a Word document"},
      {"\x89PNG", "a PNG image"},
      {"\xFF\xD8\xFF", "a JPEG image"},
      {"GIF87a", "a GIF image"},
      {"GIF89a", "a GIF image"},
      {"II*\0"sv, "a TIFF image"},
      {"MM\0*"sv, "a TIFF image"},
      {"\x1F\x8B", "a gzip archive"},
      {"bplist00", "a web archive"},
      {"\177ELF", "a program"},
  });
  for (const auto& [signature, format] : signatures) {
    if (bytes.starts_with(signature)) {
      return format;
    }
  }
  const auto has_at = [&](std::size_t at, std::string_view text) {
    return bytes.size() > at && bytes.substr(at).starts_with(text);
  };
  if ((has_at(0, "RIFF") && has_at(8, "WEBP")) || (has_at(0, "BM") && has_at(6, "\0\0\0\0"sv)) ||
      has_at(4, "ftyp")) {
    return "an image";
  }
  return std::nullopt;
}

}  // namespace skirmish::grammar
