#include "check/calibration.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "check/advantages.hpp"

namespace skirmish::app {
namespace {

constexpr std::string_view calibrating = "looking for its answers";

template <Battle Game>
class Calibrator {
 public:
  using Rules = typename Game::Rules;

  Calibrator(const CheckOptions<Game>& options, RunHistory<Game>& history,
             Predictions<Game>& predictions)
      : options_(&options), history_(&history), predictions_(&predictions) {}

  Calibration calibrate(const std::vector<typename Game::Model>& models) {
    make_runs(models);
    reader().learn(runs_);
    if (const auto battle = find_one_battle()) {
      settle(*battle);
    }
    for (std::size_t index = 0; index < runs_.size(); ++index) {
      if (result_.is_hand_set_a_breach || !history_->part_beyond_bounds(probes_[index])) {
        history_->keep(probes_[index], std::move(runs_[index].run));
        result_.probes.push_back(probes_[index]);
      }
    }
    return result_;
  }

 private:
  /// That a part's answer is the outcome of the battle at one of some advantages.
  struct OneBattle {
    std::size_t part = 0;
    Advantages advantages;
    Rules rules;
  };

  [[nodiscard]] AnswerReader& reader() const { return history_->reader(); }

  /// A solver that hangs on the first would only hang on the others.
  void make_runs(const std::vector<typename Game::Model>& models) {
    for (const auto& model : models) {
      probes_.push_back(history_->admit(model).value());
      runs_.push_back(expectations_for(probes_.back()));
      runs_.back().run = history_->run(probes_.back(), calibrating);
      if (!runs_.front().run.has_ended() || !history_->solver().has_time()) {
        return;
      }
    }
  }

  CalibrationRun expectations_for(std::size_t probe) {
    Solver solver(predictions_->model(probe));
    const Trial<Game> least = solver.part2().value();
    CalibrationRun each = {.run = {}, .parts = {}, .advantage = least.advantage};
    add_other_figures(each, solver.part1());
    add_other_figures(each, least.outcome);
    for (const std::size_t part : {0U, 1U}) {
      if (!history_->is_asked(part)) {
        continue;
      }
      CalibrationRun::Answer& answer = each.parts.at(part).emplace();
      answer.right = predictions_->answer(probe, {}, part).value();
      for (std::size_t mistake = 0; mistake < Game::mistakes().size(); ++mistake) {
        // A line that is lost for want of a line break must not pass for a plausible bug.
        const Number other = Game::mistakes()[mistake].breaks == Rule::reading
                                 ? std::nullopt
                                 : predictions_->answer(probe, {mistake}, part);
        if (other && other != answer.right && other != least.advantage) {
          answer.plausible.push_back(*other);
        }
      }
    }
    return each;
  }

  static void add_other_figures(CalibrationRun& each, const typename Game::Outcome& outcome) {
    each.other_figures.push_back(outcome.rounds);
    if (outcome.remaining != outcome.answer) {
      each.other_figures.push_back(outcome.remaining);
    }
  }

  [[nodiscard]] std::size_t right_runs(const std::vector<CalibrationRun>& runs,
                                       std::size_t part) const {
    return static_cast<std::size_t>(std::ranges::count_if(runs, [&](const CalibrationRun& each) {
      return reader().read(each.run).at(part) == each.parts.at(part).value().right;
    }));
  }

  [[nodiscard]] std::optional<std::int64_t> declared_advantage() const {
    return options_->advantage == no_advantage<Game> ? std::nullopt : options_->advantage;
  }

  /// If there is one, the reader is left reading it.
  std::optional<OneBattle> find_one_battle() {
    // Unless the user says otherwise, a part 1 at the wrong power beside a part 2 is just wrong.
    const bool may_be_part_1 = declared_advantage() || !history_->is_asked(1);
    std::vector<std::size_t> parts;
    for (const std::size_t part : {1U, 0U}) {
      if (history_->is_asked(part) && (part == 1 || may_be_part_1) &&
          right_runs(runs_, part) < runs_.size()) {
        parts.push_back(part);
      }
    }
    for (const std::size_t part : parts) {
      if (auto battle = declared_advantage() ? as_declared(part) : inferred(part)) {
        return battle;
      }
    }
    reader().learn(runs_);
    return std::nullopt;
  }

  std::optional<OneBattle> as_declared(std::size_t part) {
    OneBattle battle = {part, {*declared_advantage()}, {}};
    reader().learn(runs_expecting(battle));
    return reader().answers(part) ? std::optional(battle) : std::nullopt;
  }

  /// These inputs are too plain for most mistakes to show, but those of the score do.
  std::optional<OneBattle> inferred(std::size_t part) {
    std::vector<Rules> scorings = {Rules{}};
    for (const auto& mistake : Game::mistakes()) {
      if (mistake.scope == MistakeScope::score) {
        mistake.commit(scorings.emplace_back());
      }
    }
    std::vector<std::vector<std::int64_t>> printed;
    printed.reserve(runs_.size());
    for (const CalibrationRun& each : runs_) {
      printed.push_back(reader().numbers_in(each.run));
    }
    for (const Rules& rules : scorings) {
      for (Advantages& alike : advantages_printed(printed, rules)) {
        OneBattle battle = {part, std::move(alike), rules};
        const std::vector<CalibrationRun> runs = runs_expecting(battle);
        reader().learn(runs);
        // An early trial of a search has the same advantage in all runs too.
        if (reader().has_answer_near_end(part) && right_runs(runs, part) >= least_matches) {
          return battle;
        }
      }
    }
    return std::nullopt;
  }

  /// The advantages whose outcome is printed in two runs, and in each that they win. Those with
  /// the same outcomes stand together, and the highest come first.
  [[nodiscard]] std::vector<Advantages> advantages_printed(
      const std::vector<std::vector<std::int64_t>>& printed, const Rules& rules) const {
    constexpr std::size_t most_tried = 6;
    std::vector<Solver<Game>> solvers;
    solvers.reserve(probes_.size());
    for (const std::size_t probe : probes_) {
      solvers.emplace_back(predictions_->model(probe), SolverOptions{.budget = Budget::max_limit});
    }
    std::map<std::vector<Number>, Advantages> by_outcomes;
    for (const std::int64_t advantage : likely_advantages<Game>()) {
      std::vector<Number> outcomes;
      bool misses_a_win = false;
      for (std::size_t each = 0; each < solvers.size() && !misses_a_win; ++each) {
        const Number answer = solvers[each].part1(with_advantage(rules, advantage)).answer;
        if (answer && std::ranges::binary_search(printed[each], *answer)) {
          outcomes.push_back(answer);
        } else {
          misses_a_win = advantage >= runs_[each].advantage;
        }
      }
      if (!misses_a_win && outcomes.size() >= least_matches) {
        by_outcomes[outcomes].push_back(advantage);
      }
    }
    std::vector<Advantages> found;
    found.reserve(by_outcomes.size());
    for (auto& [outcomes, alike] : by_outcomes) {
      found.push_back(std::move(alike));
    }
    std::ranges::sort(found, std::greater{});
    found.resize(std::min(found.size(), most_tried));
    return found;
  }

  /// Where that battle is lost, a search that only starts there gives the true answer.
  [[nodiscard]] std::vector<CalibrationRun> runs_expecting(const OneBattle& battle) const {
    std::vector<CalibrationRun> runs = runs_;
    for (std::size_t index = 0; index < runs.size(); ++index) {
      const auto outcome = Solver(predictions_->model(probes_[index]))
                               .part1(with_advantage(battle.rules, battle.advantages.front()));
      CalibrationRun::Answer& answer = runs[index].parts.at(battle.part).value();
      answer = {outcome.answer.value_or(answer.right), {answer.right}};
      add_other_figures(runs[index], outcome);
    }
    return runs;
  }

  /// One input that is lost at that advantage shows whether the solver goes on to search.
  void settle(const OneBattle& battle) {
    const auto answer_to = [&](std::size_t probe) {
      return reader().read(history_->run(probe, calibrating)).at(battle.part);
    };
    const Advantages advantages =
        narrowed_down(battle.advantages, battle.rules, *history_, *predictions_, answer_to);
    const NumberRange range = {advantages.front(), advantages.back()};
    const Bound bound = {Setting::fixed_advantage, range.least, battle.part};
    const auto lost = history_->admit(plain_input_needing(Game{}, range.most + 1));
    if (lost && part_beyond(bound, predictions_->model(*lost))) {
      const auto& model = predictions_->model(*lost);
      const Number answer = answer_to(*lost);
      if (answer == predict(model, battle.rules, 1, {}) && !declared_advantage()) {
        return;
      }
      // Attack powers that win alike lose differently.
      const Advantages losing = advantages_giving(answer, advantages, model, battle.rules);
      if (!losing.empty()) {
        adopt({losing.front(), losing.back()}, battle.part, true);
        return;
      }
    }
    adopt(range, battle.part, false);
  }

  /// Whoever searches by hand stops at the least win, which is the least of those that fight alike.
  void adopt(NumberRange range, std::size_t part, bool reports_losses) {
    const std::int64_t advantage = range.least;
    result_.hand_set = {static_cast<int>(part) + 1, advantage, range};
    result_.is_hand_set_a_breach = part == 1 && reader().answers(0) && !declared_advantage();
    history_->add_bound({Setting::fixed_advantage, advantage, part, reports_losses});
    if (!result_.is_hand_set_a_breach) {
      predictions_->fix_advantage(part, advantage);
    }
  }

  static constexpr std::size_t least_matches = 2;

  const CheckOptions<Game>* options_;
  RunHistory<Game>* history_;
  Predictions<Game>* predictions_;
  std::vector<std::size_t> probes_;
  std::vector<CalibrationRun> runs_;  ///< By probe.
  Calibration result_;
};

}  // namespace

template <Battle Game>
Calibration calibrate(const std::vector<typename Game::Model>& plain_inputs,
                      const CheckOptions<Game>& options, RunHistory<Game>& history,
                      Predictions<Game>& predictions) {
  return Calibrator<Game>(options, history, predictions).calibrate(plain_inputs);
}

template Calibration calibrate(const std::vector<cave::Model>&, const CheckOptions<cave::Game>&,
                               RunHistory<cave::Game>&, Predictions<cave::Game>&);
template Calibration calibrate(const std::vector<armies::Model>&, const CheckOptions<armies::Game>&,
                               RunHistory<armies::Game>&, Predictions<armies::Game>&);

}  // namespace skirmish::app
