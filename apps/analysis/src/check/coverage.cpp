#include "check/coverage.hpp"

#include <algorithm>

namespace skirmish::app {

bool Coverage::is_foretold(const Observation& seen, std::size_t part) const {
  const Number number = seen.replies.at(part).value_or(hang).number;
  return number && number == oracle_->answer(seen.probe, *given_, part);
}

bool Coverage::shows(std::size_t probe, std::size_t habit, const Habits& given,
                     std::size_t part) const {
  const Number usual = oracle_->answer(probe, given, part);
  return usual && usual != oracle_->answer(probe, oracle_->with(given, habit), part);
}

// These two try all of part 1 first, since it is far cheaper to work out.

bool Coverage::rules_out(std::size_t habit, std::span<const Observation> observations,
                         std::size_t parts) const {
  for (std::size_t part = 0; part < parts; ++part) {
    if (std::ranges::any_of(observations, [&](const Observation& seen) {
          return is_foretold(seen, part) && shows(seen.probe, habit, *given_, part);
        })) {
      return true;
    }
  }
  return false;
}

std::optional<std::size_t> Coverage::probe_showing(std::size_t habit, const Habits& given) const {
  for (const std::size_t part : {0U, 1U}) {
    const auto found = std::ranges::find_if(probes_, [&](std::size_t probe) {
      return parts_.at(part) && shows(probe, habit, given, part);
    });
    if (found != probes_.end()) {
      return *found;
    }
  }
  return std::nullopt;
}

std::optional<std::size_t> Coverage::missing_test(std::size_t habit,
                                                  std::span<const Observation> observations) const {
  return rules_out(habit, observations, 2) ? std::nullopt : probe_showing(habit, *given_);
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
    // One that only the given habits keep from showing would show once those are mended.
    if (oracle_->habits()[habit].rule == rule && !rules_out(habit, observations, parts) &&
        probe_showing(habit, {})) {
      return false;
    }
  }
  return inputs_needed == 0;
}

}  // namespace skirmish::app
