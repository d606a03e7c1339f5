#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "shortcuts.hpp"
#include "skirmish/outcome.hpp"

namespace skirmish {

template <class Overrule>
class Overrules;

/// Puts decisions before the overrules that take them.
template <class... Decisions>
class Overrules<BasicOverrule<Decisions...>> {
 public:
  using Overrule = BasicOverrule<Decisions...>;

  explicit Overrules(std::vector<Overrule> overrules) : overrules_(std::move(overrules)) {
    for (const Overrule& overrule : overrules_) {
      asked_ |= (bit_if_taken<Decisions>(overrule) | ...);
    }
  }

  template <class Kind>
  [[nodiscard]] bool asks() const {
    return (asked_ & (1U << index_of<Kind>())) != 0;
  }

  /// With `takes_notes`, it keeps an account of each choice that is changed.
  void begin_round(std::int64_t round, bool takes_notes) {
    round_ = round;
    takes_notes_ = takes_notes;
    serials_ = {};
    notes_.clear();
  }

  /// The choice that stands, given the rule's and the circumstances.
  template <class Kind, class... Circumstances>
  [[nodiscard]] typename Kind::Choice decide(typename Kind::Choice choice,
                                             const Circumstances&... circumstances) {
    if (asks<Kind>()) [[unlikely]] {
      return put<Kind>(std::move(choice), circumstances...);
    }
    return choice;
  }

  /// The accounts since the last call.
  [[nodiscard]] std::vector<Overruled> take_notes() { return std::exchange(notes_, {}); }

  /// Whether an overrule takes any kind of decision for which `is_wanted(scope, rule)` holds.
  template <class IsWanted>
  [[nodiscard]] static bool takes(const Overrule& overrule, const IsWanted& is_wanted) {
    return ((hook<Decisions>(overrule) && is_wanted(Decisions::scope, Decisions::rule)) || ...);
  }

  [[nodiscard]] static bool keeps(const Overrule& overrule, Shortcuts shortcut) {
    return (static_cast<unsigned>(overrule.body_->keeps) & static_cast<unsigned>(shortcut)) != 0;
  }

  /// An overrule of these functions, of which those that are null take no decision.
  [[nodiscard]] static Overrule made_of(std::string does,
                                        const std::tuple<void (*)(Decisions&)...>& functions,
                                        Shortcuts shortcuts) {
    return Overrule(std::move(does), functions, shortcuts);
  }

  /// The same way of deciding, with a promise that these shortcuts hold under it.
  [[nodiscard]] static Overrule keeping(const Overrule& overrule, Shortcuts shortcuts) {
    return Overrule(overrule.does(), overrule.body_->hooks, shortcuts);
  }

 private:
  template <class Kind>
  static constexpr std::size_t index_of() {
    std::size_t index = 0;
    static_cast<void>(((std::is_same_v<Kind, Decisions> || (++index, false)) || ...));
    return index;
  }

  template <class Kind>
  static const auto& hook(const Overrule& overrule) {
    return std::get<index_of<Kind>()>(overrule.body_->hooks);
  }

  template <class Kind>
  static std::uint32_t bit_if_taken(const Overrule& overrule) {
    return hook<Kind>(overrule) ? 1U << index_of<Kind>() : 0U;
  }

  template <class Kind, class... Circumstances>
  typename Kind::Choice put(typename Kind::Choice choice, const Circumstances&... circumstances) {
    using Common = Decision<Kind::rule, typename Kind::Choice, Kind::scope>;
    // The circumstances fill a base class as well as the decision's own members.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-braces"
    Kind decision = {Common{std::move(choice), {round_, serials_[index_of<Kind>()]++}},
                     circumstances...};
#pragma GCC diagnostic pop
    for (const Overrule& overrule : overrules_) {
      const auto& decide = hook<Kind>(overrule);
      if (!decide) {
        continue;
      }
      if (!takes_notes_) {
        decide(decision);
        continue;
      }
      const typename Kind::Choice before = decision.choice;
      decide(decision);
      if (decision.choice != before) {
        note({Kind::rule, Kind::name, overrule.does()});
      }
    }
    return std::move(decision.choice);
  }

  void note(Overruled account) {
    if (notes_.empty() || notes_.back() != account) {
      notes_.push_back(std::move(account));
    }
  }

  std::vector<Overrule> overrules_;
  std::uint32_t asked_ = 0;  ///< A bit for each kind of decision.
  std::int64_t round_ = 0;
  bool takes_notes_ = false;
  std::array<int, sizeof...(Decisions)> serials_ = {};
  std::vector<Overruled> notes_;
};

template <class Rules>
[[nodiscard]] Overrules<typename Rules::Game::Overrule> overrules_in(const Rules& rules) {
  return Overrules<typename Rules::Game::Overrule>(rules.overrules);
}

/// After a round: breaks off a battle that has reached a limit on its rounds.
template <class State, class Overrule>
void apply_round_limit(State& state, Overrules<Overrule>& overrules) {
  const auto limit = overrules.template decide<RoundLimit>(std::nullopt);
  if (limit && !state.ending && state.rounds >= *limit) {
    state.ending = Ending::round_limit;
  }
}

/// Rules that hold nothing but those overrules which take a decision that `is_wanted(scope, rule)`.
template <class Rules, class IsWanted>
[[nodiscard]] Rules narrowed(const Rules& rules, const IsWanted& is_wanted) {
  Rules kept;
  kept.overrules = rules.overrules;
  std::erase_if(kept.overrules, [&]<class Overrule>(const Overrule& overrule) {
    return !Overrules<Overrule>::takes(overrule, is_wanted);
  });
  return kept;
}

/// Whether each overrule of narrowed rules is known to keep a shortcut.
template <class Rules>
[[nodiscard]] bool allows(const Rules& narrowed_rules, Shortcuts shortcut) {
  return std::ranges::all_of(narrowed_rules.overrules, [&]<class Overrule>(const Overrule& each) {
    return Overrules<Overrule>::keeps(each, shortcut);
  });
}

/// What shapes a battle, from the reading of its input on.
inline constexpr auto shapes_battle = [](MistakeScope scope, Rule /*rule*/) {
  return scope == MistakeScope::battle;
};
/// What shapes it once it has been read.
inline constexpr auto shapes_rounds = [](MistakeScope scope, Rule rule) {
  return scope == MistakeScope::battle && rule != Rule::reading;
};
/// That, and what decides whether part 2 accepts it.
inline constexpr auto shapes_trials = [](MistakeScope scope, Rule rule) {
  return shapes_rounds(scope, rule) || scope == MistakeScope::trials;
};

}  // namespace skirmish
