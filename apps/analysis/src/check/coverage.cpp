#include "check/coverage.hpp"

#include <algorithm>

namespace skirmish::app {

bool Coverage::is_foretold(const Observation& seen, std::size_t part) const {
  const Number number = seen.replies.at(part).value_or(hang).number;
  return number && number == oracle_->answer(seen.probe, *given_, part);
}

bool Coverage::shows(std::size_t probe, std::size_t habit, std::size_t part) const {
  const Number usual = oracle_->answer(probe, *given_, part);
  return usual && usual != oracle_->answer(probe, oracle_->with(*given_, habit), part);
}

/// Part 1 comes first each time, since it is far cheaper to work out.
std::optional<std::size_t> Coverage::missing_test(std::size_t habit,
                                                  std::span<const Observation> observations,
                                                  std::size_t parts) const {
  for (std::size_t part = 0; part < parts; ++part) {
    if (std::ranges::any_of(observations, [&](const Observation& seen) {
          return is_foretold(seen, part) && shows(seen.probe, habit, part);
        })) {
      return std::nullopt;
    }
  }
  for (const std::size_t part : {0U, 1U}) {
    const auto test = std::ranges::find_if(
        probes_, [&](std::size_t probe) { return parts_.at(part) && shows(probe, habit, part); });
    if (test != probes_.end()) {
      return *test;
    }
  }
  return std::nullopt;
}

bool Coverage::bears_out(Rule rule, std::span<const Observation> observations,
                         std::size_t parts) const {
  const auto is_decisive = [&](const Observation& seen, std::size_t part) {
    return part < parts && is_foretold(seen, part) &&
           std::ranges::any_of(
               oracle_->lapses(seen.probe, {}, part, quick_samples),
               [&](const LapseResults& each) {
                 return each.situation.rule == rule && !each.answers.empty();
               });
  };
  int inputs_needed = 3;
  for (const Observation& seen : observations) {
    if (inputs_needed > 0 && (is_decisive(seen, 0) || is_decisive(seen, 1))) {
      --inputs_needed;
    }
  }
  for (std::size_t habit = 0; inputs_needed == 0 && habit < oracle_->habits().size(); ++habit) {
    if (oracle_->habits()[habit].rule == rule && missing_test(habit, observations, parts)) {
      return false;
    }
  }
  return inputs_needed == 0;
}

}  // namespace skirmish::app
