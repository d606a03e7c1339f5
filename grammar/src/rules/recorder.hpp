#pragma once

// Watches the named rules at work: builds the tree of those that matched, and keeps the furthest
// point at which a token failed, which is where a text that does not match has gone wrong.

#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "rules/catalogue.hpp"
#include "rules/matching.hpp"

namespace skirmish::grammar {

class detail::Recorder {
 public:
  struct Match {
    const NamedRule* rule = nullptr;
    std::size_t depth = 0;
    Span text;  ///< Without the layout at its end.
  };

  Recorder(Span text, bool keep_tree)
      : input_(input_of(text)), furthest_(text.data()), keep_tree_(keep_tree) {}

  /// Runs the outermost rule.
  bool run(const NamedRule& rule);

  [[nodiscard]] const std::vector<Match>& tree() const { return tree_; }
  /// What the rule matched, without the layout at its end.
  [[nodiscard]] Span matched_text() const { return matched_text_; }
  /// All that has been read.
  [[nodiscard]] Span read_text() const { return {input_.begin(), input_.current()}; }
  /// Whether no more than a final line break is left.
  [[nodiscard]] bool is_at_end() const;

  /// Why the rule went no further, and where.
  [[nodiscard]] std::pair<Span, Diagnostic> explain_stop() const;

 private:
  friend bool run_named(const NamedRule& rule, Recorder& recorder);
  friend bool run_unnamed(Matcher matcher, Recorder& recorder);
  friend bool look_ahead(Matcher matcher, Recorder& recorder);

  struct Frame {
    const NamedRule* rule = nullptr;
    const char* begin = nullptr;
    std::size_t first_node = 0;
    bool hidden = false;  ///< Inside a token or layout.
    std::string_view topic;
    Span trailing_layout;
  };

  void enter(const NamedRule& rule, const char* at);
  void leave(bool matched, const char* at);
  void note_failure(const Frame& frame);

  Input input_;
  std::vector<Frame> frames_;
  std::vector<Match> tree_;
  Span matched_text_;
  const char* furthest_;
  std::vector<const NamedRule*> expected_;
  std::string_view topic_;
  bool keep_tree_;
  bool is_looking_ahead_ = false;
};

using detail::Recorder;

/// Where and why a rule stops in `text`.
[[nodiscard]] std::pair<Span, Diagnostic> why_not(const NamedRule& rule, Span text);

}  // namespace skirmish::grammar
