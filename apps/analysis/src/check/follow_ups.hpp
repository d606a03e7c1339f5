#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "check/investigation.hpp"

namespace skirmish::app {

/// Runs a solver that has failed on further inputs, to find out why.
template <Battle Game>
class FollowUps {
 public:
  explicit FollowUps(Investigation<Game>& known) : known_(&known) {}

  void explain_failures();
  /// Records a run that came after the suite, and follows it up if it shows something new.
  void look_into(std::size_t probe);
  /// Only so many failures of each part are followed up, until more are allowed.
  [[nodiscard]] bool can_look_into_more(std::size_t part) const;
  void allow_more() { looked_into_ = {}; }
  void test_rivals();
  /// Makes the failure that will be shown as small as it can be, and makes sure of it.
  void settle_unexplained_failures();

 private:
  using Model = typename Game::Model;

  void explain_failures_in(std::size_t parts);
  [[nodiscard]] std::optional<std::size_t> next_follow_up(const Assessment& assessment);
  /// Runs the solver on new inputs that it would answer otherwise if it had this mistake beside
  /// those given: the mistake's own example, and then random ones.
  void test_for(std::size_t mistake, const MistakeSet& given, int inputs);
  std::size_t shrink(std::size_t probe);

  Investigation<Game>* known_;
  RunHistory<Game>* history_ = &known_->history;
  Predictions<Game>* predictions_ = &known_->predictions;
  Conclusions* conclusions_ = &known_->conclusions;
  std::array<int, 2> looked_into_ = {};  ///< By part.
};

extern template class FollowUps<cave::Game>;
extern template class FollowUps<armies::Game>;

}  // namespace skirmish::app
