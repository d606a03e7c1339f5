#include "log/inquiry.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

namespace skirmish::logs {
namespace {

constexpr std::size_t most_steps_in_a_theory = 60;
constexpr std::size_t most_habits_in_a_theory = 4;
/// A wrong blow may take this long to show on a map.
constexpr std::size_t most_rounds_back = 70;
/// Of the budget: a few seconds.
constexpr std::int64_t most_inquiry_steps = 1'000'000'000;

/// Readings of one kind are rivals: only the one that goes furthest counts.
struct ReadingKind {
  const Field* field = nullptr;
  bool is_sparse = false;
  Tie::Kind tie = Tie::Kind::none;

  auto operator<=>(const ReadingKind&) const = default;
};

ReadingKind kind_of(const Lead& lead) { return {lead.field, lead.is_sparse, lead.tie.kind}; }

/// How far the readings of a battle get under some rules.
struct Reach {
  std::map<ReadingKind, Reading> best = {};
  std::int64_t evidence = 0;
  std::int64_t nearness = 0;
  std::int64_t last_round = 0;
  std::ptrdiff_t settled_over_lost = 0;   ///< In fields.
  std::set<std::int64_t> lost_in = {};    ///< The rounds in which readings stop short.
  std::set<std::int64_t> missed_in = {};  ///< Also the last round, and those that break a tie.

  [[nodiscard]] auto merit() const { return std::pair(evidence, nearness); }

  /// An explanation of one field must not spoil another.
  [[nodiscard]] bool improves_on(const Reach& other) const {
    return merit() > other.merit() && std::ranges::all_of(other.best, [&](const auto& each) {
             const auto& [kind, reading] = each;
             // Where the true tie breaks at once, one that holds by chance may have taken its
             // place.
             return reading.lead.tie.binds() || best.at(kind).next.place() >= reading.next.place();
           });
  }
};

std::int64_t round_after(const Reading& lost) {
  return lost.miss ? lost.miss->round : lost.last_round + 1;
}

/// Its values are counted without it.
void add_tie(Reach& reach, const Reading& tie, const Course& ending) {
  reach.evidence += static_cast<std::int64_t>(tie.batches);
  if (tie.is_tested() && !ending.is_settled(tie)) {
    reach.lost_in.insert(round_after(tie));
  }
}

template <Battle Game>
Reach reach_of(const Pursuit<Game>& pursuit) {
  Reach reach;
  for (const Reading& reading : pursuit.readings()) {
    const auto [known, is_new] = reach.best.try_emplace(kind_of(reading.lead), reading);
    if (reading.next.place() > known->second.next.place()) {
      known->second = reading;
    }
  }
  const Course ending = {.final_round = pursuit.state().ending ? std::optional(pursuit.round())
                                                               : std::nullopt};
  for (const auto& [key, reading] : reach.best) {
    if (reading.miss) {
      reach.missed_in.insert(reading.miss->round);
    }
    if (reading.lead.tie.binds()) {
      add_tie(reach, reading, ending);
      continue;
    }
    const auto twin = reach.best.find({key.field, !key.is_sparse});
    const bool is_outdone =
        twin != reach.best.end() && std::pair(twin->second.next.place(), key.is_sparse) >
                                        std::pair(reading.next.place(), !key.is_sparse);
    // Only the dense reading counts where it does as well, and then twice: it has the timing too.
    reach.evidence += (is_outdone && key.is_sparse ? twin->second : reading).evidence;
    if (is_outdone) {
      continue;
    }
    reach.last_round = std::max(reach.last_round, reading.last_round);
    reach.evidence += reading.next.at_end() && !key.is_sparse ? 1 : 0;
    ++reach.settled_over_lost;
    if (!ending.is_settled(reading) ||
        (reading.miss && !key.is_sparse && reading.quantity().cadence == Cadence::end)) {
      reach.settled_over_lost -= 2;
      reach.lost_in.insert(round_after(reading));
      reach.nearness += reading.miss && (!key.is_sparse || reading.widest_gap == 1)
                            ? reading.miss->nearness().second
                            : 0;
    }
  }
  return reach;
}

template <Battle Game>
class Inquiry {
 public:
  using Rules = typename Game::Rules;

  Inquiry(Reader<Game>& reader, const Course& course)
      : reader_(&reader),
        leads_(course.leads()),
        standing_(standing_amendments<Game>(reader.model())),
        limit_(reader.budget().spent() + most_inquiry_steps) {
    theory_.rules = reader.armed(reader.rules(), course.advantage);
    reach_ = reach_under(theory_.rules).value();
  }

  Theory<Game> conclude() {
    Theory<Game> sound = theory_;
    // A step that only brings the battle nearer to the log is kept if a later one gets through.
    do {
      const Best best = best_step();
      if (best.amendments.empty()) {
        break;
      }
      const bool gets_through = best.reach.evidence > reach_.evidence;
      take(best);
      sound = gets_through ? theory_ : sound;
    } while (!theory_.is_complete && theory_.steps.size() < most_steps_in_a_theory && has_time());
    return sound.is_complete ? sound : pair_of_mistakes().value_or(sound);
  }

 private:
  /// The amendments that get furthest.
  struct Best {
    Reach reach;
    std::vector<Amendment<Game>> amendments = {};
  };

  [[nodiscard]] bool has_time() const { return reader_->budget().spent() < limit_; }

  std::optional<Reach> reach_under(const Rules& rules) {
    return if_possible(
        [&] { return reach_of(reader_->pursue(rules, leads_, Patience::gives_up).finish(rules)); });
  }

  void weigh(Best& best, const Amendment<Game>& amendment,
             const std::optional<Reach>& reach) const {
    if (reach && reach->improves_on(reach_) && reach->merit() >= best.reach.merit()) {
      if (reach->merit() > best.reach.merit()) {
        best = {*reach};
      }
      best.amendments.push_back(amendment);
    }
  }

  Best best_step() {
    Best best = {reach_};
    const auto habits = std::ranges::count_if(
        theory_.steps, [](const auto& step) { return step.front().habit != nullptr; });
    if (theory_.steps.size() < most_habits_in_a_theory || habits == std::ssize(theory_.steps)) {
      for (const Amendment<Game>& amendment : standing_) {
        if (has_time()) {
          weigh(best, amendment, reach_under(amendment.applied_to(theory_.rules)));
        }
      }
    }
    for (const std::int64_t round : reach_.lost_in.empty() ? reach_.missed_in : reach_.lost_in) {
      weigh_slips(best, round);
      if (!best.amendments.empty()) {
        break;
      }
    }
    // A slip that breaks no tie explains too easily to stand beside anything else.
    const auto is_natural = [](const Amendment<Game>& each) {
      return each.habit != nullptr || each.is_tie_break;
    };
    if (std::ranges::any_of(best.amendments, is_natural)) {
      std::erase_if(best.amendments, std::not_fn(is_natural));
    }
    return best;
  }

  /// Any slip in the round or just before it, and then tie-breaks ever further back.
  void weigh_slips(Best& best, std::int64_t round) {
    std::deque<Pursuit<Game>> stops = {reader_->pursue(theory_.rules, leads_, Patience::gives_up)};
    for (Pursuit<Game> pursuit = stops.back();
         pursuit.round() + 1 < round && pursuit.advance(theory_.rules);) {
      stops.push_front(pursuit);
      if (stops.size() > most_rounds_back) {
        stops.pop_back();
      }
    }
    for (std::size_t back = 0;
         back < stops.size() && (back == 0 || best.reach.evidence == reach_.evidence); ++back) {
      const auto& state = stops[back].state();
      const auto usual = step(state, theory_.rules);
      for (const Amendment<Game>& slip : slips_from<Game>(state, theory_.rules)) {
        const bool is_worth_trying = slip.is_tie_break || (back < 2 && best.amendments.empty()) ||
                                     (back < 2 && best.amendments.front().habit == nullptr) ||
                                     slip.rule == Rule::victim;
        if (!is_worth_trying || !has_time()) {
          continue;
        }
        const Rules rules = slip.applied_to(theory_.rules);
        const auto reach = if_possible([&] {
          Pursuit<Game> pursuit = stops[back];
          pursuit.advance(rules);
          return pursuit.state() == usual ? reach_ : reach_of(pursuit.finish(rules));
        });
        if (back == 0 || (reach && reach->evidence > reach_.evidence)) {
          weigh(best, slip, reach);
        }
      }
    }
  }

  void take(const Best& best) {
    theory_.steps.push_back(best.amendments);
    theory_.rules = best.amendments.front().applied_to(theory_.rules);
    theory_.gain += best.reach.evidence - reach_.evidence;
    if (best.reach.evidence > reach_.evidence) {
      drop_leads_left_behind(best.reach);
    }
    reach_ = reach_under(theory_.rules).value();
    theory_.last_round = reach_.last_round;
    // A habit that takes most fields to the end is right, and the others were misread.
    theory_.is_complete = reach_.lost_in.empty() || (best.amendments.front().habit != nullptr &&
                                                     reach_.settled_over_lost > 1);
  }

  /// A field that stays lost where others have been explained was not what it seemed.
  void drop_leads_left_behind(const Reach& reach) {
    std::int64_t explained = INT64_MAX;
    for (const auto& [key, reading] : reach.best) {
      const Reading& before = reach_.best.at(key);
      explained = reading.next.place() > before.next.place()
                      ? std::min(explained, before.last_round)
                      : explained;
    }
    std::erase_if(leads_, [&](const Lead& lead) {
      const Reading& reading = reach.best.at(kind_of(lead));
      return reading.last_round + 1 < explained && !reading.next.at_end();
    });
  }

  /// Two mistakes may each be at work before a sparse log shows anything.
  std::optional<Theory<Game>> pair_of_mistakes() {
    if (!theory_.steps.empty() || reach_.lost_in.empty()) {
      return std::nullopt;
    }
    const auto named = std::span(standing_.begin(),
                                 std::ranges::find_if_not(standing_, &Amendment<Game>::is_named));
    for (std::size_t second = 1; second < named.size(); ++second) {
      for (std::size_t first = 0; first < second && has_time(); ++first) {
        const Rules rules = named[second].applied_to(named[first].applied_to(theory_.rules));
        const std::optional<Reach> reach = reach_under(rules);
        if (reach && reach->improves_on(reach_) &&
            reach->evidence >= reach_.evidence + reader_->trust()) {
          return Theory<Game>{{{named[first]}, {named[second]}},
                              rules,
                              reach->evidence - reach_.evidence,
                              reach->last_round,
                              reach->lost_in.empty()};
        }
      }
    }
    return std::nullopt;
  }

  Reader<Game>* reader_;
  std::vector<Lead> leads_;
  std::vector<Amendment<Game>> standing_;
  std::int64_t limit_;
  Theory<Game> theory_;
  Reach reach_;
};

}  // namespace

template <Battle Game>
Theory<Game> inquire(Reader<Game>& reader, const Course& course) {
  return Inquiry<Game>(reader, course).conclude();
}

template Theory<cave::Game> inquire(Reader<cave::Game>&, const Course&);
template Theory<armies::Game> inquire(Reader<armies::Game>&, const Course&);

}  // namespace skirmish::logs
