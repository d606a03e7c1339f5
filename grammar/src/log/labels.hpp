#pragma once

#include <utility>

#include "rules/matching.hpp"
#include "skirmish/internal/log.hpp"
#include "skirmish/rules/log.hpp"
#include "source/findings.hpp"

namespace skirmish::grammar {

/// Keeps the labels met since the last snapshot. Both games' log readers derive from it.
class LabelReader {
 public:
  void on_line_break(Span /*text*/) { ++line_; }
  void on_round(Span digits) {
    labels_.round = std::min(value_of_digits(digits), armies::max_rounds);
  }
  void on_start(Span /*text*/) {
    labels_.is_start = true;
    labels_.round.reset();
  }
  void on_advantage(Span digits) { labels_.advantage = value_of_digits(digits); }

 protected:
  [[nodiscard]] Labels take_labels() {
    labels_.line = line_;
    return std::exchange(labels_, {});
  }
  [[nodiscard]] bool has_round_label() const { return labels_.round.has_value(); }

 private:
  Labels labels_;
  std::size_t line_ = 1;
};

// clang-format off
template <class Rule> struct ReadLabels : tao::pegtl::nothing<Rule> {};
template <> struct ReadLabels<rules::line_break> : Call<&LabelReader::on_line_break> {};
template <> struct ReadLabels<rules::logged_round> : Call<&LabelReader::on_round> {};
template <> struct ReadLabels<rules::start_label> : Call<&LabelReader::on_start> {};
template <> struct ReadLabels<rules::logged_advantage> : Call<&LabelReader::on_advantage> {};
// clang-format on

}  // namespace skirmish::grammar
