#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "skirmish/cave/model.hpp"
#include "source/findings.hpp"
#include "source/source.hpp"

namespace skirmish::grammar {

/// Hears what the cave's rules match, and makes a model of it.
class CaveBuilder {
 public:
  CaveBuilder(Span body, Source& source) : body_(body), source_(&source) {}

  void on_line(Span line);
  void on_squares(Span squares);
  void on_health(Span health);
  void on_row(Span text);
  void on_round_count(Span count) { round_count_ = count; }
  void on_heading(Span heading);
  void on_bad_row(Span line);
  void on_bad_heading(Span line);
  void on_prose(Span line);

  [[nodiscard]] cave::Model finish();

 private:
  struct Row {
    Span squares;
    std::size_t length = 0;
    std::size_t line = 0;
    bool is_all_wall = false;
    bool lacks_health = false;  ///< It has units, but no list of hit points.
  };

  void begin_row(Span text);
  void apply_health(std::size_t first_unit);
  void skip_text(bool before_map);
  void wall_in_a_nook();
  void check_lengths();
  void check_single_puzzle();
  [[nodiscard]] bool follows_a_gap(std::size_t row) const;

  Span body_;
  Source* source_;
  cave::Model model_;
  std::vector<Row> rows_;
  std::size_t line_ = 0;
  Span squares_;
  std::vector<Span> healths_;
  bool has_health_ = false;
  bool has_heading_ = false;
  bool has_begun_ = false;
  std::optional<Span> round_count_;
  SkippedText prose_;
};

}  // namespace skirmish::grammar
