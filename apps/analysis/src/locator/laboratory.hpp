#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "locator/oracle.hpp"

namespace skirmish::app {

/// Keeps a game's probes, and fights them under whatever rules the inference asks about.
template <Battle Game>
class Laboratory final : public Oracle {
 public:
  using Model = typename Game::Model;
  using Rules = typename Game::Rules;

  Laboratory();

  /// Returns the probe's number. An input that is there already keeps its own.
  std::size_t add(Model model);
  [[nodiscard]] const Model& model(std::size_t probe) const { return probes_[probe].model; }
  [[nodiscard]] SolverOptions limits(std::size_t probe, std::size_t part);

  /// Adds a mistake that no table has, and returns its number as a habit.
  std::size_t add(Mistake<Rules> mistake);
  [[nodiscard]] const Mistake<Rules>& mistake(std::size_t habit) const { return mistakes_[habit]; }

  /// From now on the true answer to this part is that of the battle at this advantage.
  void fix_advantage(std::size_t part, std::int64_t advantage);
  [[nodiscard]] bool is_fixed(std::size_t part) const { return fixed_.at(part).has_value(); }
  [[nodiscard]] Rules rules_for(const Habits& habits, std::size_t part) const;

  [[nodiscard]] std::span<const Habit> habits() const override { return habits_; }
  [[nodiscard]] int size_of(std::size_t probe) const override;
  [[nodiscard]] Number answer(std::size_t probe, const Habits& habits, std::size_t part) override;
  [[nodiscard]] std::span<const LapseResults> lapses(std::size_t probe, const Habits& habits,
                                                     std::size_t part,
                                                     std::size_t samples) override;

  /// The habits' rules with a lapse of one rule that gives this answer, if one is found.
  [[nodiscard]] std::optional<Rules> lapse_giving(std::size_t probe, const Habits& habits,
                                                  std::size_t part, Rule rule, Number wanted);

 private:
  struct Probe {
    Model model;
    std::optional<Patience> patience = {};
    std::array<std::map<Habits, Number>, 2> answers = {};
    std::array<std::map<std::pair<Habits, std::size_t>, std::vector<LapseResults>>, 2> lapses = {};
  };

  /// Calls `hear(situation, occasions, rules, answer)` for up to `samples` lapses of each.
  template <class Hear>
  void try_lapses(std::size_t probe, const Habits& habits, std::size_t part, std::size_t samples,
                  const Hear& hear);

  std::vector<Mistake<Rules>> mistakes_;
  std::vector<Habit> habits_;  ///< By mistake.
  std::array<std::optional<Mistake<Rules>>, 2> fixed_;
  std::deque<Probe> probes_;
};

extern template class Laboratory<cave::Game>;
extern template class Laboratory<armies::Game>;

}  // namespace skirmish::app
