#include "source_code.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "rules/matching.hpp"
#include "skirmish/internal/listing.hpp"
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

  /// Whether a literal holds a puzzle of real size, and nothing else does.
  [[nodiscard]] bool holds_the_only_real_puzzle();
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

  /// With the line break that stands for its closing quote.
  std::span<char> masked_text(Span text) {
    return masked(from_to(text, code_).substr(0, text.size() + 1));
  }
  Span lines_of(Span text) {
    const std::span<char> lines = masked_text(text);
    return {lines.data(), lines.size()};
  }

  void drop_examples();
  [[nodiscard]] std::vector<Replacement> missing_headings() const;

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
  if (match<rules::quoted_puzzle>(lines_of(text))) {
    puzzles_.push_back({text, match<rules::one_army>(lines_of(text)).has_value()});
  } else {
    std::ranges::fill(masked_text(text), ' ');
  }
}

bool LiteralReader::holds_the_only_real_puzzle() {
  std::string outside(code_);
  bool holds_one = false;
  for (const Quoted& each : puzzles_) {
    holds_one = holds_one || has_real_size(lines_of(each.text));
    outside.replace(static_cast<std::size_t>(each.text.data() - code_.data()), each.text.size(),
                    each.text.size(), ' ');
  }
  return holds_one && !has_real_size(outside);
}

/// Beside a puzzle of real size, the small ones are examples, and a copy of it adds nothing.
void LiteralReader::drop_examples() {
  const auto is_real = [&](const Quoted& each) { return has_real_size(lines_of(each.text)); };
  if (puzzles_.size() < 2 || std::ranges::none_of(puzzles_, is_real)) {
    return;
  }
  std::set<std::string> seen;
  std::vector<Quoted> kept;
  for (const Quoted& each : puzzles_) {
    std::string letters(lines_of(each.text));
    std::erase_if(letters, [](char letter) { return letter <= ' '; });
    if (is_real(each) && seen.insert(std::move(letters)).second) {
      kept.push_back(each);
    } else {
      std::ranges::fill(masked_text(each.text), ' ');
    }
  }
  puzzles_ = std::move(kept);
}

/// For two armies that the program tells apart by itself, as by a string for each.
std::vector<Replacement> LiteralReader::missing_headings() const {
  if (puzzles_.size() > 2 || match<rules::until<rules::army_label>>(masked_)) {
    return {};
  }
  const NamedText program = {"", code_};
  std::vector<FoundPuzzle> found = find_puzzles({&program, 1});
  std::erase_if(found, [&](const FoundPuzzle& each) {
    const auto is_masked = [&](const Listing& listing) { return masked_[listing.begin] == ' '; };
    return kind_of(each.puzzle) != BattleKind::armies ||
           std::ranges::any_of(each.listings, is_masked);
  });
  if (found.size() != 1) {
    return {};
  }
  const std::size_t immune_system = found.front().listings.front().begin;
  const std::size_t infection = found.front().listings.back().begin;
  const auto holds_no_army = [&](const Quoted& each) {
    const auto begin = static_cast<std::size_t>(each.text.data() - code_.data());
    const auto holds = [&](std::size_t at) { return at >= begin && at < begin + each.text.size(); };
    return !holds(immune_system) && !holds(infection);
  };
  if (std::ranges::any_of(puzzles_, holds_no_army)) {
    return {};
  }
  return {{0, immune_system, immune_system, "Immune System: "},
          {0, infection, infection, "Infection: "}};
}

void LiteralReader::mask(Source& source) {
  drop_examples();
  if (puzzles_.empty()) {
    return;
  }
  const std::vector<Replacement> headings = missing_headings();
  const bool are_halves = !headings.empty() || std::ranges::all_of(puzzles_, &Quoted::is_army);
  if (puzzles_.size() > (are_halves ? 2U : 1U)) {
    Diagnostic error = second_puzzle();
    error.suggestion = "this program holds " + counted(puzzles_.size(), "puzzle") +
                       "; copy the string that you mean to a file of its own";
    source.abandon(puzzles_[1].text, std::move(error));
  }
  std::string note = "read the puzzle from a string in source code";
  if (!headings.empty()) {
    note = headings.front().begin < headings.back().begin
               ? "read the immune system and then the infection from source code"
               : "read the infection and then the immune system from source code";
  }
  source.report(puzzles_.front().text,
                {.severity = Severity::note, .code = "skipped-text", .message = std::move(note)});
  source.rewrite(with_replacements(code_, 0, headings));
  source.mask(with_replacements(masked_, 0, headings));
}

}  // namespace

void mask_source_code(Source& source) {
  LiteralReader reader(source.text());
  if (match<rules::source_code, ReadLiterals>(source.text(), reader)) {
    reader.mask(source);
    return;
  }
  // Part of a puzzle stands outside the literals, but it may be an example in a comment.
  using Literals = rules::until<rules::eof, rules::sor<rules::code_piece, rules::any>>;
  const bool has_quotes = source.text().find_first_of("\"'`") != Span::npos;
  LiteralReader lenient(source.text());
  if (has_quotes && has_real_size(source.text()) &&
      match<Literals, ReadLiterals>(source.text(), lenient) &&
      lenient.holds_the_only_real_puzzle()) {
    lenient.mask(source);
  }
}

}  // namespace skirmish::grammar
