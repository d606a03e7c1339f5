#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "locator/inference.hpp"

namespace skirmish::app {

/// A rule that has been shown to be broken.
struct Conviction {
  Rule rule = Rule::reading;
  std::optional<std::size_t> habit;  ///< If one accounts for the wrong answers.
  Habits given;                      ///< What was known when it was found.
  std::vector<Observation> proofs;   ///< The wrong replies that it gives.
};

/// What has been seen of a solver, and what has been concluded. Each conviction is taken as given
/// in looking for the next.
class Dossier {
 public:
  explicit Dossier(Oracle& oracle) : oracle_(&oracle) {}

  void observe(const Observation& seen) { open_.push_back(seen); }

  [[nodiscard]] Assessment assessment() const;
  /// Whether more probes could hardly change the first case.
  [[nodiscard]] bool is_settled(const Assessment& assessment) const;
  /// Records the first case as a conviction if it is strong enough, and says whether it was.
  bool convict(const Assessment& assessment);

  [[nodiscard]] const Habits& habits() const { return habits_; }
  /// Those that no later one has replaced, in the order found. A rule that has a habit is not also
  /// convicted for what that habit leaves over.
  [[nodiscard]] std::vector<Conviction> standing_convictions() const;
  /// Whether a rule is broken in a way that no habit follows, so that some wrong answers will
  /// never be accounted for.
  [[nodiscard]] bool has_loose_end() const { return has_loose_end_; }
  /// Whether the habit is right about nearly every observation in which it matters.
  [[nodiscard]] bool is_exact(std::size_t habit) const;

 private:
  [[nodiscard]] std::size_t misfits(const Habits& habits) const;
  [[nodiscard]] std::optional<Conviction> by_habit(const Assessment& assessment) const;
  [[nodiscard]] std::optional<Conviction> by_lapses(const Assessment& assessment) const;
  void drop_idle_habits();

  Oracle* oracle_;
  std::vector<Observation> open_;    ///< All but those that a loose end accounts for.
  std::vector<Observation> closed_;  ///< Those.
  Habits habits_;
  std::vector<Conviction> convictions_;
  bool has_loose_end_ = false;
};

}  // namespace skirmish::app
