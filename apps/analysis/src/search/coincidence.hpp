#pragma once

#include <array>
#include <span>
#include <vector>

#include "search/catalogue.hpp"
#include "search/prediction.hpp"
#include "skirmish/evidence.hpp"

namespace skirmish::app {

/// How often a bug that is in no table lands on a solver's answers to one input. The rows of the
/// table stand in for such bugs.
class Coincidence {
 public:
  /// `replies_of_rows` has what each row alone answers, where that is known.
  Coincidence(const Catalogue& catalogue, std::span<const Replies> replies_of_rows,
              const Replies& given, const std::array<Number, 2>& right);

  /// For a bug that breaks none of these rules.
  [[nodiscard]] double outside(std::span<const Rule> rules) const;

 private:
  struct Part {
    std::vector<Rule> matching;  ///< The rule of each row that gives the answer,
    double rows = 1;             ///< out of so many.
    double least = 0;            ///< The probability if there is none.
  };

  std::vector<Part> parts_;
};

}  // namespace skirmish::app
