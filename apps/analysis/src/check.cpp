#include "skirmish/check.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "locator/findings.hpp"
#include "locator/resizing.hpp"
#include "skirmish/internal/feed_proof.hpp"

namespace skirmish {
namespace app {
namespace {

constexpr int most_follow_ups = 14;
constexpr int most_shrinking_runs = 40;
/// Failures of random inputs that are looked into.
constexpr int most_surprises = 4;
constexpr std::size_t most_hangs = 12;
/// Once something has failed, the rest of the time is for finding out why.
constexpr double share_for_the_suite = 0.65;

/// Screens a solver with the suite, follows each failure up, and then tries random inputs.
template <Battle Game>
class Exam {
 public:
  Exam(const Runner& runner, const CheckOptions<Game>& options)
      : options_(&options), room_(runner, options, lab_), dossier_(lab_) {}

  Examination<Game> conduct() {
    const ProbeSet<Game> probes = read_probes<Game>();
    for (const std::size_t lesson : room_.get_to_know(probes.lessons)) {
      record(lesson);
    }
    const AnswerReader& reader = room_.examinee().reader();
    if (reader.answers(0) || reader.answers(1)) {
      const std::vector<std::size_t> suite = admit_all(probes.suite);
      admit_all(probes.reserve);
      take_suite(suite);
      investigate();
      take_random_inputs();
      take_real_input();
      shrink_mystery();
    }
    return sum_up();
  }

 private:
  [[nodiscard]] bool can_go_on(double share = 1) const {
    return room_.examinee().has_time(share) && hangs_ < most_hangs;
  }

  std::vector<std::size_t> admit_all(const std::vector<typename Game::Model>& models) {
    std::vector<std::size_t> admitted;
    for (const auto& model : models) {
      if (const auto probe = room_.admit(model, Fitness::pointed)) {
        admitted.push_back(*probe);
        pool_.push_back(*probe);
      }
    }
    return admitted;
  }

  void record(std::size_t probe) {
    if (std::ranges::count(observations_, probe, &Observation::probe) == 0) {
      const Attempt& attempt = room_.attempts().at(probe);
      ++(attempt.passed() ? result_.inputs_passed : result_.inputs_failed);
      hangs_ += attempt.run.end > Run::End::crashed ? 1U : 0U;
      dossier_.observe(observations_.emplace_back(room_.observation(probe)));
    }
  }

  void take(std::size_t probe, std::string_view purpose) {
    static_cast<void>(room_.attempt(probe, purpose));
    record(probe);
  }

  void take_suite(std::span<const std::size_t> suite) {
    for (const std::size_t probe : suite) {
      if (!can_go_on(result_.inputs_failed > 0 ? share_for_the_suite : 1)) {
        return;
      }
      take(probe, "Testing");
    }
    result_.finished_suite = true;
  }

  /// Convicts rule after rule, until all is explained or nothing more can be shown.
  void investigate() {
    int follow_ups = 0;
    bool has_shrunk = false;
    for (Assessment now = dossier_.assessment(); !now.unexplained.empty();
         now = dossier_.assessment()) {
      const bool wants_more =
          !dossier_.is_settled(now) && follow_ups < most_follow_ups && can_go_on();
      if (const auto probe =
              wants_more ? most_telling(lab_, now, dossier_.habits(), untried()) : std::nullopt) {
        take(*probe, "Narrowing it down");
        ++follow_ups;
      } else if (dossier_.convict(now)) {
        follow_ups = 0;
      } else if (!std::exchange(has_shrunk, true) && !dossier_.has_loose_end()) {
        record(shrink(smallest(now.unexplained, &Observation::probe)));
        follow_ups = most_follow_ups / 2;
      } else {
        return;
      }
    }
  }

  [[nodiscard]] std::vector<std::size_t> untried() const {
    std::vector<std::size_t> probes = pool_;
    std::erase_if(probes, [&](std::size_t probe) { return room_.has_attempted(probe); });
    return probes;
  }

  /// Wrong numbers come before hangs and crashes, since they say more and cost less.
  template <class Range, class Projection = std::identity>
  [[nodiscard]] std::size_t smallest(const Range& items, Projection probe_of = {}) {
    return std::invoke(probe_of, std::ranges::min(items, {}, [&](const auto& item) {
                         const std::size_t probe = std::invoke(probe_of, item);
                         return std::pair(room_.attempts().at(probe).run.end, lab_.size_of(probe));
                       }));
  }

  [[nodiscard]] bool is_unexplained(std::size_t probe) {
    return misfit(lab_, room_.observation(probe), dossier_.habits()).has_value();
  }

  /// A failure that the habits do not foretell; or one with no answer, which they cannot.
  [[nodiscard]] bool is_mystery(std::size_t probe) {
    const Attempt& attempt = room_.attempts().at(probe);
    const Replies replies = room_.observation(probe).replies;
    const bool is_foretold_hang =
        std::ranges::count(replies, hang) > 0 && !dossier_.habits().empty();
    const bool is_cut_short = attempt.run.end != Run::End::finished ||
                              attempt.found[0].has_value() != attempt.expected[0].has_value() ||
                              attempt.found[1].has_value() != attempt.expected[1].has_value();
    if (attempt.passed() || (attempt.is_real_input && attempt.run.end == Run::End::timed_out &&
                             !is_unexplained(probe))) {
      return false;
    }
    return is_unexplained(probe) || (is_cut_short && !is_foretold_hang);
  }

  /// The smallest input found that fails as this one does.
  std::size_t shrink(std::size_t probe) {
    const auto symptom = [&](std::size_t each) {
      return std::tuple(room_.attempts().at(each).run.end, is_mystery(each), is_unexplained(each));
    };
    const auto wanted = symptom(probe);
    const Fitness needed = fitness_of(lab_.model(probe));
    const bool hangs = room_.attempts().at(probe).run.end > Run::End::crashed;
    int runs_left = room_.can_shrink() ? most_shrinking_runs / (hangs ? 5 : 1) : 0;
    runs_left *= room_.attempts().at(probe).is_real_input ? 4 : 1;
    static_cast<void>(shrunk(lab_.model(probe), [&](const auto& edit) {
      const auto smaller = runs_left > 0 && can_go_on() ? room_.admit(edit, needed) : std::nullopt;
      if (!smaller || !lab_.answer(*smaller, {}, 0) || !lab_.answer(*smaller, {}, 1)) {
        return false;
      }
      runs_left -= room_.has_attempted(*smaller) ? 0 : 1;
      static_cast<void>(room_.attempt(*smaller, "Shrinking a failure"));
      probe = symptom(*smaller) == wanted ? *smaller : probe;
      return probe == *smaller;
    }));
    return probe;
  }

  /// Says whether the probe showed something new.
  bool look_into(std::size_t probe) {
    record(probe);
    if (!is_unexplained(probe) || dossier_.has_loose_end()) {
      return false;
    }
    record(shrink(probe));
    investigate();
    return true;
  }

  void take_random_inputs() {
    Dice dice(options_->seed);
    // Some time is left for the real input, and for following a failure up.
    const double share = options_->real_input ? 0.5 : 0.8;
    int surprises = 0;
    for (std::size_t taken = 0; taken < options_->random_inputs && surprises < most_surprises &&
                                !dossier_.has_loose_end() && can_go_on(share);) {
      if (const auto probe =
              room_.admit(random_probe(Game{}, dice.between(5, 12), dice), Fitness::fit)) {
        ++taken;
        static_cast<void>(room_.attempt(*probe, "Trying random inputs"));
        surprises += look_into(*probe) ? 1 : 0;
      }
    }
  }

  /// It may hold a bug that no probe showed. A solver that is too slow for it has not failed.
  void take_real_input() {
    if (options_->real_input) {
      real_input_ = lab_.add(*options_->real_input);
      const auto is_spoilt = [&](std::size_t part) {
        return room_.examinee().reader().answers(part) &&
               lab_.answer(*real_input_, dossier_.habits(), part) !=
                   lab_.answer(*real_input_, {}, part);
      };
      const bool is_accounted_for = !dossier_.has_loose_end() && (is_spoilt(0) || is_spoilt(1));
      if (!is_accounted_for && can_go_on(0.9) &&
          room_.attempt(*real_input_, "Trying your input", true).run.end != Run::End::timed_out) {
        look_into(*real_input_);
      }
    }
  }

  [[nodiscard]] std::vector<std::size_t> attempts_where(const auto& is_wanted) {
    std::vector<std::size_t> probes;
    for (const auto& [probe, attempt] : room_.attempts()) {
      probes.insert(probes.end(), is_wanted(probe) ? 1 : 0, probe);
    }
    return probes;
  }

  [[nodiscard]] std::optional<std::size_t> smallest_mystery() {
    const auto probes = attempts_where([&](std::size_t probe) {
      return is_mystery(probe) && !(dossier_.has_loose_end() && is_unexplained(probe) &&
                                    room_.attempts().at(probe).run.end == Run::End::finished);
    });
    return probes.empty() ? std::nullopt : std::optional(smallest(probes));
  }

  void shrink_mystery() {
    if (const auto probe = smallest_mystery(); probe && result_.inputs_passed > 0) {
      static_cast<void>(shrink(*probe));
    }
  }

  [[nodiscard]] bool is_broken(Rule rule) const {
    return std::ranges::any_of(result_.breaches, [&](const Breach<Game>& breach) {
      return breach.evidence.mistake.breaks == rule;
    });
  }

  /// Only a wrong number has suspects, and none if a rule that is broken anyway is the likeliest.
  void name_suspects(std::size_t mystery) {
    const Observation seen = room_.observation(mystery);
    const auto part = misfit(lab_, seen, dossier_.habits());
    if (!part || seen.replies.at(*part) == hang) {
      return;
    }
    record(mystery);
    std::vector<Case> cases = dossier_.assessment().cases;
    if (!is_broken(cases.front().rule)) {
      std::erase_if(cases, [&](const Case& each) { return is_broken(each.rule); });
      result_.suspects = {cases.at(0).rule, cases.at(1).rule};
    }
  }

  void fill_in_card() {
    for (const RuleStatement& statement : Game::statements()) {
      const Rule rule = statement.rule;
      Standing standing = Standing::not_reached;
      if (is_broken(rule)) {
        standing = Standing::broken;
      } else if (std::ranges::count(result_.suspects, rule) > 0) {
        standing = Standing::suspected;
      } else if (is_borne_out(rule, lab_, observations_, dossier_.habits())) {
        standing = Standing::holds;
      }
      result_.card.push_back({rule, standing});
    }
  }

  Examination<Game> sum_up() {
    result_.breaches = breaches_in<Game>(dossier_, lab_, room_, pool_, real_input_);
    if (const auto probe = smallest_mystery()) {
      result_.mystery = room_.attempts().at(*probe);
      name_suspects(*probe);
    }
    fill_in_card();
    result_.failure = result_.breaches.empty() ? result_.mystery : result_.breaches.front().attempt;
    result_.passed = result_.finished_suite && !result_.failure;
    result_.runs = room_.examinee().runs();
    result_.presentation = room_.examinee().presentation();
    for (const std::size_t part : {0U, 1U}) {
      result_.parts.at(part) = room_.examinee().reader().answers(part);
      if (!options_->part || std::cmp_equal(*options_->part, part + 1)) {
        result_.places.at(part) = room_.examinee().reader().describe(part);
      }
    }
    return result_;
  }

  const CheckOptions<Game>* options_;
  Laboratory<Game> lab_;
  ExamRoom<Game> room_;
  Dossier dossier_;
  std::vector<std::size_t> pool_;  ///< The suite and the reserve.
  std::optional<std::size_t> real_input_;
  std::vector<Observation> observations_;
  std::size_t hangs_ = 0;
  Examination<Game> result_;
};

template <Battle Game>
Examination<Game> examine(const Runner& solver, const CheckOptions<Game>& options) {
  if (options.part && options.part != 1 && options.part != 2) {
    throw std::invalid_argument("a part is 1 or 2");
  }
  if (!options.presentation) {
    return check_after(prove_feed(solver, options), solver, options);
  }
  return Exam<Game>(solver, options).conduct();
}

}  // namespace
}  // namespace app

Examination<cave::Game> check_cave(const Runner& solver, const CheckOptions<cave::Game>& options) {
  return app::examine(solver, options);
}

Examination<armies::Game> check_armies(const Runner& solver,
                                       const CheckOptions<armies::Game>& options) {
  return app::examine(solver, options);
}

}  // namespace skirmish
