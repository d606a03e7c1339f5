#include "log/judge.hpp"

#include <algorithm>
#include <set>

#include "log/faults.hpp"

namespace skirmish::logs {
namespace {

/// A field that is misread is so in every battle, and each inquiry takes a while.
constexpr std::size_t most_inquiries = 3;
constexpr std::size_t most_outcomes_checked = 200;
constexpr std::int64_t most_sampling_steps = 200'000'000;
/// Enough for every named mistake on a real input. They are tried first.
constexpr std::int64_t most_steps_for_named_mistakes = 2'000'000'000;
/// Known mistakes are few, so one of them that explains everything needs less.
constexpr std::int64_t gain_of_a_known_mistake = 8;

/// What is known against a battle before any other rules are tried.
enum class Standing : std::uint8_t {
  unknown,
  in_doubt,  ///< Its states were right for a while, and then not.
  proved_wrong,
};

/// Whether another field shows that the battle went on rightly.
bool is_contradicted(const Course& course, const Reading& lost) {
  return std::ranges::any_of(course.strands, [&](const Strand& strand) {
    const Reading& other = strand.first();
    return other.lead.field != lost.lead.field && other.last_round > lost.miss->round + 2 &&
           (course.is_settled(other) || other.quantity().nature == Nature::amount);
  });
}

std::size_t population(const cave::State& state) { return state.units.size(); }
std::size_t population(const armies::State& state) {
  return state.units.size() - static_cast<std::size_t>(std::ranges::count(state.units, 0));
}

/// What some battles of the true account make of the lines that this one is in.
std::int64_t evidence_beside(const Course& course, std::span<const Course> account) {
  const Reading& own = course.leader();
  std::int64_t evidence = 0;
  for (const Course& other : account) {
    const bool overlaps = std::ranges::any_of(other.strands, [&](const Strand& strand) {
      return strand.first().first_line <= own.last_line &&
             strand.first().last_line >= own.first_line;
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
  const auto following = [&](Nature nature) {
    return std::ranges::count_if(course.strands, [&](const Strand& strand) {
      const Reading& reading = strand.first();
      const bool is_of_each =
          reading.values > 2 * reading.batches || reading.quantity().cadence == Cadence::event;
      return is_of_each && reading.lead.meaning.side == Fact::both_sides &&
             reading.lead.passed == 0 && reading.quantity().nature == nature;
    });
  };
  const bool has_places = following(Nature::square) > 0 || following(Nature::coordinate) > 1;
  return following(Nature::amount) > 0 && (std::same_as<Game, armies::Game> || has_places);
}

template <Battle Game>
bool is_well_read(const Course& course) {
  return has_whole_states<Game>(course) || !course.leaves_much_unread();
}

/// Whether other rules could hardly make more of the log than the true ones do.
template <Battle Game>
bool is_conclusive(const Course& course) {
  return std::ranges::all_of(course.strands, &Strand::is_dense) && course.leader().is_tested() &&
         is_well_read<Game>(course);
}

/// Whether the log has all of every state, and all of that is right.
template <Battle Game>
bool is_perfect(const Course& course) {
  return course.is_whole() && has_whole_states<Game>(course) && is_conclusive<Game>(course);
}

/// Whether it has several units of both sides after every round, and is right to the end of the
/// log.
bool is_a_whole_list(const Reading& reading) {
  return reading.quantity().cadence == Cadence::round && !reading.lead.is_sparse &&
         reading.lead.meaning.side == Fact::both_sides && reading.is_tested() &&
         reading.values > reading.batches && reading.next.at_end();
}

/// Whether only other rules make such a list of the hit points or units in the log.
bool gains_a_whole_list(const Course& theirs, const Course& ours) {
  const auto has_one = [](const Course& course) {
    return std::ranges::any_of(course.strands, [](const Strand& strand) {
      return strand.first().quantity().nature == Nature::amount &&
             std::ranges::any_of(strand.rivals, is_a_whole_list);
    });
  };
  return theirs.is_whole() && has_one(theirs) && !has_one(ours);
}

/// Whether other rules give up a list of all units that the true ones follow to its end. Some parts
/// of such a list fit nearly any battle, and together they may weigh more than the whole.
bool loses_a_whole_list(const Course& theirs, const Course& ours) {
  return std::ranges::any_of(ours.strands, [&](const Strand& strand) {
    const Reading& list = strand.first();
    const auto follows_it = [&](const Reading& other) {
      return other.lead.field == list.lead.field && other.next.place() >= list.next.place();
    };
    return is_a_whole_list(list) &&
           std::ranges::none_of(theirs.strands, follows_it, &Strand::first);
  });
}

/// The first battle under wrong rules that makes clearly more of its lines than the true ones do.
template <Battle Game>
const Course* first_better(std::span<const Course> theirs, std::span<const Course> ours) {
  const auto found = std::ranges::find_if(theirs, [&](const Course& course) {
    const bool is_stricter = !ours.empty() && is_perfect<Game>(course) &&
                             !is_perfect<Game>(ours.front()) &&
                             course.line_after() >= ours.front().line_after();
    const bool gains = course.evidence() >= evidence_beside(course, ours) + gain_of_a_known_mistake;
    // Among the many numbers of a long log, some are the result of any battle.
    const Reading& leader = course.leader();
    const bool is_solid =
        leader.is_tested() || (course.is_settled() && leader.lead.passed <= 2 * leader.values);
    const bool loses_much = !ours.empty() && loses_a_whole_list(course, ours.front());
    const bool gains_much = ours.size() == 1 && gains_a_whole_list(course, ours.front());
    return is_stricter || gains_much || (gains && is_solid && !loses_much);
  });
  return found == theirs.end() ? nullptr : &*found;
}

template <Battle Game>
bool is_one_habit(const std::optional<Charge<Game>>& charge) {
  return charge && charge->theory.is_complete && charge->theory.steps.size() == 1 &&
         charge->theory.steps.front().front().habit != nullptr;
}

template <Battle Game>
class Judge {
 public:
  using Rules = typename Game::Rules;

  explicit Judge(Reader<Game>& reader) : reader_(&reader) {}

  std::optional<Charge<Game>> first_charge(const Account& account, const Audit& audit) {
    for (std::size_t index = 0; index <= account.size(); ++index) {
      const Course* const previous = index == 0 ? nullptr : &account[index - 1];
      const auto later = std::span(account).subspan(index);
      // A battle that is wrong from its first value on is not in the account.
      const bool may_lack_a_battle =
          previous != nullptr
              ? audit.battles[index - 1].first_line && previous->is_settled(previous->leader())
              : later.empty() || later.front().strands.front().first().lead.passed > 0;
      std::optional<Charge<Game>> charge =
          may_lack_a_battle ? read_otherwise(previous, later) : std::nullopt;
      if (!charge && !later.empty()) {
        charge = examine(previous, later, audit.battles[index]);
      }
      if (!charge && !later.empty() && index < most_outcomes_checked) {
        const std::optional<Course> summary = reader_->miscounted(later.front());
        charge = summary ? explain(*summary) : std::nullopt;
      }
      if (charge) {
        charge->battles_before = index;
        return charge;
      }
    }
    return std::nullopt;
  }

 private:
  /// Judges the first of `later`.
  std::optional<Charge<Game>> examine(const Course* previous, std::span<const Course> later,
                                      const Doubts& doubts) {
    const Course& course = later.front();
    const bool is_in_question =
        doubts.any() && (later.size() == 1 || inquiries_++ < most_inquiries);
    std::optional<Charge<Game>> charge;
    if (is_in_question) {
      charge = charge_against(course, doubts.lost);
      if (charge && !charge->shown.reading.lead.is_sparse && is_one_habit(charge) &&
          is_well_read<Game>(course) && course.advantage == reader_->own_advantage()) {
        return charge;
      }
    }
    if (is_in_question || (previous == nullptr && !is_conclusive<Game>(course))) {
      std::optional<Charge<Game>> afresh = read_otherwise(previous, later);
      if (afresh &&
          (!charge || is_one_habit(afresh) || afresh->shown.round < charge->shown.round)) {
        return afresh;
      }
    }
    return charge || previous != nullptr ? charge : charge_for_advantage(course);
  }

  /// Reads what follows `previous` afresh under each wrong rule, in case that makes more of it than
  /// the true battles in `later` do. They may have a looser meaning, another advantage, or only
  /// some of the fields.
  std::optional<Charge<Game>> read_otherwise(const Course* previous,
                                             std::span<const Course> later) {
    const bool is_new = read_after_.insert(previous).second;
    if (!is_new || (read_after_.size() > most_inquiries && later.size() > 1)) {
      return std::nullopt;
    }
    const bool begins_with_a_battle = !later.empty() && later.front().leader().batches > 1 &&
                                      later.front().strands.front().first().lead.passed == 0;
    const std::int64_t spent_before = reader_->budget().spent();
    std::optional<Course> best;
    for (const Amendment<Game>& amendment : standing_amendments<Game>(reader_->model())) {
      const std::int64_t limit =
          amendment.is_named() ? most_steps_for_named_mistakes : most_sampling_steps;
      if ((best && is_perfect<Game>(*best)) || reader_->budget().spent() - spent_before >= limit) {
        break;
      }
      if (begins_with_a_battle && amendment.habit != nullptr &&
          amendment.habit->scope != MistakeScope::battle) {
        continue;
      }
      const auto account = if_possible([&] {
        const Rules rules = amendment.applied_to(reader_->rules());
        return begins_with_a_battle ? reader_->reread(rules, later.front())
                                    : reader_->sample(rules, previous);
      });
      const Course* const theirs = account ? first_better<Game>(*account, later) : nullptr;
      if (theirs != nullptr &&
          (!best || is_perfect<Game>(*theirs) || theirs->is_better_than(*best))) {
        best = *theirs;
      }
    }
    const std::optional<Charge<Game>> charge =
        best ? explain(reader_->retrace(*best, best->leads())) : std::nullopt;
    return charge ? charge : charge_for_stray_map(previous, later);
  }

  /// The walls show what a map is, though none of its units are where they should be.
  std::optional<Charge<Game>> charge_for_stray_map(const Course* previous,
                                                   std::span<const Course> later) {
    const std::optional<Course> stray = reader_->stray_map(previous);
    const std::size_t end = later.empty() ? Cursor::no_line : later.front().line_after();
    if (!stray || stray->leader().batches > 0 || stray->leader().first_line >= end) {
      return std::nullopt;
    }
    return charge_against(*stray, {&stray->leader(), 1});
  }

  std::optional<Charge<Game>> charge_for_advantage(const Course& course) {
    const std::optional<Course> forbidden = reader_->at_forbidden_advantage(course);
    if (!forbidden) {
      return std::nullopt;
    }
    const Reading& lost = forbidden->strands[forbidden->witness().value()].first();
    return Charge<Game>{*forbidden, {lost, lost.miss.value().round}};
  }

  std::optional<Charge<Game>> charge_against(const Course& course, std::span<const Reading> lost) {
    const Reading& leader = course.leader();
    const Standing standing = leader.is_tested() && leader.quantity().is_of_many_states() &&
                                      leader.quantity().is_unmistakable()
                                  ? Standing::in_doubt
                                  : Standing::unknown;
    const std::optional<WrongLine> proved = prove(course, lost);
    std::optional<Charge<Game>> charge =
        explain(course, proved ? Standing::proved_wrong : standing);
    if (!charge && proved) {
      charge = {course, *proved};
    }
    return charge;
  }

  /// The first proof: a change of the rules makes much more of the log right.
  std::optional<Charge<Game>> explain(const Course& course, Standing standing = Standing::unknown) {
    const bool is_proved = standing == Standing::proved_wrong;
    Theory<Game> theory = inquire(*reader_, course);
    const bool is_known = theory.steps.size() == 1 && theory.is_complete &&
                          (theory.steps.front().front().is_named() ||
                           theory.steps.front().front().rule == Rule::ending);
    const std::int64_t needed =
        (is_known ? gain_of_a_known_mistake : reader_->trust() * std::ssize(theory.steps)) *
        (course.is_advantage_in_doubt ? 2 : 1);
    const bool needs_no_more = is_proved || (is_known && standing == Standing::in_doubt);
    if (theory.gain <= 0 || (theory.gain < needed && !needs_no_more)) {
      return std::nullopt;
    }
    const std::optional<WrongLine> shown = first_wrong_line(*reader_, course, theory.rules);
    if (!shown || (!is_proved && !theory.is_complete && theory.last_round <= shown->round)) {
      return std::nullopt;
    }
    const Rules truth = reader_->armed(reader_->rules(), course.advantage);
    std::vector<Fault<Game>> faults =
        faults_of(theory, reader_->model(), truth, shown->round, reader_->budget());
    // A field that takes only some items of a list seems to lose the others, for a while.
    if (faults.empty() || (faults.front().as_read && !theory.is_complete && !is_proved)) {
      return std::nullopt;
    }
    return Charge<Game>{course, *shown, std::move(theory), std::move(faults)};
  }

  /// The second: a reading that could hardly be mistaken meets a false value.
  std::optional<WrongLine> prove(const Course& course, std::span<const Reading> lost) {
    if (course.is_advantage_in_doubt) {
      return std::nullopt;
    }
    std::vector<Lead> leads;
    std::ranges::transform(lost, std::back_inserter(leads), &Reading::lead);
    std::ranges::transform(course.ties, std::back_inserter(leads), &Reading::lead);
    const Rules rules = reader_->armed(reader_->rules(), course.advantage);
    std::vector<WrongLine> lines;
    std::optional<std::int64_t> round;
    for (const Reading& reading :
         reader_->pursue(rules, leads, Patience::weighs).finish(rules).readings()) {
      if (!reading.miss) {
        continue;
      }
      lines.push_back({reading, reading.miss->round});
      const bool is_lost = std::ranges::any_of(lost, [&](const Reading& each) {
        return each.lead.is_like(reading.lead) && each.lead.tie.kind == reading.lead.tie.kind;
      });
      if (is_lost && is_telling(reading, course)) {
        round = std::min(round.value_or(INT64_MAX), reading.miss->round);
      }
    }
    std::erase_if(lines, [&](const WrongLine& line) { return line.round != round; });
    return earliest_of(lines);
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

  /// Whether the log has, in place of a batch, something of the same kind. If the batch comes after
  /// all, what is in between may be another battle.
  bool is_telling(const Reading& lost, const Course& course) {
    const Miss& miss = *lost.miss;
    if (!lost.quantity().is_unmistakable() || miss.missing.empty() || lost.is_only_delayed() ||
        lost.begins_anew()) {
      return false;
    }
    if (lost.field().is_map()) {
      return !miss.shared.empty();
    }
    if (miss.extra.empty()) {
      return false;
    }
    if (lost.lead.tie.binds()) {
      return true;
    }
    if (!lost.is_tested()) {
      return !lost.lead.is_sparse && miss.size() > 2 && 2 * miss.shared.size() >= miss.size() &&
             has_news(lost, course);
    }
    const bool is_list =
        lost.quantity().is_of_many_states() && miss.missing.front().owner != Fact::nobody;
    if (is_list || miss.size() > 2) {
      const bool differs_little = 3 * miss.shared.size() >= miss.size() ||
                                  (miss.size() <= 2 && miss.extra.size() == miss.size());
      // Where the battle ends, the next may begin.
      return differs_little && (is_list || !is_contradicted(course, lost)) &&
             (!course.reaches_the_end(lost) || has_news(lost, course));
    }
    // Sums and events are where logs differ most in how they treat the dead.
    const Rules rules = reader_->armed(reader_->rules(), course.advantage);
    const auto alive_after = [&](std::int64_t round) {
      return population(reader_->solver().state_after(
          std::max<std::int64_t>(round - course.first_round, 0), rules));
    };
    return !course.reaches_the_end(lost) && !is_contradicted(course, lost) &&
           !may_begin_anew(lost) && (!lost.lead.is_sparse || lost.widest_gap == 1) &&
           alive_after(miss.round - 2) == alive_after(miss.round);
  }

  Reader<Game>* reader_;
  std::set<const Course*> read_after_;
  std::size_t inquiries_ = 0;
};

}  // namespace

template <Battle Game>
std::optional<Charge<Game>> first_charge(Reader<Game>& reader, const Account& account,
                                         const Audit& audit) {
  return Judge<Game>(reader).first_charge(account, audit);
}

template std::optional<Charge<cave::Game>> first_charge(Reader<cave::Game>&, const Account&,
                                                        const Audit&);
template std::optional<Charge<armies::Game>> first_charge(Reader<armies::Game>&, const Account&,
                                                          const Audit&);

}  // namespace skirmish::logs
