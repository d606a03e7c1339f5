#include "check/coverage.hpp"

#include <algorithm>

namespace skirmish::app {

bool Coverage::is_foretold(const Observation& seen, std::size_t part) const {
  const Number number = seen.replies.at(part).value_or(hang).number;
  return number && number == predictor_->answer(seen.probe, *given_, part);
}

bool Coverage::shows(std::size_t probe, std::size_t mistake, const MistakeSet& given,
                     std::size_t part) const {
  const Number usual = predictor_->answer(probe, given, part);
  return usual && usual != predictor_->answer(probe, predictor_->with(given, mistake), part);
}

// These two try all of part 1 first, since it is far cheaper to work out.

bool Coverage::rules_out(std::size_t mistake, std::span<const Observation> observations,
                         std::size_t parts) const {
  for (std::size_t part = 0; part < parts; ++part) {
    if (std::ranges::any_of(observations, [&](const Observation& seen) {
          return is_foretold(seen, part) && shows(seen.probe, mistake, *given_, part);
        })) {
      return true;
    }
  }
  return false;
}

std::optional<std::size_t> Coverage::probe_showing(std::size_t mistake,
                                                   const MistakeSet& given) const {
  for (const std::size_t part : {0U, 1U}) {
    const auto found = std::ranges::find_if(probes_, [&](std::size_t probe) {
      return parts_.at(part) && shows(probe, mistake, given, part);
    });
    if (found != probes_.end()) {
      return *found;
    }
  }
  return std::nullopt;
}

std::optional<std::size_t> Coverage::missing_test(std::size_t mistake,
                                                  std::span<const Observation> observations) const {
  return rules_out(mistake, observations, 2) ? std::nullopt : probe_showing(mistake, *given_);
}

std::vector<std::size_t> Coverage::missing_tests(std::vector<Observation> observations) const {
  std::vector<std::size_t> probes;
  for (std::size_t mistake = 0; mistake < predictor_->mistakes().size(); ++mistake) {
    if (const auto probe = missing_test(mistake, observations)) {
      probes.push_back(*probe);
      Observation& foretold = observations.emplace_back(Observation{*probe, {}});
      for (const std::size_t part : {0U, 1U}) {
        if (parts_.at(part)) {
          foretold.replies.at(part) = Reply(predictor_->answer(*probe, *given_, part));
        }
      }
    }
  }
  return probes;
}

bool Coverage::bears_out(Rule rule, std::span<const Observation> observations,
                         std::size_t parts) const {
  const auto is_decisive = [&](const Observation& seen, std::size_t part) {
    return part < parts && is_foretold(seen, part) &&
           std::ranges::any_of(
               predictor_->one_offs(seen.probe, {}, part, quick_samples),
               [&](const OneOffResults& each) {
                 return each.situation.rule == rule && !each.answers.empty();
               });
  };
  int inputs_needed = 3;
  for (const Observation& seen : observations) {
    if (inputs_needed > 0 && (is_decisive(seen, 0) || is_decisive(seen, 1))) {
      --inputs_needed;
    }
  }
  for (std::size_t mistake = 0; inputs_needed == 0 && mistake < predictor_->mistakes().size();
       ++mistake) {
    // One that only the given mistakes keep from showing would show once those are mended.
    if (predictor_->mistakes()[mistake].rule == rule && !rules_out(mistake, observations, parts) &&
        probe_showing(mistake, {})) {
      return false;
    }
  }
  return inputs_needed == 0;
}

}  // namespace skirmish::app
