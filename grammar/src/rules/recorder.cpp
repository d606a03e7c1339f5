#include "rules/recorder.hpp"

#include <algorithm>
#include <string>

#include "rules/lexer.hpp"
#include "source/findings.hpp"
#include "source/unicode.hpp"

namespace skirmish::grammar {
namespace {

/// The word, number or character that stands at the start.
Span first_piece(Span text) {
  using Piece = tao::pegtl::plus<tao::pegtl::sor<rules::word_tail, rules::invisible>>;
  Input in = input_of(text);
  return tao::pegtl::parse<Piece>(in) ? Span(text.data(), in.current())
                                      : text.substr(0, first_grapheme_size(text));
}

std::string describe(Span piece) {
  if (piece.empty()) {
    return "the end of the input";
  }
  return piece.front() == '\r' || piece.front() == '\n' ? "the end of the line" : quoted(piece);
}

std::string alternatives(const std::vector<const RuleInfo*>& rules) {
  std::string text;
  for (const RuleInfo* const& rule : rules) {
    const std::string_view separator = &rule == &rules.back() ? " or " : ", ";
    text += text.empty() ? "" : separator;
    text += rule->spelling.empty() ? std::string(rule->description) : quoted(rule->spelling);
  }
  return text;
}

}  // namespace

void Recorder::enter(const RuleInfo& rule, const char* at) {
  Frame frame = {&rule, at, tree_.size(), false, rule.topic, {}};
  if (!frames_.empty()) {
    const Frame& parent = frames_.back();
    frame.hidden = parent.hidden || parent.rule->is_token() || parent.rule->is_layout;
    frame.topic = rule.topic.empty() ? parent.topic : rule.topic;
  }
  if (keep_tree_ && !frame.hidden && (!rule.is_layout || frames_.empty())) {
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
  text_end = frame.rule->is_layout && !frames_.empty() ? frame.begin : text_end;
  if (!frames_.empty() && at != frame.begin) {
    frames_.back().trailing_layout = Span(text_end, at);
  }
  if (text_end == frame.begin && !frames_.empty()) {
    tree_.resize(frame.first_node);
  } else if (frame.first_node < tree_.size()) {
    tree_[frame.first_node].text = Span(frame.begin, text_end);
  }
}

void Recorder::note_failure(const Frame& frame) {
  const bool is_expected = frame.rule->is_token() && (!frame.rule->is_tolerated || frames_.empty());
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

std::pair<Span, Diagnostic> Recorder::explain_stop(const char* reached) const {
  const bool knows_more = !expected_.empty() && furthest_ >= reached;
  const Span piece = first_piece(Span(knows_more ? furthest_ : reached, end_of(text_).data()));
  Diagnostic stop = {.code = "syntax", .found = describe(piece)};
  if (!knows_more) {
    stop.message = "did not expect " + stop.found;
    return {piece, stop};
  }
  std::vector<std::string_view> spellings;
  spellings.reserve(expected_.size());
  for (const RuleInfo* rule : expected_) {
    spellings.push_back(rule->spelling);
  }
  stop.reading = topic_;
  stop.expected = alternatives(expected_);
  stop.message = "expected " + stop.expected + ", found " + stop.found;
  stop.suggestion = suggest(piece, spellings);
  return {piece, stop};
}

}  // namespace skirmish::grammar
