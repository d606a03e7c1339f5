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

  /// It replaces an earlier observation of the same probe.
  void observe(const Observation& seen);
  /// Takes a habit as given that was found by other means.
  void assume(std::size_t habit) { habits_ = oracle_->with(habits_, habit); }

  /// Of the first so many parts. Part 1 alone says more about itself where part 2 is mostly wrong.
  [[nodiscard]] Assessment assessment(std::size_t parts = 2) const;
  /// Whether more probes could hardly change the first case.
  [[nodiscard]] bool is_settled(const Assessment& assessment) const;
  /// Records the first case as a conviction if it is strong enough, and says whether it was.
  bool convict(const Assessment& assessment);

  [[nodiscard]] const Habits& habits() const { return habits_; }
  /// Those that no later one has replaced, in the order found. A rule that has a habit is not also
  /// convicted for what that habit leaves over.
  [[nodiscard]] std::vector<Conviction> standing_convictions() const;
  /// Whether a rule is broken in a way that no habit follows, so that some wrong answers to this
  /// part will never be accounted for.
  [[nodiscard]] bool has_loose_end(std::size_t part = 1) const { return loose_part_ <= part; }
  /// Whether the habit is right about nearly every observation in which it matters.
  [[nodiscard]] bool is_exact(std::size_t habit) const;
  /// The other habits that would account for as many answers in its place.
  [[nodiscard]] std::vector<std::size_t> rivals_of(std::size_t habit) const;

 private:
  /// The parts that are unexplained, or come after one that is.
  [[nodiscard]] std::size_t misfits(const Habits& habits) const;
  [[nodiscard]] std::size_t first_part_of(const Conviction& conviction) const;
  /// One number for every input, such as 0, has more causes than the rules that can give it.
  [[nodiscard]] bool has_varied_proofs(const Conviction& conviction) const;
  [[nodiscard]] std::optional<Conviction> by_habit(const Assessment& assessment) const;
  [[nodiscard]] std::optional<Conviction> by_lapses(const Assessment& assessment) const;
  void drop_idle_habits();

  Oracle* oracle_;
  std::vector<Observation> open_;    ///< All but those that a loose end accounts for.
  std::vector<Observation> closed_;  ///< Those.
  Habits habits_;
  std::vector<Conviction> convictions_;
  std::size_t loose_part_ = 2;
};

}  // namespace skirmish::app
