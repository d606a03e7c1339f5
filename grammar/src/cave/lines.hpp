#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cave/checks.hpp"
#include "skirmish/fragment.hpp"

namespace skirmish::grammar {

[[nodiscard]] Diagnostic health_mismatch(std::string expected, std::string found);

/// Hears the tokens of a row or a heading. A rule may match inside one that then fails, so it only
/// notes where things stand, and judges them when a value is asked for.
class LineBuilder {
 public:
  explicit LineBuilder(Source& source) : source_(&source) {}

  void on_number(Span number) { number_ = number; }
  void on_squares(Span squares) { squares_ = squares; }
  void on_unit_letter(Span letter) { side_ = side_of(letter.front()); }
  void on_health(Span text);
  void on_round_count(Span count) { round_count_ = count; }
  void forget_line();

  [[nodiscard]] Health health() const { return healths().front(); }
  [[nodiscard]] std::vector<Health> healths() const;
  [[nodiscard]] Row row() const;
  [[nodiscard]] std::int64_t rounds() const;

  [[nodiscard]] Span squares_text() const { return squares_; }
  [[nodiscard]] bool lists_health() const { return !listed_.empty(); }

 private:
  struct Listed {
    Span text;
    cave::Side side = cave::Side::elves;
    Span hit_points;
  };

  void apply_health(std::vector<cave::Unit>& units) const;

  Source* source_;
  Span number_;
  Span squares_;
  Span round_count_;
  cave::Side side_ = cave::Side::elves;
  std::vector<Listed> listed_;
};

}  // namespace skirmish::grammar
