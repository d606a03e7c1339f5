#include "log/judge.hpp"

#include <algorithm>

#include "log/faults.hpp"

namespace skirmish::logs {
namespace {

/// A field that is misread is so in every battle, and each inquiry takes a while.
constexpr int most_inquiries = 3;
constexpr std::size_t most_outcomes_checked = 200;
constexpr std::int64_t most_sampling_steps = 200'000'000;
/// Known mistakes are few, so one of them that explains everything needs less.
constexpr std::int64_t gain_of_a_known_mistake = 8;

std::size_t population(const cave::State& state) { return state.units.size(); }
std::size_t population(const armies::State& state) {
  return state.units.size() - static_cast<std::size_t>(std::ranges::count(state.units, 0));
}

/// Whether another field shows that the battle went on rightly.
bool is_contradicted(const Course& course, const Reading& lost) {
  return std::ranges::any_of(course.strands, [&](const Strand& strand) {
    const Reading& other = strand.last();
    return other.lead.field != lost.lead.field && other.last_round > lost.miss->round + 2 &&
           (course.is_settled(other) || other.quantity().nature == Nature::amount);
  });
}

/// One state differs, and the next is right and just where it should be.
bool is_one_false_state(const Strand& strand) {
  const Reading& lost = strand.first();
  return !strand.resumed.empty() && strand.resumed.size() <= 2 && !lost.lead.is_sparse &&
         lost.quantity().cadence == Cadence::round &&
         strand.resumed.front().lead.batch == lost.miss->batch + 1 &&
         strand.resumed.front().lead.passed <= lost.miss->shared.size() + lost.miss->extra.size() &&
         lost.miss->extra.size() == lost.miss->missing.size();
}

/// What some battles of the true account make of the lines that this one is in.
std::int64_t evidence_beside(const Course& course, std::span<const Course> account) {
  const Reading& own = course.leader();
  std::int64_t evidence = 0;
  for (const Course& other : account) {
    const bool overlaps = std::ranges::any_of(other.strands, [&](const Strand& strand) {
      return strand.first().first_line <= own.last_line &&
             strand.last().last_line >= own.first_line;
    });
    evidence += overlaps ? other.evidence() : 0;
  }
  return evidence;
}

/// Whether what comes next has any of the values with which the battle began.
bool may_begin_anew(const Reading& lost) {
  constexpr int values_compared = 8;
  Cursor first(lost.field(), lost.lead.place, true);
  for (int early = 0; early < values_compared && first.place() < lost.next.place();
       ++early, first.advance()) {
    Cursor next = lost.next;
    for (int late = 0; late < values_compared && !next.at_end(); ++late, next.advance()) {
      if (next.value() == first.value()) {
        return true;
      }
    }
  }
  return false;
}

/// Whether it follows the strength of every unit or group and, in a cave, where each stands.
template <Battle Game>
bool has_whole_states(const Course& course) {
  const auto follows = [&](std::initializer_list<Nature> natures) {
    return std::ranges::any_of(course.strands, [&](const Strand& strand) {
      const Reading& reading = strand.first();
      const bool is_of_each =
          reading.values > 2 * reading.batches || reading.quantity().cadence == Cadence::event;
      return is_of_each && reading.lead.meaning.side == Fact::both_sides &&
             reading.lead.passed == 0 && std::ranges::count(natures, reading.quantity().nature) > 0;
    });
  };
  return course.leader().batches == 1 ||
         (follows({Nature::amount}) &&
          (std::same_as<Game, armies::Game> || follows({Nature::square, Nature::coordinate})));
}

bool has_values_left(const Reading& reading, int count) {
  Cursor cursor = reading.next;
  for (; count > 0 && !cursor.at_end(); --count) {
    cursor.advance();
  }
  return count == 0;
}

template <Battle Game>
class Judge {
 public:
  using Rules = typename Game::Rules;

  explicit Judge(Reader<Game>& reader) : reader_(&reader) {}

  std::optional<Charge<Game>> first_charge(const Account& account) {
    for (std::size_t index = 0; index <= account.size(); ++index) {
      const Course* const previous = index == 0 ? nullptr : &account[index - 1];
      const auto later = std::span(account).subspan(index);
      std::optional<Charge<Game>> charge;
      if (has_gap_between(previous, later.empty() ? nullptr : later.data()) &&
          gaps_++ < most_inquiries) {
        charge = charge_unread(previous, later);
      }
      if (!charge && !later.empty()) {
        charge = examine(later.front(), index, later.size() == 1);
      }
      if (charge) {
        charge->battles_before = index;
        return charge;
      }
    }
    return std::nullopt;
  }

 private:
  std::optional<Charge<Game>> examine(const Course& course, std::size_t index, bool is_last) {
    const bool is_lost = is_last && (!course.is_settled(course.leader()) || course.witness());
    const bool was_resumed = std::ranges::any_of(
        course.strands, [](const Strand& strand) { return !strand.resumed.empty(); });
    std::optional<Charge<Game>> charge;
    if (course.is_learnt &&
        (is_lost || ((course.has_straggler() || was_resumed) && inquiries_++ < most_inquiries))) {
      charge = index == 0 ? charge_at_own_advantage(course) : std::nullopt;
      charge = charge ? charge : charge_against(course);
    }
    if (!charge && index == 0 && !has_whole_states<Game>(course)) {
      charge = charge_other_fields(course);
    }
    if (!charge && index < most_outcomes_checked) {
      const std::optional<Course> summary = reader_->miscounted(course);
      charge = summary ? explain(*summary) : std::nullopt;
    }
    return charge;
  }

  /// A mistake that explains everything is likelier than an advantage that explains a little.
  std::optional<Charge<Game>> charge_at_own_advantage(const Course& course) {
    const std::int64_t own = reader_->own_advantage();
    const bool is_early = course.leader().last_round <= course.first_round + 3;
    const auto charge = course.advantage != own && is_early
                            ? explain(reader_->retrace(course.leads(), own))
                            : std::nullopt;
    return charge && charge->theory.is_complete && charge->theory.steps.size() == 1 ? charge
                                                                                    : std::nullopt;
  }

  /// A field that is wrong from its first value on is not learnt at all, however well others are.
  std::optional<Charge<Game>> charge_other_fields(const Course& course) {
    const auto stray = reader_->stray_map(nullptr, course.advantage);
    if (stray && stray->leader().batches == 0 && stray->leader().first_line < course.line_after()) {
      return charge_against(*stray);
    }
    if (!course.leaves_much_unread()) {
      return std::nullopt;
    }
    if (const std::optional<Course> forbidden = reader_->at_forbidden_advantage(course)) {
      const Reading& lost = forbidden->strands[*forbidden->witness()].first();
      return Charge<Game>{0, *forbidden, lost, lost.miss.value().round};
    }
    const std::size_t known = course.leads().size();
    return first_of_habits([&](const Rules& rules) {
      const std::vector<Lead> leads =
          reader_->widened(course, reader_->armed(rules, course.advantage));
      return leads.size() > known ? explain(reader_->retrace(leads, course.advantage))
                                  : std::nullopt;
    });
  }

  /// Tries the known mistakes, and the ways to misread the input, for as long as there is time.
  template <class Try>
  std::optional<Charge<Game>> first_of_habits(const Try& attempt) {
    const std::int64_t limit = reader_->budget().spent() + most_sampling_steps;
    for (const Amendment<Game>& amendment : standing_amendments<Game>(reader_->model())) {
      if (reader_->budget().spent() < limit &&
          (amendment.is_named() || amendment.rule == Rule::reading)) {
        const auto charge =
            if_possible([&] { return attempt(amendment.applied_to(reader_->rules())); });
        if (charge && *charge) {
          return *charge;
        }
      }
    }
    return std::nullopt;
  }

  /// Whether the log may have a battle there that is wrong from its first value on.
  static bool has_gap_between(const Course* previous, const Course* next) {
    if (next != nullptr) {
      const Reading& first = next->strands.front().first();
      return previous == nullptr ? first.lead.passed > 0 || first.batches == 1
                                 : first.lead.passed > 0 && first.batches <= 2;
    }
    if (previous == nullptr) {
      return true;
    }
    const Reading& last = previous->leader();
    return previous->is_settled(last) &&
           (!previous->is_settled() || (last.batches <= 2 && !last.next.at_end()) ||
            has_values_left(last, static_cast<int>(Openings::near)));
  }

  std::optional<Charge<Game>> charge_unread(const Course* previous, std::span<const Course> later) {
    const std::size_t end =
        later.empty() ? Cursor::no_line : later.front().strands.front().first().first_line;
    const std::optional<Course> stray = reader_->stray_map(previous, std::nullopt);
    if (stray && stray->leader().batches == 0 && stray->leader().first_line < end) {
      return charge_against(*stray);
    }
    return first_of_habits([&](const Rules& rules) -> std::optional<Charge<Game>> {
      for (const Course& theirs : reader_->sample(rules, previous)) {
        const bool is_solid = theirs.is_settled() || theirs.leader().changes > 2;
        if (is_solid &&
            theirs.evidence() >= evidence_beside(theirs, later) + gain_of_a_known_mistake) {
          return explain(reader_->retrace(theirs.leads(), theirs.advantage));
        }
      }
      return std::nullopt;
    });
  }

  std::optional<Charge<Game>> charge_against(const Course& course) {
    const std::optional<Charge<Game>> proved = prove(course);
    const std::optional<Charge<Game>> explained = explain(course, proved.has_value());
    return explained ? explained : proved;
  }

  std::optional<Charge<Game>> explain(const Course& course, bool is_proved = false) {
    Theory<Game> theory = inquire(*reader_, course);
    const bool is_known = theory.steps.size() == 1 && theory.is_complete &&
                          (theory.steps.front().front().is_named() ||
                           theory.steps.front().front().rule == Rule::ending);
    const std::int64_t needed =
        is_known ? gain_of_a_known_mistake : reader_->trust() * std::ssize(theory.steps);
    if (theory.gain <= 0 ||
        (!is_proved && theory.gain < needed * (course.is_advantage_in_doubt ? 2 : 1))) {
      return std::nullopt;
    }
    const Rules truth = reader_->armed(reader_->rules(), course.advantage);
    std::vector<Fault<Game>> faults = faults_of(theory, reader_->model(), truth, reader_->budget());
    std::optional<Charge<Game>> charge =
        faults.empty() ? std::nullopt : first_belied(course, theory.rules, faults.front().round);
    if (!charge || (!is_proved && !theory.is_complete && theory.last_round <= charge->round)) {
      return std::nullopt;
    }
    charge->theory = std::move(theory);
    charge->faults = std::move(faults);
    return charge;
  }

  /// The first of the readings that other rules take further, and the round in which they do. What
  /// shows before the battle itself is changed, in round `changed`, is the last resort.
  std::optional<Charge<Game>> first_belied(const Course& course, const Rules& rules,
                                           std::int64_t changed) {
    const std::vector<Lead> leads =
        course.is_learnt ? reader_->widened(course, rules) : course.leads();
    const Rules truth = reader_->armed(reader_->rules(), course.advantage);
    const std::vector<Reading> ours =
        reader_->pursue(truth, leads, Patience::weighs).finish(truth).readings();
    const auto is_furthest = [&](const Reading& lost) {
      return std::ranges::none_of(ours, [&](const Reading& other) {
        return other.lead.field == lost.lead.field && other.lead.is_sparse == lost.lead.is_sparse &&
               other.next.place() > lost.next.place();
      });
    };
    const auto rank = [&](const Charge<Game>& each) {
      return std::tuple(each.round < changed, each.round, !each.reading.field().is_map(),
                        !each.reading.quantity().is_unmistakable(), each.reading.lead.is_sparse,
                        each.reading.quantity().cadence);
    };
    std::vector<Charge<Game>> charges;
    std::vector<bool> is_passed(ours.size());
    Pursuit<Game> pursuit = reader_->pursue(rules, leads, Patience::waits);
    do {
      const std::vector<Reading> theirs = pursuit.readings();
      for (std::size_t index = 0; index < ours.size(); ++index) {
        const Reading& lost = ours[index];
        if (!is_passed[index] && lost.miss && theirs[index].next.place() > lost.next.place() &&
            is_furthest(lost)) {
          const bool is_in_step = lost.quantity().cadence == Cadence::event;
          charges.push_back(
              {0, course, lost,
               is_in_step ? std::min(lost.miss->round, pursuit.round()) : pursuit.round()});
          is_passed[index] = true;
        }
      }
    } while (pursuit.advance(rules));
    return charges.empty() ? std::nullopt : std::optional(std::ranges::min(charges, {}, rank));
  }

  std::optional<Charge<Game>> prove(const Course& course) {
    for (const Strand& strand : course.strands) {
      if (is_one_false_state(strand) && strand.first().changes > 1) {
        return Charge<Game>{0, course, strand.first(), strand.first().miss->round};
      }
    }
    const std::optional<std::size_t> witness = course.witness();
    if (!witness || course.is_advantage_in_doubt || !course.strands[*witness].resumed.empty()) {
      return std::nullopt;
    }
    const Lead& lead = course.strands[*witness].first().lead;
    const Reading lost = reader_->retrace({&lead, 1}, course.advantage).strands.front().first();
    if (!lost.miss || is_contradicted(course, lost) || !is_telling(lost, course)) {
      return std::nullopt;
    }
    return Charge<Game>{0, course, lost, lost.miss->round};
  }

  /// Whether the miss has a value that the battle lacks, at its start and about that round. If not,
  /// it may be a list of the same groups in another order or for another purpose.
  bool has_news(const Reading& lost, const Course& course) {
    const Rules rules = reader_->armed(reader_->rules(), course.advantage);
    const std::int64_t steps = lost.miss->round - course.first_round;
    Facts facts;
    for (const std::int64_t step : {std::int64_t{0}, steps - 1, steps, steps + 1}) {
      const auto state = reader_->solver().state_after(std::max<std::int64_t>(step, 0), rules);
      catalogue<Game>().teller_of(lost.quantity())({reader_->model(), rules, state, {}, state},
                                                   facts);
    }
    return std::ranges::any_of(lost.miss->extra, [&](LogValue value) {
      return std::ranges::count(facts.all, value - lost.lead.meaning.origin, &Fact::value) == 0;
    });
  }

  /// Whether the log has, in place of a batch, something of the same kind.
  bool is_telling(const Reading& lost, const Course& course) {
    const Miss& miss = *lost.miss;
    const std::size_t size = miss.shared.size() + miss.missing.size();
    if (miss.missing.empty() || (miss.extra.empty() && !lost.field().is_map())) {
      return false;
    }
    if (lost.field().is_map()) {
      return !miss.shared.empty();
    }
    if (lost.changes < 3) {
      return !lost.lead.is_sparse && size > 2 && 2 * miss.shared.size() >= size &&
             has_news(lost, course);
    }
    if (size > 2) {
      return 3 * miss.shared.size() >= size;
    }
    // Sums and events are where logs differ most in how they treat the dead.
    const Rules rules = reader_->armed(reader_->rules(), course.advantage);
    const auto alive_after = [&](std::int64_t round) {
      return population(reader_->solver().state_after(
          std::max<std::int64_t>(round - course.first_round, 0), rules));
    };
    return has_values_left(lost, 6) && !may_begin_anew(lost) &&
           (!lost.lead.is_sparse || lost.widest_gap == 1) &&
           alive_after(miss.round - 2) == alive_after(miss.round);
  }

  Reader<Game>* reader_;
  int gaps_ = 0;
  int inquiries_ = 0;
};

}  // namespace

template <Battle Game>
std::optional<Charge<Game>> first_charge(Reader<Game>& reader, const Account& account) {
  return Judge<Game>(reader).first_charge(account);
}

template std::optional<Charge<cave::Game>> first_charge(Reader<cave::Game>&, const Account&);
template std::optional<Charge<armies::Game>> first_charge(Reader<armies::Game>&, const Account&);

}  // namespace skirmish::logs
