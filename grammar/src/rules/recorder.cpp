#include "rules/recorder.hpp"

#include <algorithm>
#include <exception>
#include <string>

#include "skirmish/rules/lexer.hpp"
#include "source/findings.hpp"
#include "source/unicode.hpp"

namespace skirmish::grammar {
namespace {

/// The word, number or character that stands at the start.
Span first_piece(Span text) {
  using Piece = tao::pegtl::plus<tao::pegtl::sor<rules::word_tail, rules::invisible>>;
  return match<Piece>(text).value_or(text.substr(0, first_grapheme_size(text)));
}

std::string describe(Span piece) {
  if (piece.empty()) {
    return "the end of the input";
  }
  return piece.front() == '\r' || piece.front() == '\n' ? "the end of the line" : cited(piece);
}

std::string alternatives(const std::vector<const NamedRule*>& rules) {
  std::string text;
  for (const NamedRule* const& rule : rules) {
    const std::string_view separator = &rule == &rules.back() ? " or " : ", ";
    text += text.empty() ? "" : separator;
    text += what_it_matches(*rule);
  }
  return text;
}

struct GivenUp : std::exception {};

}  // namespace

bool detail::run_named(const NamedRule& rule, Recorder& recorder) {
  if (recorder.is_looking_ahead_ || (rule.role == Role::part && !recorder.frames_.empty())) {
    return run_unnamed(rule.matcher, recorder);
  }
  recorder.enter(rule, recorder.input_.current());
  const bool matched = rule.matcher(recorder.input_, recorder);
  recorder.leave(matched, recorder.input_.current());
  return matched;
}

bool detail::run_unnamed(Matcher matcher, Recorder& recorder) {
  const std::size_t nodes = recorder.tree_.size();
  const bool matched = matcher(recorder.input_, recorder);
  if (!matched) {
    recorder.tree_.resize(nodes);
  }
  return matched;
}

bool detail::look_ahead(Matcher matcher, Recorder& recorder) {
  const bool was_looking_ahead = std::exchange(recorder.is_looking_ahead_, true);
  const bool matched = matcher(recorder.input_, recorder);
  recorder.is_looking_ahead_ = was_looking_ahead;
  return matched;
}

void detail::give_up() { throw GivenUp(); }

bool Recorder::run(const NamedRule& rule) {
  try {
    return run_named(rule, *this);
  } catch (const GivenUp&) {
    return false;
  }
}

bool Recorder::is_at_end() const {
  const Span rest(input_.current(), input_.end());
  return rest.empty() || rest == "\n" || rest == "\r\n";
}

void Recorder::enter(const NamedRule& rule, const char* at) {
  Frame frame = {&rule, at, tree_.size(), false, {}, {}};
  if (!frames_.empty()) {
    const Frame& parent = frames_.back();
    frame.hidden = parent.hidden || is_token(*parent.rule) || is_layout(*parent.rule);
    frame.topic = parent.topic;
  }
  frame.topic = rule.role == Role::topic ? rule.matches : frame.topic;
  if (keep_tree_ && !frame.hidden && (!is_layout(rule) || frames_.empty())) {
    tree_.push_back({&rule, frames_.size(), {}});
  }
  frames_.push_back(frame);
}

void Recorder::leave(bool matched, const char* at) {
  const Frame frame = frames_.back();
  frames_.pop_back();
  if (!matched) {
    tree_.resize(frame.first_node);
    note_failure(frame);
    return;
  }
  const bool ends_in_layout =
      frame.trailing_layout.data() != nullptr && end_of(frame.trailing_layout).data() == at;
  const char* text_end = ends_in_layout ? frame.trailing_layout.data() : at;
  text_end = is_layout(*frame.rule) && !frames_.empty() ? frame.begin : text_end;
  matched_text_ = Span(frame.begin, text_end);
  if (!frames_.empty() && at != frame.begin) {
    frames_.back().trailing_layout = Span(text_end, at);
  }
  if (text_end == frame.begin && !frames_.empty()) {
    tree_.resize(frame.first_node);
  } else if (frame.first_node < tree_.size()) {
    tree_[frame.first_node].text = matched_text_;
  }
}

void Recorder::note_failure(const Frame& frame) {
  const bool is_expected =
      is_token(*frame.rule) && (frame.rule->role != Role::tolerated || frames_.empty());
  if (frame.hidden || !is_expected || frame.begin < furthest_) {
    return;
  }
  if (frame.begin > furthest_) {
    furthest_ = frame.begin;
    expected_.clear();
  }
  topic_ = frame.topic;
  if (std::ranges::find(expected_, frame.rule) == expected_.end()) {
    expected_.push_back(frame.rule);
  }
}

std::pair<Span, Diagnostic> Recorder::explain_stop() const {
  const char* const reached = input_.current();
  const bool knows_more = !expected_.empty() && furthest_ >= reached;
  const Span piece = first_piece(Span(knows_more ? furthest_ : reached, input_.end()));
  Diagnostic stop = {.code = "syntax", .found = describe(piece)};
  if (!knows_more) {
    stop.message = "did not expect " + stop.found;
    return {piece, stop};
  }
  std::vector<std::string_view> spellings;
  spellings.reserve(expected_.size());
  for (const NamedRule* rule : expected_) {
    spellings.push_back(rule->is_spelled ? rule->matches : "");
  }
  stop.reading = topic_;
  stop.expected = alternatives(expected_);
  stop.message = "expected " + stop.expected + ", found " + stop.found;
  stop.suggestion = suggest(piece, spellings);
  return {piece, stop};
}

std::pair<Span, Diagnostic> why_not(const NamedRule& rule, Span text) {
  Recorder recorder(text, false);
  recorder.run(rule);
  return recorder.explain_stop();
}

}  // namespace skirmish::grammar
