#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "skirmish/diagnostic.hpp"

namespace skirmish::grammar {

/// A piece of a Source's text. Where it points is as much a part of it as what it holds.
using Span = std::string_view;

[[nodiscard]] inline Span from_to(Span first, Span last) {
  return {first.data(), last.data() + last.size()};
}
[[nodiscard]] inline Span end_of(Span span) { return span.substr(span.size()); }

/// Ends a reading early, once its reason has been reported.
struct Abandoned : std::exception {};

/// The decoded text of an input, and all that has been found to say about it.
class Source {
 public:
  static constexpr std::size_t max_errors = 20;

  explicit Source(std::string_view bytes);
  Source(const Source&) = delete;
  Source(Source&&) = delete;
  Source& operator=(const Source&) = delete;
  Source& operator=(Source&&) = delete;
  ~Source() = default;

  [[nodiscard]] Span text() const { return text_; }

  /// Reads on in a copy, byte for byte as long, from which what is no part of the puzzle has been
  /// blanked out. Places still show the text as it was written. Earlier spans have no place.
  void mask(std::string masked) { text_ = masked_ = std::move(masked); }
  [[nodiscard]] bool is_masked() const { return !masked_.empty(); }
  /// Reads on in another text with the same lines, which places then show.
  void rewrite(std::string text) {
    text_ = written_ = storage_ = std::move(text);
    cursor_ = {};
  }

  /// Cheap when successive calls move forwards.
  [[nodiscard]] std::pair<std::size_t, std::size_t> line_and_column(Span at);
  [[nodiscard]] Place place_of(Span span);

  /// Throws Abandoned after too many errors. A span that points nowhere gives no place. An error
  /// on a line that could not be decoded also says how to save the file.
  void report(Span span, Diagnostic diagnostic);
  [[noreturn]] void abandon(Span span, Diagnostic diagnostic);

  [[nodiscard]] bool has_errors() const { return errors_ > 0; }
  [[nodiscard]] std::vector<Diagnostic> take_diagnostics() { return std::move(diagnostics_); }

 private:
  struct Cursor {
    std::size_t offset = 0;
    std::size_t line = 1;
    std::size_t column = 1;
    std::size_t line_start = 0;
  };

  std::string storage_;
  Span written_;
  std::string masked_;
  Span text_;
  Cursor cursor_;
  std::vector<Diagnostic> diagnostics_;
  std::size_t errors_ = 0;
};

}  // namespace skirmish::grammar
