#include "source/decode.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "source/unicode.hpp"

namespace skirmish::grammar {
namespace {

using namespace std::string_view_literals;

struct WideEncoding {
  std::string_view mark;
  std::size_t unit_size = 2;
  bool big_endian = false;

  [[nodiscard]] char32_t unit_at(std::string_view bytes, std::size_t at) const {
    char32_t unit = 0;
    for (std::size_t byte = 0; byte < unit_size; ++byte) {
      unit = (unit << 8U) |
             static_cast<unsigned char>(bytes[at + (big_endian ? byte : unit_size - 1 - byte)]);
    }
    return unit;
  }

  /// Without a mark: most of the first units are ASCII, which in any other encoding they are not.
  [[nodiscard]] bool fits(std::string_view bytes) const {
    constexpr std::size_t sample = 128;
    const std::size_t units = std::min(bytes.size() / unit_size, sample);
    std::size_t ascii = 0;
    for (std::size_t index = 0; index < units; ++index) {
      const char32_t unit = unit_at(bytes, index * unit_size);
      ascii += unit > 0 && unit < 0x80 ? 1 : 0;
    }
    return 3 * ascii > 2 * units;
  }
};

constexpr std::array<WideEncoding, 4> wide_encodings = {{{"\xFF\xFE\0\0"sv, 4, false},
                                                         {"\0\0\xFE\xFF"sv, 4, true},
                                                         {"\xFF\xFE"sv, 2, false},
                                                         {"\xFE\xFF"sv, 2, true}}};

std::string from_wide(std::string_view bytes, const WideEncoding& encoding) {
  const auto is_surrogate = [](char32_t unit, char32_t first) {
    return unit >= first && unit < first + 0x400;
  };
  const std::size_t size = encoding.unit_size;
  std::string text;
  std::size_t at = 0;
  for (; at + size <= bytes.size(); at += size) {
    char32_t code = encoding.unit_at(bytes, at);
    if (is_surrogate(code, 0xD800) && at + (2 * size) <= bytes.size() &&
        is_surrogate(encoding.unit_at(bytes, at + size), 0xDC00)) {
      at += size;
      code = 0x10000 + ((code - 0xD800) << 10U) + (encoding.unit_at(bytes, at) - 0xDC00);
    }
    append_utf8(text, is_surrogate(code, 0xD800) || is_surrogate(code, 0xDC00) || code > 0x10FFFF
                          ? U'\uFFFD'
                          : code);
  }
  // A newline that a tool for bytes has appended is harmless; any other odd byte is not.
  if (at < bytes.size() && bytes.substr(at) != "\n") {
    append_utf8(text, U'\uFFFD');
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

bool is_utf8(std::string_view bytes) {
  unsigned char any_bits = 0;
  for (const char byte : bytes) {
    any_bits |= static_cast<unsigned char>(byte);
  }
  while (any_bits >= 0x80 && !bytes.empty()) {
    const std::size_t size = first_character(bytes).size;
    if (size == 0) {
      return false;
    }
    bytes.remove_prefix(size);
  }
  return true;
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
  return is_utf8(bytes) ? bytes : storage = from_windows_1252(bytes);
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
