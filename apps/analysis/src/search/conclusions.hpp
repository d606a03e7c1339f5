#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "search/assessment.hpp"

namespace skirmish::app {

/// A rule that has been shown to be broken.
struct ProvedBug {
  Rule rule = Rule::reading;
  std::optional<std::size_t> mistake;  ///< If one accounts for the wrong answers.
  MistakeSet given;                    ///< What was known when it was found.
  std::vector<Observation> proofs;     ///< The wrong replies that it gives.
};

/// What has been seen of a solver, and what has been concluded. Each bug is taken as given
/// in looking for the next.
class Conclusions {
 public:
  explicit Conclusions(Predictor& predictor) : predictor_(&predictor) {}

  /// It replaces an earlier observation of the same probe.
  void observe(const Observation& seen);
  /// Takes a mistake as given that was found by other means.
  void assume(std::size_t mistake) { mistakes_ = predictor_->with(mistakes_, mistake); }

  /// Of the first so many parts. Part 1 alone says more about itself where part 2 is mostly wrong.
  [[nodiscard]] Assessment assessment(std::size_t parts = 2) const;
  /// Whether more probes could hardly change the first case.
  [[nodiscard]] bool is_settled(const Assessment& assessment) const;
  /// Records the first case as a bug if it is strong enough, and says whether it was.
  bool conclude(const Assessment& assessment);

  [[nodiscard]] const MistakeSet& mistakes() const { return mistakes_; }
  /// Those that no later one has replaced, in the order found. A rule that has a mistake is not
  /// also convicted for what that mistake leaves over.
  [[nodiscard]] std::vector<ProvedBug> proved_bugs() const;
  /// Whether a rule is broken in a way that no mistake follows, so that some wrong answers to this
  /// part will never be accounted for.
  [[nodiscard]] bool has_unknown_bug(std::size_t part = 1) const { return loose_part_ <= part; }
  /// Whether the mistake is right about nearly every observation in which it matters.
  [[nodiscard]] bool is_exact(std::size_t mistake) const;
  /// The other mistakes that would account for as many answers in its place.
  [[nodiscard]] std::vector<std::size_t> rivals_of(std::size_t mistake) const;

 private:
  /// The parts that are unexplained, or come after one that is.
  [[nodiscard]] std::size_t misfits(const MistakeSet& mistakes) const;
  [[nodiscard]] std::size_t first_part_of(const ProvedBug& bug) const;
  /// One number for every input, such as 0, has more causes than the rules that can give it.
  [[nodiscard]] bool has_varied_proofs(const ProvedBug& bug) const;
  [[nodiscard]] std::optional<ProvedBug> by_mistake(const Assessment& assessment) const;
  [[nodiscard]] std::optional<ProvedBug> by_one_offs(const Assessment& assessment) const;
  void drop_idle_mistakes();

  Predictor* predictor_;
  std::vector<Observation> open_;    ///< All but those that a loose end accounts for.
  std::vector<Observation> closed_;  ///< Those.
  MistakeSet mistakes_;
  std::vector<ProvedBug> proved_;
  std::size_t loose_part_ = 2;
};

}  // namespace skirmish::app
