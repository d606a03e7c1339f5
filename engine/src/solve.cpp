#include "skirmish/solve.hpp"

#include <algorithm>
#include <list>
#include <utility>

#include "armies/search.hpp"
#include "cave/search.hpp"
#include "require.hpp"
#include "scan.hpp"

namespace skirmish {
namespace {

template <class Game>
struct CampaignFor;
template <>
struct CampaignFor<cave::Game> : std::type_identity<cave::Campaign> {};
template <>
struct CampaignFor<armies::Game> : std::type_identity<armies::Campaign> {};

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
  using Campaign = typename CampaignFor<Game>::type;
  using MaybeWin = std::optional<Win<State>>;

  Memory(typename Game::Model model, SolverOptions options)
      : model_(std::move(model)),
        options_(std::move(options)),
        budget_(options_.budget, options_.heartbeat) {
    require(is_available(options_.kernel),
            "this processor cannot run the kernel that was asked for");
  }

  Campaign& campaign(const Rules& rules) {
    const Rules shared = Campaign::battle_rules(rules);
    return campaigns_.get(shared, [&] { return Campaign(model_, shared, options_, budget_); });
  }

  const State& last_state(const Rules& rules) {
    return last_states_.get(Campaign::battle_rules_with_advantage(rules),
                            [&] { return campaign(rules).state_after(to_the_end, rules); });
  }

  /// The win at which the rules' search stops.
  MaybeWin search(const Rules& rules) {
    const MaybeWin& least = least_wins_.get(Campaign::trial_rules(rules),
                                            [&] { return campaign(rules).least_win(rules); });
    if (!least || rules.search == Search::scan) {
      return least;
    }
    return rules.search == Search::bisect ? bisect(least->advantage, rules)
                                          : pile_up(least->advantage, rules);
  }

 private:
  MaybeWin bisect(std::int64_t least, const Rules& rules) {
    Campaign& trials = campaign(rules);
    std::int64_t low = Campaign::first_advantage(rules);
    std::int64_t high = std::min(bisection_top<Game>(least), trials.last_advantage());
    while (low < high) {
      const std::int64_t middle = low + ((high - low) / 2);
      if (trials.win_at(middle, rules)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return trials.win_at(low, rules);
  }

  MaybeWin pile_up(std::int64_t least, const Rules& rules) {
    Campaign& trials = campaign(rules);
    const std::int64_t first = Campaign::first_advantage(rules);
    for (std::int64_t trial = 1, total = first; total <= trials.last_advantage();
         total += trial++) {
      budget_.spend(1);
      if (MaybeWin win = total < least ? std::nullopt : trials.win_at(total, rules)) {
        return win;
      }
    }
    return std::nullopt;
  }

  typename Game::Model model_;
  SolverOptions options_;
  Budget budget_;
  Recent<Rules, Campaign> campaigns_;
  Recent<Rules, State> last_states_;
  Recent<Rules, MaybeWin> least_wins_;
};

template <Battle Game>
Solver<Game>::Solver(const typename Game::Model& model, SolverOptions options)
    : memory_(std::make_unique<Memory>(model, std::move(options))) {}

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
  auto win = memory_->search(rules);
  if (!win) {
    return std::nullopt;
  }
  if (rules.report == Report::battle_before || rules.report == Report::battle_after) {
    const std::int64_t neighbour = win->advantage + (rules.report == Report::battle_after ? 1 : -1);
    win->advantage =
        std::clamp(neighbour, Game::least_advantage, memory_->campaign(rules).last_advantage());
    win->last_state = memory_->last_state(with_advantage(rules, win->advantage));
  }
  return Trial<Game>{
      win->advantage, outcome(win->last_state, rules),
      rules.report == Report::advantage ? win->advantage : reported_answer(win->last_state, rules)};
}

template <Battle Game>
std::vector<Trial<Game>> Solver<Game>::wins(std::int64_t first, std::int64_t last,
                                            const Rules& rules) {
  auto& campaign = memory_->campaign(rules);
  std::vector<Trial<Game>> found;
  last = std::min(last, campaign.last_advantage());
  for (std::int64_t advantage = first; advantage <= last;) {
    const auto win = campaign.win_at(advantage, rules);
    const std::int64_t alike_to = std::min(last, campaign.last_alike(advantage));
    for (; win && advantage <= alike_to; ++advantage) {
      found.push_back(
          {advantage, outcome(win->last_state, rules), reported_answer(win->last_state, rules)});
    }
    advantage = alike_to + 1;
  }
  return found;
}

template <Battle Game>
typename Game::State Solver<Game>::state_after(std::int64_t steps, const Rules& rules) {
  return memory_->campaign(rules).state_after(steps, rules);
}

template <Battle Game>
typename Game::State Solver<Game>::last_state(const Rules& rules) {
  return memory_->last_state(rules);
}

template class Solver<cave::Game>;
template class Solver<armies::Game>;

}  // namespace skirmish
