#pragma once

// The engine as the reader of logs sees it. It hides which game is played, so that the rest of this
// folder is compiled once.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

#include "logs/quantities.hpp"
#include "search/catalogue.hpp"

namespace skirmish::logs {

using app::Hypothesis;

/// Which battle is fought. With no bugs it is a true one.
struct Setup {
  std::int64_t advantage = 0;
  Hypothesis bugs = {};

  [[nodiscard]] bool is_true() const { return bugs.mistakes.empty() && bugs.one_offs.empty(); }
};

/// A round that has been fought, or the start of a battle. It never changes.
class AnyRound {
 public:
  using Pointer = std::shared_ptr<const AnyRound>;

  virtual ~AnyRound() = default;

  /// The next one keeps its events only if their detail is given.
  [[nodiscard]] virtual Pointer next(std::optional<Detail> events) const = 0;
  /// The same round, of a battle that goes on with one more bug.
  [[nodiscard]] virtual Pointer with(const app::OneOff& bug) const = 0;
  [[nodiscard]] virtual std::vector<app::OneOff> one_offs_in_next() const = 0;
  virtual void extract(const Quantity& quantity, Batches& batches) const = 0;
  [[nodiscard]] virtual bool ends_like(const AnyRound& other) const = 0;

  [[nodiscard]] virtual std::int64_t number() const = 0;  ///< Whether it is a full one or not.
  [[nodiscard]] virtual std::int64_t full_rounds() const = 0;
  [[nodiscard]] virtual bool is_last() const = 0;
  /// The units or groups that are alive after it.
  [[nodiscard]] virtual std::size_t survivors() const = 0;
};

/// The attack powers or boosts that a log may be of.
struct AdvantageRange {
  std::int64_t own = 0;    ///< That of the true rules.
  std::int64_t least = 0;  ///< That the engine takes.
  std::int64_t least_likely = 0;
  std::int64_t usual_most = 0;
  std::int64_t most_searched = 0;
  std::int64_t most = 0;
};

class AnyGame {
 public:
  virtual ~AnyGame() = default;

  [[nodiscard]] virtual std::span<const Quantity> quantities() const = 0;
  [[nodiscard]] virtual const app::Catalogue& catalogue() const = 0;
  [[nodiscard]] virtual AdvantageRange advantages() const = 0;
  [[nodiscard]] virtual Budget& budget() = 0;

  [[nodiscard]] virtual AnyRound::Pointer start(const Setup& setup) = 0;
  /// The true state after so many rounds or at the end, whichever is first. It has no events.
  [[nodiscard]] virtual AnyRound::Pointer true_round(std::int64_t round,
                                                     std::int64_t advantage) = 0;
  /// Whether the bugs change anything of the battle, if only a decision that has no consequence.
  [[nodiscard]] virtual bool has_effect(const Setup& setup) = 0;
  /// Nothing for a trial that the helped side loses: a solver may stop such a one at once.
  [[nodiscard]] virtual std::optional<std::int64_t> answer(const Setup& setup) = 0;
  [[nodiscard]] virtual std::optional<std::int64_t> least_winning_advantage() = 0;
  [[nodiscard]] virtual std::vector<app::OneOff> one_offs_in_reading() const = 0;

  [[nodiscard]] AnyRound::Pointer true_end(std::int64_t advantage) {
    return true_round(INT64_MAX, advantage);
  }
  /// The last round that is worth fighting: with bugs, a battle may never end.
  [[nodiscard]] std::int64_t round_limit(const Setup& setup) {
    return setup.is_true() ? INT64_MAX : (3 * true_end(setup.advantage)->full_rounds()) + 100;
  }
};

/// The result of `work`, or none if it is under bugs whose choices cannot be carried out together.
template <class Work>
[[nodiscard]] auto if_possible(const Work& work) -> std::optional<decltype(work())> {
  try {
    return work();
  } catch (const std::invalid_argument&) {
    return std::nullopt;
  }
}

}  // namespace skirmish::logs
