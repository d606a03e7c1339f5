#pragma once

// The standard of proof of check and quiz.

#include <cstddef>
#include <optional>
#include <vector>

#include "search/assessment.hpp"

namespace skirmish::app {

/// A rule that has been shown to be broken.
struct ProvedBug {
  Rule rule = Rule::reading;
  std::optional<MistakeId> mistake;  ///< If one accounts for the wrong answers.
  MistakeSet given;                  ///< What was known when it was found.
  std::vector<Observation> proofs;   ///< The wrong replies that it gives.
};

/// What has been seen of a solver, and what has been concluded. Each proved bug is taken as given
/// in looking for the next.
class Conclusions {
 public:
  explicit Conclusions(Predictor& predictor) : predictor_(&predictor) {}

  /// It replaces an earlier observation of the same probe.
  void observe(const Observation& seen);
  /// Takes a mistake as given that was found by other means.
  void assume(MistakeId mistake) { mistakes_ = predictor_->with(mistakes_, mistake); }

  /// Of the first so many parts. Part 1 alone says more about itself where part 2 is mostly wrong.
  [[nodiscard]] Assessment assessment(std::size_t parts = 2) const;
  /// Whether more probes could hardly change the first suspect.
  [[nodiscard]] bool is_settled(const Assessment& assessment) const;
  /// Records the first suspect as a bug if it is proved, and says whether it was.
  bool conclude(const Assessment& assessment);

  [[nodiscard]] const MistakeSet& mistakes() const { return mistakes_; }
  /// Those that no later one has replaced, in the order found. A rule that has a mistake is not
  /// named again for what that mistake leaves over.
  [[nodiscard]] std::vector<ProvedBug> proved_bugs() const;
  /// Whether a rule is broken in a way that no mistake follows, so that some wrong answers to this
  /// part will never be accounted for.
  [[nodiscard]] bool has_unknown_bug(std::size_t part = 1) const {
    return first_part_of_unknown_bug_ <= part;
  }
  /// Whether the mistake is right about nearly every observation in which it matters.
  [[nodiscard]] bool is_exact(MistakeId mistake) const;
  /// The other mistakes that would account for as many answers in its place.
  [[nodiscard]] std::vector<MistakeId> rivals_of(MistakeId mistake) const;

 private:
  [[nodiscard]] std::size_t explained(const Observation& seen, const MistakeSet& mistakes) const {
    return parts_explained(*predictor_, seen, mistakes);
  }
  /// In parts, over all open observations.
  [[nodiscard]] bool explains_as_much(const MistakeSet& instead) const;
  [[nodiscard]] std::size_t first_part_of(const ProvedBug& bug) const;
  /// One number for every input, such as 0, has more causes than the rules that can give it.
  [[nodiscard]] bool has_varied_proofs(const ProvedBug& bug) const;
  [[nodiscard]] std::optional<ProvedBug> proved_mistake(const Assessment& assessment) const;
  [[nodiscard]] std::optional<ProvedBug> proved_rule(const Assessment& assessment) const;
  void drop_idle_mistakes();

  Predictor* predictor_;
  std::vector<Observation> open_;    ///< All but those that prove an unknown bug.
  std::vector<Observation> closed_;  ///< Those.
  MistakeSet mistakes_;
  std::vector<ProvedBug> proved_;
  std::size_t first_part_of_unknown_bug_ = 2;
};

}  // namespace skirmish::app
