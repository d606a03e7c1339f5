#include "diagnosis/chance.hpp"

#include <algorithm>
#include <functional>

namespace skirmish::app {
namespace {

bool shares_a_rule(const Testimony& one, const Testimony& other) {
  return std::ranges::find_first_of(one.rules, other.rules) != one.rules.end();
}

/// How often two single deviations of different rules come to the same wrong number.
double collision_rate(std::span<const Testimony* const> wrong, std::size_t part) {
  // Until the deviations say otherwise, one in so many.
  constexpr double usual_pairs = 300;
  double pairs = usual_pairs;
  double collisions = 1;
  for (std::size_t second = 0; second < wrong.size(); ++second) {
    for (const Testimony* first : wrong.first(second)) {
      if (!shares_a_rule(*first, *wrong[second]) && first->replies.at(part) != hang) {
        pairs += 1;
        collisions += first->replies.at(part) == wrong[second]->replies.at(part) ? 1 : 0;
      }
    }
  }
  return collisions / pairs;
}

/// That an unknown bug, in a rule that the fit does not break, gives the same reply to one part.
double coincidence(std::span<const Testimony> testimonies, const Testimony& fit, std::size_t part,
                   Number right) {
  std::vector<const Testimony*> wrong;
  double heard = 1;
  double same = 0;
  for (const Testimony& other : testimonies) {
    const std::optional<Reply>& reply = other.replies.at(part);
    if (other.is_one_mistake() && !other.is_picked && reply) {
      heard += 1;
      same += reply == fit.replies.at(part) && !shares_a_rule(fit, other) ? 1 : 0;
      wrong.insert(wrong.end(), reply != Reply(right) ? 1 : 0, &other);
    }
  }
  if (fit.replies.at(part) == Reply(right)) {
    return (same + 1) / heard;
  }
  // Any solver may be too slow to be told from one that hangs.
  constexpr double merely_slow = 0.05;
  return (same / static_cast<double>(wrong.size() + 1)) +
         (fit.replies.at(part) == hang ? merely_slow : collision_rate(wrong, part));
}

}  // namespace

bool gives(const Testimony& testimony, const Replies& given) {
  // Nothing is heard of part 2 from a solver that hangs in part 1.
  const bool hangs = std::ranges::count(given, hang) > 0;
  return testimony.replies[0] == given[0] &&
         (given[0] == hang || !given[1] || testimony.replies[1] == given[1]) &&
         (!hangs || testimony.is_named || testimony.rules != std::vector{Rule::ending});
}

std::vector<Ranked> rank(std::span<const Testimony> testimonies, const Replies& given,
                         const std::array<Number, 2>& right, double doubt) {
  std::vector<const Testimony*> fits;
  for (const Testimony& each : testimonies) {
    fits.insert(fits.end(), gives(each, given) ? 1 : 0, &each);
  }
  std::erase_if(fits, [all = fits](const Testimony* fit) {
    return std::ranges::any_of(all, [&](const Testimony* fewer) {
      return fewer != fit && !fewer->mistakes.empty() && !fewer->has_setting &&
             std::ranges::includes(fit->mistakes, fewer->mistakes);
    });
  });
  std::ranges::stable_sort(fits, std::greater{}, &Testimony::prior);

  std::vector<Ranked> ranking;
  for (const Testimony* fit : fits) {
    const auto has_these_rules = [&](const Ranked& earlier) {
      return std::ranges::is_permutation(testimonies[earlier.suspect].rules, fit->rules);
    };
    if (!fit->is_named && std::ranges::any_of(ranking, has_these_rules)) {
      continue;
    }
    double against = doubt * share_of_unknown_bugs;
    for (std::size_t part = 0; part < given.size(); ++part) {
      against *= fit->replies.at(part) ? coincidence(testimonies, *fit, part, right.at(part)) : 1;
    }
    double in_favour = 0;
    for (const Testimony* other : fits) {
      (std::ranges::is_permutation(other->rules, fit->rules) ? in_favour : against) += other->prior;
    }
    ranking.push_back({static_cast<std::size_t>(fit - testimonies.data()), in_favour,
                       against + in_favour, fits.size() > 1});
  }
  return ranking;
}

double chance_of_none(std::span<const Testimony> testimonies, std::span<const Ranked> fits) {
  double support = 0;
  double total = 0;
  for (std::size_t index = 0; index < fits.size(); ++index) {
    const auto has_these_rules = [&](const Ranked& earlier) {
      return std::ranges::is_permutation(testimonies[earlier.suspect].rules,
                                         testimonies[fits[index].suspect].rules);
    };
    if (std::ranges::none_of(fits.first(index), has_these_rules)) {
      support += fits[index].support;
      total = std::max(total, fits[index].total);
    }
  }
  return 1 - (support / total);
}

}  // namespace skirmish::app
