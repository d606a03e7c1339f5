#include "log/reader.hpp"

#include <algorithm>
#include <map>

#include "log/advantage.hpp"
#include "log/hints.hpp"
#include "skirmish/internal/scenario.hpp"

namespace skirmish::logs {
namespace {

constexpr std::size_t battles_sampled = 4;
constexpr std::int64_t least_telling_answer = 1000;
/// Summaries that lead nowhere are chance, and a log full of numbers has many.
constexpr int most_false_starts = 3;
constexpr int most_second_looks = 4;
constexpr std::size_t most_leads_searched = 4;
/// What is left after a battle is not searched for another unless it has so many rows.
constexpr std::ptrdiff_t least_rows_searched = 30;
/// A reading that an earlier battle has proved needs only this to be taken up again.
constexpr std::int64_t evidence_to_recognise = 4;

template <Battle Game>
constexpr bool is_cave = std::same_as<Game, cave::Game>;

std::size_t line_after(const Course* course) {
  return course == nullptr ? 1 : course->line_after();
}

/// Whether `after` begins so soon that the solver must have broken `before` off.
bool follows_closely(const Reading& before, const Reading& after, std::int64_t first_round) {
  const std::size_t slack = before.quantity().cadence == Cadence::event
                                ? Openings::near
                                : 2 * (before.values / std::max<std::size_t>(before.batches, 1));
  const bool starts_anew =
      !after.lead.is_sparse || after.first_round <= first_round + 1 || before.lead.is_sparse;
  const bool is_event = after.quantity().cadence == Cadence::event;
  return after.lead.field == before.lead.field && starts_anew && (!is_event || after.changes > 3) &&
         after.lead.passed <= slack;
}

bool follows_closely(const Course& course, const Course& next) {
  return std::ranges::any_of(next.strands, [&](const Strand& after) {
    return std::ranges::any_of(course.strands, [&](const Strand& before) {
      const bool is_up_to_date = &before.first() == &course.leader() ||
                                 (before.first().last_round + 1 >= course.leader().last_round &&
                                  after.first().is_tested() && after.first().lead.passed == 0);
      return is_up_to_date && follows_closely(before.first(), after.first(), course.first_round);
    });
  });
}

/// Whether it has little but the start of the battle, and leaves its fields unread.
bool is_slight(const Course& course, std::int64_t trust) {
  if (course.strands.empty() || course.evidence() < trust / 2) {
    return true;
  }
  const Reading& leader = course.leader();
  return !course.is_settled(leader) &&
         (leader.changes < 3 || leader.last_round <= course.first_round + 1);
}

/// Whether it leaves unread what may be hit points or units, which would tell the advantage.
bool may_lack_amounts(const Course& course) {
  const auto is_amount = [](const Strand& strand) {
    return strand.first().quantity().nature == Nature::amount && strand.first().changes > 1;
  };
  return std::ranges::none_of(course.strands, is_amount) && course.leaves_much_unread();
}

/// Whether the log goes on with hit points or units that `course` does not read as the one before
/// did.
bool drops_a_field(const Course& course, const Course& previous) {
  return std::ranges::any_of(previous.strands, [&](const Strand& earlier) {
    const Reading& reading = earlier.first();
    const auto is_same = [&](const Strand& strand) {
      return strand.first().lead.field == reading.lead.field;
    };
    return reading.quantity().is_of_many_states() && reading.quantity().nature == Nature::amount &&
           reading.next.line() < course.line_after() &&
           std::ranges::none_of(course.strands, is_same);
  });
}

/// Drops the battles that rest on a summary which no others bear out.
void drop_chance_summaries(Account& account, std::int64_t trust) {
  std::map<std::pair<const Field*, Meaning>, std::int64_t> evidence;
  const auto key_of = [](const Reading& reading) {
    return std::pair(reading.lead.field, reading.lead.meaning);
  };
  for (std::int64_t expected = -1; const Course& course : account) {
    // The freedom to choose an advantage, which is less if it is just the next.
    const int freedom = std::exchange(expected, course.advantage + 1) == course.advantage ? 1 : 2;
    for (const Strand& strand : course.strands) {
      for (const Reading& reading : strand.rivals) {
        evidence[key_of(reading)] += reading.evidence - (is_summary(reading) ? freedom : 0);
      }
    }
  }
  for (Course& course : account) {
    std::erase_if(course.strands, [&](const Strand& strand) {
      return !strand.first().field().is_map() &&
             std::ranges::all_of(strand.rivals, [&](const Reading& reading) {
               return is_summary(reading) && evidence[key_of(reading)] < trust;
             });
    });
  }
  std::erase_if(account, [](const Course& course) { return course.strands.empty(); });
  // What repeats the end of a battle is no new one.
  const auto is_epilogue = [](const Course& course, const Course& next) {
    return next.advantage == course.advantage && course.is_settled() &&
           next.leader().batches == 1 && next.leader().lead.field != course.leader().lead.field;
  };
  account.erase(std::ranges::unique(account, is_epilogue).begin(), account.end());
}

/// A solver may stop such a trial at once, so whatever it prints as the outcome means nothing.
bool is_lost_trial(const cave::Model& model, const cave::Rules& rules, const cave::State& last) {
  const auto elves_among = [](const std::vector<cave::Unit>& units) {
    return std::ranges::count(units, cave::Side::elves, &cave::Unit::side);
  };
  return rules.elf_power && elves_among(last.units) < elves_among(model.units);
}

bool is_lost_trial(const armies::Model& /*model*/, const armies::Rules& rules,
                   const armies::State& last) {
  return rules.boost > 0 && strength(last, armies::Side::immune_system) == 0;
}

Fit fit_of(const Course& course) {
  Fit fit = {course.evidence(), 0, course.is_whole() && course.leader().changes > 2};
  for (const Strand& strand : course.strands) {
    if (const std::optional<Miss>& miss = strand.first().miss) {
      // Among all the states of a battle, some are near a sparse log's by chance.
      fit.nearness += strand.first().lead.is_sparse
                          ? static_cast<std::int64_t>(miss->missing.empty())
                          : std::ssize(miss->shared);
    }
  }
  return fit;
}

template <Battle Game>
Course course_of(const Pursuit<Game>& pursuit, const typename Game::Model& model,
                 std::int64_t advantage, std::int64_t trust) {
  std::vector<Reading> untied;
  std::vector<Reading> ties;
  for (Reading& reading : pursuit.readings()) {
    (reading.lead.tie.binds() ? ties : untied).push_back(std::move(reading));
  }
  return {advantage, strands_of(std::move(untied), trust), model.rounds,
          pursuit.state().ending ? std::optional(pursuit.round()) : std::nullopt, std::move(ties)};
}

}  // namespace

template <Battle Game>
Reader<Game>::Reader(const grammar::Log& log, const Model& model,
                     const CompareOptions<Game>& options)
    : log_(&log),
      model_(&model),
      options_(&options),
      fields_(fields_of(log)),
      scouts_(scouts_for(catalogue<Game>().quantities)),
      trust_(trust_among(fields_.size())),
      budget_(options.solver.budget, options.solver.heartbeat),
      solver_(model, options.solver) {
  std::erase_if(scouts_, [](const Scout& scout) { return scout.meaning.quantity->only_locates; });
}

template <Battle Game>
std::int64_t Reader<Game>::own_advantage() const {
  return app::advantage_of(rules()).value_or(is_cave<Game> ? cave::initial_attack_power : 0);
}

template <Battle Game>
typename Game::Rules Reader<Game>::armed(const Rules& rules, std::int64_t advantage) const {
  return advantage == own_advantage() ? rules : with_advantage(rules, advantage);
}

template <Battle Game>
std::int64_t Reader<Game>::horizon_of(const Rules& own) {
  const Rules truth = armed(rules(), app::advantage_of(own).value_or(own_advantage()));
  return own == truth ? INT64_MAX : (3 * solver_.last_state(truth).rounds) + 100;
}

template <Battle Game>
Account Reader<Game>::read() {
  return read(rules(), nullptr, SIZE_MAX, Effort::search);
}

template <Battle Game>
Account Reader<Game>::sample(const Rules& rules, const Course* previous) {
  return read(rules, previous, battles_sampled, Effort::guess);
}

template <Battle Game>
Account Reader<Game>::reread(const Rules& rules, const Course& course) {
  std::vector<std::int64_t> advantages = {own_advantage()};
  if (course.advantage != own_advantage()) {
    advantages.push_back(course.advantage);
  }
  Course theirs = best_of(rules, advantages, scouts_, openings_from(course.from_line), trust_);
  theirs.from_line = course.from_line;
  return theirs.strands.empty() ? Account() : Account{std::move(theirs)};
}

template <Battle Game>
Account Reader<Game>::read(const Rules& rules, const Course* previous, std::size_t most_battles,
                           Effort effort) {
  Account account;
  Course course =
      previous != nullptr ? sequel(rules, *previous, effort, true) : learn(rules, nullptr, effort);
  int false_starts = 0;
  int second_looks = 0;
  while (!course.strands.empty() && account.size() < most_battles) {
    Course next = sequel(rules, course, Effort::guess, false);
    const bool is_lost = (!course.is_settled() && next.strands.empty()) ||
                         (!account.empty() && drops_a_field(course, account.back()));
    const bool is_ragged = course.has_straggler() || (course.is_settled() && course.witness());
    if (!course.is_learnt && (is_lost || (is_ragged && second_looks++ < most_second_looks))) {
      Course again = learn(rules, account.empty() ? previous : &account.back(), effort);
      course.is_learnt = true;
      course.is_advantage_in_doubt = true;
      if (!course.is_better_than(again)) {
        course = std::move(again);
      }
      continue;
    }
    if (next.strands.empty() && account.size() + 1 < most_battles) {
      false_starts += course.evidence() < trust_ / 2 ? 1 : 0;
      next = sequel(rules, course, effort, false_starts < most_false_starts);
    }
    account.push_back(std::exchange(course, std::move(next)));
  }
  drop_chance_summaries(account, trust_);
  return account;
}

template <Battle Game>
Course Reader<Game>::sequel(const Rules& rules, const Course& course, Effort effort,
                            bool may_learn) {
  if (log_->rows.back().line < course.line_after()) {
    return {};
  }
  // A log may show the armies that it has read, and then the battle in another way.
  const bool is_over = course.is_settled(course.leader());
  Course next = recognise(rules, course, is_over ? Effort::guess : effort);
  next.from_line = course.line_after();
  if (!is_over) {
    return follows_closely(course, next) ? next : Course{};
  }
  return next.strands.empty() && may_learn ? learn(rules, &course, effort) : next;
}

template <Battle Game>
Course Reader<Game>::recognise(const Rules& rules, const Course& previous, Effort effort) {
  std::vector<const Field*> fields;
  std::vector<Scout> scouts;
  for (const Strand& strand : previous.strands) {
    const Reading& best = strand.first();
    fields.push_back(best.lead.field);
    for (const Reading& reading : strand.rivals) {
      if (reading.lead.is_sparse == best.lead.is_sparse &&
          reading.next.place() == best.next.place()) {
        scouts.push_back(scout_for(reading.lead.meaning, reading.lead.is_sparse));
        scouts.back().field = reading.lead.field;
      }
    }
  }
  const Reading& leader = previous.leader();
  const std::size_t from = previous.line_after();
  const Cursor begin(leader.field(), leader.field().place_from(from),
                     leader.lead.meaning.is_only_positive());
  if (begin.at_end()) {
    return {};
  }
  Openings openings(fields, from);
  if (effort == Effort::guess || options_->advantage_is_fixed) {
    const std::vector<std::int64_t> likely = likely_advantages(&previous, begin.line());
    // Mostly it is the likeliest, and follows at once.
    Openings close(fields, from, false);
    const Course usual = scout(rules, likely.front(), scouts, close, evidence_to_recognise);
    return usual.is_whole() && usual.leader().lead.passed == 0
               ? usual
               : best_of(rules, likely, scouts, openings, evidence_to_recognise);
  }
  const Found found = best_advantage(previous.advantage, [&](std::int64_t advantage) {
    const Course next = scout(rules, advantage, scouts, openings, trust_);
    return follows_closely(previous, next) ? fit_of(next) : Fit{};
  });
  return scout(rules, found.advantage, scouts, openings, trust_);
}

template <Battle Game>
Course Reader<Game>::learn(const Rules& rules, const Course* previous, Effort effort) {
  const std::size_t from = line_after(previous);
  const auto first_row = std::ranges::lower_bound(log_->rows, from, {}, &grammar::LogRow::line);
  if (first_row == log_->rows.end()) {
    return {};
  }
  Openings& openings = openings_from(from);
  Course course =
      best_of(rules, likely_advantages(previous, first_row->line), scouts_, openings, trust_);
  if (effort == Effort::search && !options_->advantage_is_fixed) {
    if (!course.strands.empty() && (!course.is_settled(course.leader()) || course.witness())) {
      search_by_leads(course, openings);
    }
    const bool is_worth_it =
        previous == nullptr || log_->rows.end() - first_row > least_rows_searched;
    for (const bool is_sparse : {false, true}) {
      if (is_worth_it &&
          (is_slight(course, trust_) || (previous == nullptr && may_lack_amounts(course)))) {
        search_by_scouts(course, openings, is_sparse);
      }
    }
  }
  course.from_line = from;
  course.is_learnt = true;
  return course;
}

template <Battle Game>
Openings& Reader<Game>::openings_from(std::size_t line) {
  if (!openings_ || openings_->first != line) {
    std::vector<const Field*> all(fields_.size());
    std::ranges::transform(fields_, all.begin(), [](const Field& field) { return &field; });
    openings_.emplace(line, Openings(std::move(all), line));
  }
  return openings_->second;
}

template <Battle Game>
Course Reader<Game>::best_of(const Rules& rules, std::span<const std::int64_t> advantages,
                             std::span<const Scout> scouts, Openings& openings,
                             std::int64_t trust) {
  Course best;
  for (const std::int64_t advantage : advantages) {
    if (Course course = scout(rules, advantage, scouts, openings, trust);
        course.is_better_than(best)) {
      best = std::move(course);
    }
    if (best.is_whole() && best.leader().lead.passed == 0 &&
        (best.leader().batches > 2 || trust == evidence_to_recognise)) {
      break;
    }
  }
  return best;
}

template <Battle Game>
std::vector<Lead> Reader<Game>::widened(const Course& course, const Rules& own) {
  const std::vector<Scout> scouts = scouts_for(catalogue<Game>().quantities);
  Pursuit<Game> pursuit(*model_, own, Follower(scouts, openings_from(course.from_line)),
                        horizon_of(own), budget_);
  std::vector<Lead> leads = course.leads();
  // With the rules known, small numbers need only be right to the end.
  std::vector<Reading> readings = pursuit.finish(own).readings();
  std::erase_if(readings, [&](const Reading& reading) {
    return reading.evidence < trust_ && !reading.next.at_end();
  });
  for (const Strand& strand : strands_of(std::move(readings), evidence_to_recognise)) {
    for (const Reading& found : strand.rivals) {
      const bool is_known =
          std::ranges::any_of(leads, [&](const Lead& lead) { return lead.is_like(found.lead); });
      if (!is_known && !is_summary(found) && found.lead.passed == 0) {
        leads.push_back(found.lead);
      }
    }
  }
  return leads;
}

template <Battle Game>
Course Reader<Game>::scout(const Rules& rules, std::int64_t advantage,
                           std::span<const Scout> scouts, Openings& openings, std::int64_t trust) {
  const Rules own = armed(rules, advantage);
  Pursuit<Game> pursuit(*model_, own, Follower(scouts, openings), horizon_of(own), budget_);
  return course_of(pursuit.finish(own), *model_, advantage, trust);
}

template <Battle Game>
Course Reader<Game>::retrace(const Course& course, std::span<const Lead> leads) {
  const Rules own = armed(rules(), course.advantage);
  Course again = course_of(pursue(own, leads, Patience::weighs).finish(own), *model_,
                           course.advantage, INT32_MIN);
  again.from_line = course.from_line;
  return again;
}

template <Battle Game>
std::vector<Lead> Reader<Game>::tied(std::span<const Lead> leads, const Rules& rules) {
  std::vector<Lead> candidates;
  for (const Lead& lead : leads) {
    for (const Tie& tie : possible_ties()) {
      candidates.emplace_back(lead).tie = tie;
    }
  }
  Pursuit<Game> pursuit = pursue(rules, candidates, Patience::waits);
  pursuit.advance(rules);
  candidates.clear();
  for (const Reading& reading : pursuit.readings()) {
    if (reading.batches > 0 || reading.is_listening()) {
      candidates.push_back(reading.lead);
    }
  }
  return candidates;
}

template <Battle Game>
std::vector<std::int64_t> Reader<Game>::likely_advantages(const Course* previous,
                                                          std::size_t begin) const {
  const std::int64_t own = own_advantage();
  if (options_->advantage_is_fixed) {
    return {own};
  }
  const std::int64_t last = previous != nullptr ? previous->advantage : own;
  const std::vector<std::int64_t> mentioned = mentions(*log_, line_after(previous), begin);
  std::vector<std::int64_t> all = {own, last + 1};
  if (previous != nullptr) {
    const bool is_next_named = mentioned.empty() || std::ranges::count(mentioned, last + 1) > 0;
    all = {is_next_named ? last + 1 : mentioned.front(), last + 1, own, last, last + 2, 2 * last};
  }
  all.insert(all.begin() + 1, mentioned.begin(), mentioned.end());
  std::vector<std::int64_t> advantages;
  for (const std::int64_t advantage : all) {
    if (advantage >=
            (is_cave<Game> ? std::min<std::int64_t>(own, cave::initial_attack_power) : 0) &&
        advantage <= Game::greatest_advantage / 2 &&
        std::ranges::count(advantages, advantage) == 0) {
      advantages.push_back(advantage);
    }
  }
  return advantages;
}

template <Battle Game>
std::optional<std::int64_t> Reader<Game>::least_winning_advantage() {
  if (!least_winning_) {
    const auto trial = solver_.part2(rules());
    least_winning_.emplace(trial ? std::optional(trial->advantage) : std::nullopt);
  }
  return *least_winning_;
}

template <Battle Game>
Found Reader<Game>::best_advantage(std::int64_t own,
                                   const std::function<Fit(std::int64_t)>& fit_at) {
  Found best = {own, fit_at(own)};
  if (const auto least = least_winning_advantage(); least && *least >= Game::least_advantage) {
    const Fit fit = fit_at(*least);
    best = fit.is_better_than(best.fit) ? Found{*least, fit} : best;
  }
  constexpr std::int64_t usual_most = is_cave<Game> ? cave::initial_hit_points : 2048;
  return search_advantages(best, usual_most, is_cave<Game> ? usual_most : 100'000'000, budget_,
                           fit_at);
}

/// Another advantage is taken only if it explains much more: a wrong battle must not pass for a
/// right one at another.
template <Battle Game>
bool Reader<Game>::adopt(Course& course, std::int64_t advantage, Openings& openings) {
  Course other = scout(rules(), advantage, scouts_, openings, trust_);
  const bool is_better = !course.is_better_than(other) &&
                         other.evidence() > course.evidence() + (other.is_whole() ? 0 : trust_);
  if (is_better) {
    course = std::move(other);
  }
  return is_better;
}

template <Battle Game>
void Reader<Game>::search_by_leads(Course& course, Openings& openings) {
  std::vector<Lead> leads;
  for (std::size_t index = 0; index < course.strands.size(); ++index) {
    if (index < most_leads_searched || index == course.witness()) {
      leads.push_back(course.strands[index].first().lead);
    }
  }
  const auto fit_at = [&](std::int64_t advantage) {
    const Rules own = armed(rules(), std::max(advantage, Game::least_advantage));
    return fit_of(course_of(pursue(own, leads, Patience::gives_up).finish(own), *model_, advantage,
                            INT32_MIN));
  };
  const std::int64_t own = course.advantage;
  const std::int64_t evidence = fit_at(own).evidence;
  const bool has_amounts = std::ranges::any_of(
      leads, [](const Lead& lead) { return lead.meaning.quantity->nature == Nature::amount; });
  if (has_amounts && evidence > fit_at(own + 1).evidence + trust_ &&
      (own == Game::least_advantage || evidence > fit_at(own - 1).evidence + trust_)) {
    return;
  }
  const Found found = best_advantage(own, fit_at);
  const bool has_rival = found.advantage != own && !adopt(course, found.advantage, openings);
  course.is_advantage_in_doubt = has_rival || !found.is_exhaustive;
}

template <Battle Game>
void Reader<Game>::search_by_scouts(Course& course, Openings& openings, bool is_sparse) {
  std::vector<Scout> scouts;
  std::ranges::copy_if(scouts_, std::back_inserter(scouts), [&](const Scout& each) {
    const Quantity& quantity = *each.meaning.quantity;
    const bool is_in_order =
        quantity.cadence == Cadence::round || quantity.cadence == Cadence::event;
    return each.is_sparse == is_sparse && is_in_order && quantity.nature == Nature::amount &&
           quantity.detail == Detail::actions && each.meaning.side == Fact::both_sides;
  });
  const Found found = best_advantage(own_advantage(), [&](std::int64_t advantage) {
    return fit_of(scout(rules(), advantage, scouts, openings, trust_));
  });
  if (found.fit.evidence >= trust_ && found.advantage != course.advantage) {
    adopt(course, found.advantage, openings);
  }
}

template <Battle Game>
std::optional<Course> Reader<Game>::stray_map(const Course* previous) {
  const auto field = std::ranges::find_if(fields_, &Field::is_map);
  const auto& quantities = catalogue<Game>().quantities;
  const auto squares = std::ranges::find_if(quantities, [](const Quantity& quantity) {
    return quantity.nature == Nature::square && quantity.cadence == Cadence::turn;
  });
  if (field == fields_.end()) {
    return std::nullopt;
  }
  const Lead lead = {&*field, field->place_from(line_after(previous)), {&*squares}, true};
  const Reading reading(lead);
  if (reading.next.at_end()) {
    return std::nullopt;
  }
  const std::vector<std::int64_t> mentioned =
      mentions(*log_, line_after(previous), reading.first_line);
  const std::vector<std::int64_t> likely = likely_advantages(previous, reading.first_line);
  const auto named = std::ranges::find_first_of(
      likely, std::span(mentioned).first(std::min<std::size_t>(mentioned.size(), 1)));
  Course course = retrace({.advantage = named == likely.end() ? likely.front() : *named,
                           .from_line = line_after(previous)},
                          {&lead, 1});
  if (!options_->advantage_is_fixed && course.leader().batches == 0) {
    search_by_leads(course, openings_from(course.from_line));
  }
  return course;
}

template <Battle Game>
std::optional<Course> Reader<Game>::at_forbidden_advantage(const Course& course) {
  Course other = course;
  if (options_->advantage_is_fixed && may_lack_amounts(course)) {
    search_by_scouts(other, openings_from(course.from_line), false);
  }
  if (other.advantage == course.advantage || !other.is_whole()) {
    return std::nullopt;
  }
  const Course held = retrace(course, other.leads());
  const std::optional<std::size_t> witness = held.witness();
  return witness && held.strands[*witness].first().miss ? std::optional(held) : std::nullopt;
}

template <Battle Game>
std::optional<Course> Reader<Game>::miscounted(const Course& course) {
  const Rules own = armed(rules(), course.advantage);
  const auto last = solver_.last_state(own);
  const std::optional<std::int64_t> answer = outcome(last, own).answer;
  if (is_lost_trial(*model_, own, last)) {
    return std::nullopt;
  }
  const auto& quantities = catalogue<Game>().quantities;
  const Meaning meaning = {&quantities.back()};
  for (const auto& habit : Game::deviations()) {
    Rules wrong = own;  // NOLINT(misc-const-correctness): commit changes it.
    habit.commit(wrong);
    const auto theirs = habit.scope == MistakeScope::score ? outcome(last, wrong).answer : answer;
    if (!answer || theirs == answer || theirs < least_telling_answer ||
        last.rounds > course.leader().last_round + 1) {
      continue;
    }
    for (const Field& field : fields_) {
      const Cursor next(field, field.place_from(line_after(&course)), true);
      // A field with a number for every round may be a running product.
      if (!next.at_end() && next.value() == theirs && !field.is_map() &&
          next.place().row <= field.place_from(course.leader().first_line).row + 1 &&
          std::ranges::count(log_->numbers, *answer, &grammar::LogNumber::value) == 0) {
        std::vector<Lead> leads = course.leads();
        leads.push_back({&field, next.place(), meaning});
        return retrace(course, leads);
      }
    }
  }
  return std::nullopt;
}

template class Reader<cave::Game>;
template class Reader<armies::Game>;

}  // namespace skirmish::logs
