#pragma once

// Finds the battles in a log, each with its attack power or boost.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "log/advantage.hpp"
#include "log/course.hpp"
#include "log/follower.hpp"
#include "skirmish/compare.hpp"

namespace skirmish::logs {

/// The battles in the log's order. Only the last can have been lost track of.
using Account = std::vector<Course>;

template <Battle Game>
class Reader {
 public:
  using Model = typename Game::Model;
  using Rules = typename Game::Rules;

  Reader(const grammar::Log& log, const Model& model, const CompareOptions<Game>& options);

  /// All of the log, as far as it is true.
  [[nodiscard]] Account read();
  /// A few battles that follow `previous`, if any, as other rules would fight them.
  [[nodiscard]] Account sample(const Rules& rules, const Course* previous);
  /// One battle as other rules would fight it, at its own advantage or the usual one.
  [[nodiscard]] Account reread(const Rules& rules, const Course& course);
  /// The first map after `previous`, as a battle in which nothing agrees.
  [[nodiscard]] std::optional<Course> stray_map(const Course* previous);
  /// The leads of a battle, and those that only other rules make sense of.
  [[nodiscard]] std::vector<Lead> widened(const Course& course, const Rules& own);
  /// The fields of a battle that is wholly right at another advantage than the fixed one, held
  /// against the fixed one. It has a witness.
  [[nodiscard]] std::optional<Course> at_forbidden_advantage(const Course& course);
  /// The number after a battle that is its outcome wrongly made, if the log lacks the right one.
  [[nodiscard]] std::optional<Course> miscounted(const Course& course);

  [[nodiscard]] Rules armed(const Rules& rules, std::int64_t advantage) const;
  /// The rules have their advantage.
  [[nodiscard]] Pursuit<Game> pursue(const Rules& rules, std::span<const Lead> leads,
                                     Patience patience) {
    return {*model_, rules, Follower(leads, patience), horizon_of(rules), budget_};
  }
  /// The true battle at the place and advantage of `course`, read as these leads say.
  [[nodiscard]] Course retrace(const Course& course, std::span<const Lead> leads);
  /// The leads with each tie that the log bears out at the start of the battle.
  [[nodiscard]] std::vector<Lead> tied(std::span<const Lead> leads, const Rules& rules);

  [[nodiscard]] const grammar::Log& log() const { return *log_; }
  [[nodiscard]] const Model& model() const { return *model_; }
  [[nodiscard]] const Rules& rules() const { return options_->rules; }
  [[nodiscard]] std::int64_t own_advantage() const;
  [[nodiscard]] std::int64_t trust() const { return trust_; }
  [[nodiscard]] Budget& budget() { return budget_; }
  [[nodiscard]] Solver<Game>& solver() { return solver_; }

 private:
  enum class Effort : std::uint8_t { guess, search };

  Account read(const Rules& rules, const Course* previous, std::size_t most_battles, Effort effort);
  /// The next battle, unless the log was lost in this one.
  Course sequel(const Rules& rules, const Course& course, Effort effort, bool may_learn);
  /// By the meanings of the battle before.
  Course recognise(const Rules& rules, const Course& previous, Effort effort);
  /// By any meanings.
  Course learn(const Rules& rules, const Course* previous, Effort effort);
  Course best_of(const Rules& rules, std::span<const std::int64_t> advantages,
                 std::span<const Scout> scouts, Openings& openings, std::int64_t trust);
  Course scout(const Rules& rules, std::int64_t advantage, std::span<const Scout> scouts,
               Openings& openings, std::int64_t trust);
  [[nodiscard]] std::vector<std::int64_t> likely_advantages(const Course* previous,
                                                            std::size_t begin) const;
  [[nodiscard]] std::optional<std::int64_t> least_winning_advantage();
  Found best_advantage(std::int64_t own, const std::function<Fit(std::int64_t)>& fit_at);
  bool adopt(Course& course, std::int64_t advantage, Openings& openings);
  void search_by_leads(Course& course, Openings& openings);
  void search_by_scouts(Course& course, Openings& openings, bool is_sparse);
  [[nodiscard]] std::int64_t horizon_of(const Rules& own);
  Openings& openings_from(std::size_t line);

  const grammar::Log* log_;
  const Model* model_;
  const CompareOptions<Game>* options_;
  std::vector<Field> fields_;
  std::vector<Scout> scouts_;
  std::int64_t trust_;
  Budget budget_;
  Solver<Game> solver_;
  std::optional<std::optional<std::int64_t>> least_winning_;
  std::optional<std::pair<std::size_t, Openings>> openings_;
};

}  // namespace skirmish::logs
