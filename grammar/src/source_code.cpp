#include "source_code.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "rules/matching.hpp"
#include "skirmish/rules/source_code.hpp"
#include "source/findings.hpp"

namespace skirmish::grammar {
namespace {

/// Starts from a blank copy of the code, and writes into it each text that holds a puzzle, with a
/// line break for each closing quote.
class LiteralReader {
 public:
  explicit LiteralReader(Span code) : code_(code) {}

  void on_contents(Span contents) { contents_ = contents; }
  void on_literal(Span text);
  void on_escape(Span escape) {
    std::ranges::fill(masked(escape), ' ');
    masked(escape).back() = escape == "\\n" ? '\n' : ' ';
  }
  void on_margin_bar(Span bar) { masked(bar).front() = ' '; }
  void on_text(Span text);

  void mask(Source& source);

 private:
  struct Quoted {
    Span text;
    bool is_army = false;  ///< It is one army with its heading, and so half of a puzzle.
  };

  std::span<char> masked(Span span) {
    masked_.resize(code_.size(), ' ');
    return std::span(masked_).subspan(static_cast<std::size_t>(span.data() - code_.data()),
                                      span.size());
  }

  Span code_;
  std::string masked_;
  Span contents_;
  std::vector<Quoted> puzzles_;
};

// clang-format off
template <class Rule> struct ReadLiterals : tao::pegtl::nothing<Rule> {};
template <class... Rules> struct ReadLiterals<rules::contents<Rules...>> : Call<&LiteralReader::on_contents> {};
template <> struct ReadLiterals<rules::literal> : Call<&LiteralReader::on_literal> {};
template <> struct ReadLiterals<rules::raw_literal> : Call<&LiteralReader::on_literal> {};
template <> struct ReadLiterals<rules::heredoc> : Call<&LiteralReader::on_literal> {};
template <> struct ReadLiterals<rules::escape> : Call<&LiteralReader::on_escape> {};
template <> struct ReadLiterals<rules::margin_bar> : Call<&LiteralReader::on_margin_bar> {};
template <> struct ReadLiterals<rules::code_text> : Call<&LiteralReader::on_text> {};
// clang-format on

void LiteralReader::on_literal(Span /*text*/) {
  std::ranges::copy(contents_, masked(contents_).begin());
  match<rules::unescaped, ReadLiterals>(contents_, *this);
  std::ranges::fill(masked(from_to(end_of(contents_), code_).substr(0, 1)), '\n');
}

void LiteralReader::on_text(Span text) {
  const std::span<char> copy = masked(from_to(text, code_).substr(0, text.size() + 1));
  const Span lines(copy.data(), copy.size());
  if (match<rules::quoted_puzzle>(lines)) {
    puzzles_.push_back({text, match<rules::one_army>(lines).has_value()});
  } else {
    std::ranges::fill(copy, ' ');
  }
}

void LiteralReader::mask(Source& source) {
  if (puzzles_.empty()) {
    return;
  }
  if (puzzles_.size() > (std::ranges::all_of(puzzles_, &Quoted::is_army) ? 2U : 1U)) {
    Diagnostic error = second_puzzle();
    error.suggestion = "this program holds " + counted(puzzles_.size(), "puzzle") +
                       "; copy the string that you mean to a file of its own";
    source.abandon(puzzles_[1].text, std::move(error));
  }
  source.report(puzzles_.front().text, {.severity = Severity::note,
                                        .code = "skipped-text",
                                        .message = "read the puzzle from a string in source code"});
  source.mask(std::move(masked_));
}

}  // namespace

void mask_source_code(Source& source) {
  LiteralReader reader(source.text());
  if (match<rules::source_code, ReadLiterals>(source.text(), reader)) {
    reader.mask(source);
  }
}

}  // namespace skirmish::grammar
