#include "skirmish/solve.hpp"

#include <algorithm>
#include <list>
#include <utility>
#include <variant>

#include "armies/least_win_search.hpp"
#include "armies/variant_state.hpp"
#include "cave/least_win_search.hpp"
#include "cave/variant_state.hpp"
#include "first_success.hpp"
#include "overrules.hpp"
#include "require.hpp"

namespace skirmish {
namespace {

template <class Game>
struct SearchFor;
template <>
struct SearchFor<cave::Game> : std::type_identity<cave::LeastWinSearch> {};
template <>
struct SearchFor<armies::Game> : std::type_identity<armies::LeastWinSearch> {};

/// The last few values computed, by their key.
template <class Key, class Value>
class Recent {
 public:
  template <class Compute>
  Value& get(const Key& key, const Compute& compute) {
    const auto known = std::ranges::find(entries_, key, &Entry::first);
    if (known != entries_.end()) {
      entries_.splice(entries_.begin(), entries_, known);
    } else {
      entries_.emplace_front(key, compute());
      if (entries_.size() > capacity) {
        entries_.pop_back();
      }
    }
    return entries_.front().second;
  }

 private:
  using Entry = std::pair<Key, Value>;
  static constexpr std::size_t capacity = 4;

  std::list<Entry> entries_;
};

}  // namespace

template <Battle Game>
class Solver<Game>::Memory {
 public:
  using LeastWinSearch = typename SearchFor<Game>::type;
  using Origin = std::variant<typename Game::Model, State>;

  Memory(Origin origin, SolverOptions options)
      : origin_(std::move(origin)),
        options_(std::move(options)),
        budget_(options_.budget, options_.heartbeat) {
    require(is_available(options_.kernel),
            "this processor cannot run the kernel that was asked for");
  }

  [[nodiscard]] const Budget& budget() const { return budget_; }

  LeastWinSearch& search_under(const Rules& rules) {
    const Rules shared = narrowed(rules, shapes_battle);
    return searches_.get(shared, [&] {
      const auto* const model = std::get_if<typename Game::Model>(&origin_);
      return LeastWinSearch(
          model ? start(*model, shared) : validated(std::get<State>(origin_), shared),
          narrowed(shared, shapes_rounds), options_, budget_);
    });
  }

  const State& last_state(const Rules& rules) {
    const std::optional<std::int64_t> advantage = LeastWinSearch::advantage_in(rules);
    return last_states_.get({narrowed(rules, shapes_battle), advantage},
                            [&] { return search_under(rules).state_after(to_the_end, advantage); });
  }

  /// The battle that part 2 reports, which by the rules is the least win.
  std::optional<Win<State>> reported_battle(const Rules& rules) {
    auto overrules = overrules_in(rules);
    if (const auto fixed = overrules.template decide<FixedAdvantage>(std::nullopt)) {
      return battle_at(*fixed, rules);
    }
    const Rules trials = narrowed(rules, shapes_trials);
    const std::int64_t greatest = search_under(rules).last_advantage();
    const Advantages range =
        overrules.template decide<SearchRange>({Game::first_advantage, greatest});
    const auto shapes_search = [](MistakeScope scope, Rule /*rule*/) {
      return scope == MistakeScope::battle || scope == MistakeScope::trials;
    };
    const auto least = least_wins_.get({narrowed(rules, shapes_search), range.first}, [&] {
      return search_under(rules).least_win(range.first, trials);
    });
    if (!least || least->advantage > range.last) {
      return std::nullopt;
    }
    const auto wins = [&](std::int64_t advantage) {
      return advantage == least->advantage ||
             search_under(rules).win_at(advantage, trials).has_value();
    };
    const auto stop =
        overrules.template decide<StoppingPoint>(least->advantage, range.first, range.last, wins);
    if (!stop) {
      return std::nullopt;
    }
    const std::int64_t reported = std::clamp(overrules.template decide<ReportedTrial>(*stop),
                                             Game::least_advantage, greatest);
    return reported == least->advantage ? *least : battle_at(reported, rules);
  }

  static Trial<Game> trial_of(const Win<State>& battle, const Rules& rules) {
    const auto result = outcome(battle.last_state, rules);
    return {battle.advantage, result, LeastWinSearch::answer_of(battle.last_state, result)};
  }

 private:
  Win<State> battle_at(std::int64_t advantage, const Rules& rules) {
    return {advantage, last_state(with_advantage(rules, advantage))};
  }

  /// Rules that are narrowed to what matters, and an advantage.
  using Key = std::pair<Rules, std::optional<std::int64_t>>;

  Origin origin_;
  SolverOptions options_;
  Budget budget_;
  Recent<Rules, LeastWinSearch> searches_;
  Recent<Key, State> last_states_;
  Recent<Key, std::optional<Win<State>>> least_wins_;
};

template <Battle Game>
Solver<Game>::Solver(const typename Game::Model& model, SolverOptions options)
    : memory_(std::make_unique<Memory>(model, std::move(options))) {}

template <Battle Game>
Solver<Game>::Solver(const State& state, SolverOptions options)
    : memory_(std::make_unique<Memory>(state, std::move(options))) {}

template <Battle Game>
Solver<Game>::Solver(Solver&&) noexcept = default;

template <Battle Game>
Solver<Game>& Solver<Game>::operator=(Solver&&) noexcept = default;

template <Battle Game>
Solver<Game>::~Solver() = default;

template <Battle Game>
typename Game::Outcome Solver<Game>::part1(const Rules& rules) {
  return outcome(memory_->last_state(rules), rules);
}

template <Battle Game>
std::optional<Trial<Game>> Solver<Game>::part2(const Rules& rules) {
  const auto battle = memory_->reported_battle(rules);
  if (!battle) {
    return std::nullopt;
  }
  Trial<Game> trial = Memory::trial_of(*battle, rules);
  trial.answer = overrules_in(rules).template decide<ReportedAnswer>(
      trial.answer, trial.advantage, is_stalemate(trial.outcome.ending), trial.outcome.remaining);
  return trial;
}

template <Battle Game>
std::vector<Trial<Game>> Solver<Game>::wins(std::int64_t first, std::int64_t last,
                                            const Rules& rules) {
  auto& search = memory_->search_under(rules);
  const Rules trials = narrowed(rules, shapes_trials);
  // Battles that are alike may still be scored apart.
  const Rules scored = narrowed(rules, [](MistakeScope scope, Rule rule) {
    return shapes_trials(scope, rule) || scope == MistakeScope::score;
  });
  std::vector<Trial<Game>> found;
  last = std::min(last, search.last_advantage());
  for (std::int64_t advantage = first; advantage <= last;) {
    const auto win = search.win_at(advantage, trials);
    const std::int64_t alike_to =
        std::min(last, search.last_alike(advantage, win ? scored : trials));
    for (; win && advantage <= alike_to; ++advantage) {
      found.push_back(Memory::trial_of(*win, rules));
      found.back().advantage = advantage;
    }
    advantage = alike_to + 1;
  }
  return found;
}

template <Battle Game>
typename Game::State Solver<Game>::state_after(std::int64_t steps, const Rules& rules) {
  return memory_->search_under(rules).state_after(steps,
                                                  Memory::LeastWinSearch::advantage_in(rules));
}

template <Battle Game>
typename Game::State Solver<Game>::last_state(const Rules& rules) {
  return memory_->last_state(rules);
}

template <Battle Game>
std::int64_t Solver<Game>::steps_spent() const {
  return memory_->budget().spent();
}

template class Solver<cave::Game>;
template class Solver<armies::Game>;

}  // namespace skirmish
