#pragma once

#include <array>
#include <optional>
#include <vector>

#include "armies/checks.hpp"
#include "skirmish/armies/model.hpp"
#include "source/findings.hpp"
#include "source/source.hpp"

namespace skirmish::grammar {

/// Hears what the armies' rules match, and makes a model of it. A rule may match inside one that
/// then fails, so nothing counts until a whole group or heading has.
class ArmiesBuilder {
 public:
  ArmiesBuilder(Span body, Source& source) : body_(body), source_(&source), muster_(source) {}

  void on_number(Span number) { number_ = number; }
  void on_word(Span word) { word_ = word; }
  void on_unit_count(Span /*text*/) { draft_ = {.units = number_}; }
  void on_hit_points(Span /*text*/) { draft_.hit_points = number_; }
  void on_damage(Span /*text*/) { draft_.damage = number_; }
  void on_listed_type(Span text);
  void on_weaknesses(Span /*text*/) { draft_.spans.weak_to = std::exchange(draft_.listed, {}); }
  void on_immunities(Span /*text*/) { draft_.spans.immune_to = std::exchange(draft_.listed, {}); }
  void on_group(Span text);
  void on_heading(Span text);
  void on_bad_group(Span text);
  void on_line(Span line) { line_ = line; }
  void on_prose(Span text);

  [[nodiscard]] armies::Model finish();

 private:
  struct Draft {
    Span units = {};
    Span hit_points = {};
    Span damage = {};
    std::vector<Span> listed = {};
    GroupSpans spans = {};
  };
  struct Army {
    std::optional<Span> heading;
    bool has_entries = false;
  };

  Army& army(armies::Side side) { return armies_.at(static_cast<std::size_t>(side)); }
  void begin_entry(Span text);
  void report_syntax(Span text);
  void report_stray_text();

  Span body_;
  Source* source_;
  Muster muster_;
  Span number_;
  Span word_;
  Span line_;
  Draft draft_;
  std::optional<armies::Side> side_;
  std::array<Army, 2> armies_;
  SkippedText prose_;
  bool lost_heading_ = false;
};

}  // namespace skirmish::grammar
