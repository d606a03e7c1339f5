#include "grammar/notation.hpp"

#include <iomanip>
#include <sstream>
#include <vector>

#include "grammar/roots.hpp"
#include "source/unicode.hpp"

namespace skirmish::test {
namespace {

namespace core = tao::pegtl::internal;

enum class Binding : std::uint8_t { choice, sequence, affixed, atom };

struct Expression {
  std::string text;
  Binding binding = Binding::atom;

  [[nodiscard]] std::string within(Binding outer) const {
    return binding < outer ? "(" + text + ")" : text;
  }
};

Expression joined(const std::vector<Expression>& parts, Binding binding) {
  std::string text;
  for (const Expression& part : parts) {
    text += text.empty() ? "" : std::string(binding == Binding::choice ? " / " : " ");
    text += part.within(binding);
  }
  return parts.size() == 1 ? parts.front() : Expression{text, binding};
}

Expression affixed(const std::string& prefix, const Expression& rule, const std::string& suffix) {
  return {prefix + rule.within(Binding::atom) + suffix, Binding::affixed};
}

Expression repeated(const Expression& rule, unsigned least, unsigned most) {
  const std::string from = least == most ? "" : std::to_string(least) + ",";
  return affixed("", rule, "{" + from + std::to_string(most) + "}");
}

Expression skipping_to(const Expression& end, const Expression& step) {
  const bool looks_ahead = end.binding == Binding::affixed && end.text.starts_with('&');
  const Expression stop = looks_ahead ? Expression{end.text.substr(1)} : end;
  const Expression skip = joined({affixed("!", stop, ""), step}, Binding::sequence);
  return joined({affixed("", skip, "*"), end}, Binding::sequence);
}

std::string shown(char32_t code, std::u32string_view special) {
  constexpr std::u32string_view controls = U"\n\r\t\\";
  if (const std::size_t known = controls.find(code); known != std::u32string_view::npos) {
    return {'\\', std::string_view("nrt\\")[known]};
  }
  const bool is_mark = (code >= 0x2013 && code <= 0x2026) || code == 0x2192;
  std::string text = special.find(code) == std::u32string_view::npos ? "" : "\\";
  if ((code >= ' ' && code < 0x7F) || is_mark || grammar::is_word_character(code)) {
    grammar::append_utf8(text, code);
    return text;
  }
  return (std::ostringstream() << "\\u" << std::hex << std::uppercase << std::setfill('0')
                               << std::setw(4) << static_cast<std::uint32_t>(code))
      .str();
}

Expression characters(bool admits, const std::u32string& codes) {
  std::string text;
  for (const char32_t code : codes) {
    text += shown(code, admits && codes.size() == 1 ? U"'" : U"]-^");
  }
  return {admits && codes.size() == 1 ? "'" + text + "'" : (admits ? "[" : "[^") + text + "]"};
}

/// The first and last of each range, and then perhaps one more character.
Expression character_ranges(const std::u32string& bounds) {
  std::string text;
  for (std::size_t at = 0; at < bounds.size(); at += 2) {
    text += shown(bounds[at], U"]-^");
    if (at + 1 < bounds.size() && bounds[at + 1] != bounds[at]) {
      text += "-" + shown(bounds[at + 1], U"]-^");
    }
  }
  return {"[" + text + "]"};
}

class Notation {
 public:
  std::map<std::string_view, std::string> definitions;

  template <class Rule>
  Expression of() {
    constexpr std::string_view name = grammar::detail::name_of<Rule>();
    if (name.empty()) {
      return body_of<Rule>();
    }
    if (!definitions.contains(name)) {
      definitions[name] = body_of<Rule>().text;
    }
    return {std::string(name)};
  }

 private:
  static constexpr auto found = core::result_on_found::success;

  /// clang does not see `opt<A, B>` as the `opt<seq<A, B>>` that it derives from.
  template <class Rule>
  Expression body_of() {
    if constexpr (requires(Rule* rule) { this->body(rule); }) {
      return body(static_cast<Rule*>(nullptr));
    } else {
      return body(static_cast<typename Rule::rule_t*>(nullptr));
    }
  }

  // A rule converts to the one of these that it derives from.
  // clang-format off
  template <class... R> Expression body(core::seq<R...>* /*rule*/) { return joined({of<R>()...}, Binding::sequence); }
  template <class... R> Expression body(core::sor<R...>* /*rule*/) { return joined({of<R>()...}, Binding::choice); }
  template <class R> Expression body(core::opt<R>* /*rule*/) { return affixed("", of<R>(), "?"); }
  template <class R> Expression body(core::star<R>* /*rule*/) { return affixed("", of<R>(), "*"); }
  template <class R> Expression body(core::plus<R>* /*rule*/) { return affixed("", of<R>(), "+"); }
  template <class R> Expression body(core::at<R>* /*rule*/) { return affixed("&", of<R>(), ""); }
  template <class R> Expression body(core::not_at<R>* /*rule*/) { return affixed("!", of<R>(), ""); }
  template <class R> Expression body(core::disable<R>* /*rule*/) { return of<R>(); }
  template <unsigned N, class R> Expression body(core::rep<N, R>* /*rule*/) { return repeated(of<R>(), N, N); }
  template <unsigned N, class R> Expression body(core::rep_opt<N, R>* /*rule*/) { return repeated(of<R>(), 0, N); }
  template <unsigned M, unsigned N, class R> Expression body(core::rep_min_max<M, N, R>* /*rule*/) { return repeated(of<R>(), M, N); }
  template <class End> Expression body(core::until<End>* /*rule*/) { return skipping_to(of<End>(), {"."}); }
  template <class End, class R> Expression body(core::until<End, R>* /*rule*/) { return skipping_to(of<End>(), of<R>()); }
  template <core::result_on_found F, class P, auto... C> static Expression body(core::one<F, P, C...>* /*rule*/) { return characters(F == found, {static_cast<char32_t>(C)...}); }
  template <class P, auto A, auto B> static Expression body(core::range<found, P, A, B>* /*rule*/) { return character_ranges({static_cast<char32_t>(A), static_cast<char32_t>(B)}); }
  template <class P, auto A, auto B, auto C, auto... D> static Expression body(core::ranges<P, A, B, C, D...>* /*rule*/) { return character_ranges({A, B, C, D...}); }
  template <char... C> static Expression body(core::string<C...>* /*rule*/) { return {as_literal(std::string{C...})}; }
  template <auto Word> static Expression body(grammar::rules::spelled<Word>* /*rule*/) { return {as_literal(Word.view())}; }
  static Expression body(tao::pegtl::any* /*rule*/) { return {"."}; }
  static Expression body(tao::pegtl::eof* /*rule*/) { return {"END"}; }
  static Expression body(grammar::detail::wide_letter* /*rule*/) { return {"WIDE_LETTER"}; }
  static Expression body(grammar::detail::mostly_squares* /*rule*/) { return {"MOSTLY_SQUARES"}; }
  // clang-format on
};

}  // namespace

std::map<std::string_view, std::string> definitions_of_rules() {
  Notation notation;
  [&]<class... Rules>(tao::pegtl::type_list<Rules...>) { (notation.of<Rules>(), ...); }(Roots{});
  return notation.definitions;
}

std::string as_literal(std::string_view text) {
  std::string literal;
  for (; !text.empty(); text.remove_prefix(grammar::first_character(text).size)) {
    literal += shown(grammar::first_character(text).code, U"\"");
  }
  return '"' + literal + '"';
}

}  // namespace skirmish::test
