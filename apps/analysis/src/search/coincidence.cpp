#include "search/coincidence.hpp"

#include <algorithm>
#include <cstddef>

namespace skirmish::app {
namespace {

/// Any solver may be too slow to be told from one that hangs.
constexpr double merely_slow = 0.05;

struct RowReply {
  Rule rule;
  Reply reply;
};

/// How often two rows of different rules come to the same wrong number.
double collision_rate(std::span<const RowReply> wrong) {
  // Until the rows say otherwise, one pair in so many.
  double pairs = 300;
  double collisions = 1;
  for (std::size_t second = 0; second < wrong.size(); ++second) {
    for (const RowReply& first : wrong.first(second)) {
      if (first.rule != wrong[second].rule && first.reply != hang) {
        pairs += 1;
        collisions += first.reply == wrong[second].reply ? 1 : 0;
      }
    }
  }
  return collisions / pairs;
}

}  // namespace

Coincidence::Coincidence(const Catalogue& catalogue, std::span<const Replies> replies_of_rows,
                         const Replies& given, const std::array<Number, 2>& right) {
  const std::size_t parts_heard = given[0] == hang ? 1 : 2;
  for (std::size_t part = 0; part < parts_heard; ++part) {
    if (!given.at(part)) {
      continue;
    }
    const bool is_right = given.at(part) == Reply(right.at(part));
    Part& found = parts_.emplace_back();
    std::vector<RowReply> counted;  // A wrong answer is set against the wrong ones alone.
    for (MistakeId row = 0; row < replies_of_rows.size(); ++row) {
      const std::optional<Reply>& reply = replies_of_rows[row].at(part);
      if (reply && (is_right || reply != Reply(right.at(part)))) {
        counted.push_back({catalogue[row].rule, *reply});
      }
      if (reply == given.at(part)) {
        found.matching.push_back(catalogue[row].rule);
      }
    }
    found.rows += static_cast<double>(counted.size());
    if (is_right) {
      found.least = 1 / found.rows;
    } else {
      found.least = given.at(part) == hang ? merely_slow : collision_rate(counted);
    }
  }
}

double Coincidence::outside(std::span<const Rule> rules) const {
  double probability = 1;
  for (const Part& part : parts_) {
    const auto matching = std::ranges::count_if(
        part.matching, [&](Rule rule) { return std::ranges::count(rules, rule) == 0; });
    probability *= part.least + (static_cast<double>(matching) / part.rows);
  }
  return probability;
}

}  // namespace skirmish::app
