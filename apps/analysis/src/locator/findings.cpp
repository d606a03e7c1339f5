#include "locator/findings.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

#include "divergence.hpp"
#include "locator/resizing.hpp"

namespace skirmish::app {
namespace {

template <Battle Game>
class Prosecutor {
 public:
  Prosecutor(const Dossier& dossier, Laboratory<Game>& laboratory, ExamRoom<Game>& room,
             std::span<const std::size_t> spare_probes)
      : dossier_(&dossier), lab_(&laboratory), room_(&room), spare_probes_(spare_probes) {}

  Breach<Game> breach_for(const Conviction& conviction) {
    Observation proof = std::ranges::min(conviction.proofs, {}, [&](const Observation& seen) {
      return std::tuple(room_->attempts().at(seen.probe).is_real_input, seen.replies[0] == hang,
                        lab_->size_of(seen.probe));
    });
    Habits without = conviction.given;
    if (const auto plainer = conviction.habit ? plainest_proof(*conviction.habit) : std::nullopt) {
      proof = *plainer;
      without = dossier_->habits();
      std::erase(without, *conviction.habit);
    }
    const std::size_t part = misfit(*lab_, proof, without).value();
    const auto [mistake, wrong] = culprit(conviction, proof, without, part);
    return {completed<Game>({mistake, lab_->model(proof.probe), static_cast<int>(part) + 1},
                            rules_with<Game>(without), wrong, lab_->limits(proof.probe, 1)),
            text_of_probe(lab_->model(proof.probe)), room_->attempts().at(proof.probe),
            conviction.habit && dossier_->is_exact(*conviction.habit)};
  }

  std::optional<bool> spoils(const Conviction& conviction, std::size_t real_input) {
    if (!conviction.habit) {
      // It does if the solver's own answer is not what the other bugs come to.
      const bool was_answered =
          room_->has_attempted(real_input) && room_->observation(real_input).replies != Replies{};
      return was_answered
                 ? std::optional(misfit(*lab_, room_->observation(real_input), dossier_->habits())
                                     .has_value())
                 : std::nullopt;
    }
    Habits without = dossier_->habits();
    std::erase(without, *conviction.habit);
    return first_change(real_input, without, dossier_->habits()) ||
           first_change(real_input, {}, {*conviction.habit});
  }

 private:
  /// The first part that is checked and in which two sets of habits answer differently.
  std::optional<std::size_t> first_change(std::size_t probe, const Habits& one,
                                          const Habits& other) {
    for (const std::size_t part : {0U, 1U}) {
      if (room_->examinee().reader().answers(part) &&
          lab_->answer(probe, one, part) != lab_->answer(probe, other, part)) {
        return part;
      }
    }
    return std::nullopt;
  }

  /// The smallest input on which this bug alone spoils an answer, if the solver bears that out.
  std::optional<Observation> plainest_proof(std::size_t habit) {
    const Habits& all = dossier_->habits();
    Habits without = all;
    std::erase(without, habit);
    const auto shows_it = [&](std::size_t probe) {
      const auto part = first_change(probe, without, all);
      return part && lab_->answer(probe, all, *part) &&
             first_change(probe, {}, without).value_or(2) > *part;
    };
    std::vector<std::size_t> probes(spare_probes_.begin(), spare_probes_.end());
    std::ranges::stable_sort(probes, {}, [&](std::size_t probe) { return lab_->size_of(probe); });
    const auto found = std::ranges::find_if(probes, shows_it);
    if (found == probes.end()) {
      return std::nullopt;
    }
    std::size_t smallest = *found;
    const Fitness needed = fitness_of(lab_->model(smallest));
    static_cast<void>(shrunk(lab_->model(smallest), [&](const auto& edit) {
      const auto probe = room_->can_shrink() ? room_->admit(edit, needed) : std::nullopt;
      smallest = probe && shows_it(*probe) ? *probe : smallest;
      return probe == smallest;
    }));
    if (!room_->has_attempted(smallest) && !room_->examinee().has_time(1.1)) {
      return std::nullopt;
    }
    static_cast<void>(room_->attempt(smallest, "Confirming"));
    const Observation seen = room_->observation(smallest);
    return misfit(*lab_, seen, all).value_or(2) > misfit(*lab_, seen, without).value_or(2)
               ? std::optional(seen)
               : std::nullopt;
  }

  /// A deviation of the rule that gives the proof's reply, and the rules with it.
  std::pair<Mistake<typename Game::Rules>, typename Game::Rules> culprit(
      const Conviction& conviction, const Observation& proof, const Habits& without,
      std::size_t part) {
    const auto with_habit = [&](std::size_t habit) {
      return std::pair(Game::deviations()[habit], rules_with<Game>(lab_->with(without, habit)));
    };
    if (conviction.habit) {
      return with_habit(*conviction.habit);
    }
    const Number reply = proof.replies.at(part)->number;
    Mistake<typename Game::Rules> unknown;
    unknown.breaks = conviction.rule;
    unknown.rule =
        std::ranges::find(Game::statements(), conviction.rule, &RuleStatement::rule)->text;
    if (auto lapsed = lab_->lapse_giving(proof.probe, without, part, conviction.rule, reply)) {
      return {unknown, std::move(*lapsed)};
    }
    std::size_t habit = 0;
    while (Game::deviations()[habit].breaks != conviction.rule ||
           lab_->answer(proof.probe, lab_->with(without, habit), part) != reply) {
      ++habit;  // A proof is one that a lapse or a habit of the rule reproduces.
    }
    return {unknown, with_habit(habit).second};
  }

  const Dossier* dossier_;
  Laboratory<Game>* lab_;
  ExamRoom<Game>* room_;
  std::span<const std::size_t> spare_probes_;
};

}  // namespace

template <Battle Game>
std::vector<Breach<Game>> breaches_in(const Dossier& dossier, Laboratory<Game>& laboratory,
                                      ExamRoom<Game>& room,
                                      std::span<const std::size_t> spare_probes,
                                      std::optional<std::size_t> real_input) {
  Prosecutor<Game> prosecutor(dossier, laboratory, room, spare_probes);
  std::vector<Breach<Game>> breaches;
  for (const Conviction& conviction : dossier.standing_convictions()) {
    breaches.push_back(prosecutor.breach_for(conviction));
    if (real_input) {
      breaches.back().spoils_real_input = prosecutor.spoils(conviction, *real_input);
    }
  }
  std::ranges::stable_sort(breaches, std::greater{}, [](const Breach<Game>& breach) {
    return breach.spoils_real_input ? 2 * static_cast<int>(*breach.spoils_real_input) : 1;
  });
  return breaches;
}

template std::vector<Breach<cave::Game>> breaches_in(const Dossier&, Laboratory<cave::Game>&,
                                                     ExamRoom<cave::Game>&,
                                                     std::span<const std::size_t>,
                                                     std::optional<std::size_t>);
template std::vector<Breach<armies::Game>> breaches_in(const Dossier&, Laboratory<armies::Game>&,
                                                       ExamRoom<armies::Game>&,
                                                       std::span<const std::size_t>,
                                                       std::optional<std::size_t>);

bool is_borne_out(Rule rule, Oracle& oracle, std::span<const Observation> observations,
                  const Habits& habits) {
  constexpr int inputs_needed = 3;
  int decisive = 0;
  for (const Observation& seen : observations) {
    const std::size_t parts_right = misfit(oracle, seen, habits).value_or(2);
    bool is_decisive = false;
    for (std::size_t part = 0; part < parts_right && !is_decisive; ++part) {
      is_decisive =
          seen.replies.at(part).value_or(hang).number &&
          std::ranges::any_of(oracle.lapses(seen.probe, {}, part, quick_samples),
                              [&](const LapseResults& each) {
                                return each.situation.rule == rule && !each.answers.empty();
                              });
    }
    if (is_decisive && ++decisive == inputs_needed) {
      return true;
    }
  }
  return false;
}

}  // namespace skirmish::app
