#pragma once

// Watches the named rules at work: builds the tree of those that matched, and keeps the furthest
// point at which a token failed, which is where a text that does not match has gone wrong.

#include <cstddef>
#include <string_view>
#include <vector>

#include "source/source.hpp"

namespace skirmish::grammar {

struct RuleInfo {
  std::string_view name;
  std::string_view spelling;
  std::string_view description;
  std::string_view topic;
  bool is_layout = false;
  bool is_tolerated = false;

  [[nodiscard]] bool is_token() const { return !spelling.empty() || !description.empty(); }
};

class Recorder {
 public:
  struct Match {
    const RuleInfo* rule = nullptr;
    std::size_t depth = 0;
    Span text;  ///< Without the layout at its end.
  };

  Recorder(Span text, bool keep_tree)
      : text_(text), furthest_(text.data()), keep_tree_(keep_tree) {}

  void enter(const RuleInfo& rule, const char* at);
  void leave(bool matched, const char* at);

  [[nodiscard]] const std::vector<Match>& tree() const { return tree_; }

  /// Why the rule went no further, and where. `reached` is the end of what it matched.
  [[nodiscard]] std::pair<Span, Diagnostic> explain_stop(const char* reached) const;

 private:
  struct Frame {
    const RuleInfo* rule = nullptr;
    const char* begin = nullptr;
    std::size_t first_node = 0;
    bool hidden = false;  ///< Inside a token or layout.
    std::string_view topic;
    Span trailing_layout;
  };

  void note_failure(const Frame& frame);

  Span text_;
  std::vector<Frame> frames_;
  std::vector<Match> tree_;
  const char* furthest_;
  std::vector<const RuleInfo*> expected_;
  std::string_view topic_;
  bool keep_tree_;
};

}  // namespace skirmish::grammar
