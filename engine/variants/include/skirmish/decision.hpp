#pragma once

// Open decisions. Wherever a rule settles something, the engine builds a *decision*: a struct that
// holds the circumstances and, as `choice`, what the rule makes of them. An *overrule* in the Rules
// sees each decision of the kinds that it takes, and may change the choice.

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "skirmish/rule.hpp"

namespace skirmish {

/// One of a game's rules, in a sentence.
struct RuleStatement {
  Rule rule = Rule::reading;
  std::string_view text;
};

/// What a decision, or an edit of the rules, can change.
enum class MistakeScope : std::uint8_t {
  battle,  ///< The course of a battle.
  trials,  ///< Which battles part 2 fights, or which of them it accepts.
  score,   ///< The number made of a finished battle.
  report,  ///< Which of part 2's battles is reported, and how.
};

/// Tells a decision from the others of its kind in a battle.
struct Moment {
  std::int64_t round = 0;  ///< From 1; 0 outside of any round.
  int serial = 0;          ///< How many of its kind came before it in the round.

  bool operator==(const Moment&) const = default;
};

/// Another way to decide.
template <class Choice>
struct Alternative {
  Choice choice;
  int ties = 0;  ///< On how many of the rule's criteria it is level with the rule's choice.
};

/// What all decisions have. Each also has a `name`, and most have `alternatives()`. Whatever one
/// refers to is valid only while an overrule looks at it.
template <Rule ItsRule, class ItsChoice, MistakeScope ItsScope = MistakeScope::battle>
struct Decision {
  using Choice = ItsChoice;
  using Alternatives = std::vector<Alternative<Choice>>;

  static constexpr Rule rule = ItsRule;
  static constexpr MistakeScope scope = ItsScope;

  Choice choice;
  Moment moment = {};

  [[nodiscard]] Alternatives alternatives() const {
    if constexpr (std::same_as<Choice, bool>) {
      return {{!choice}};
    } else {
      return {};
    }
  }
};

namespace detail {
/// The engine's shortcuts that are known to hold under an overrule, as bits.
enum class Shortcuts : std::uint8_t {};
}  // namespace detail

/// A way of deciding that takes the place of a rule's. Copies are cheap, and equal to each other.
template <class... Decisions>
class BasicOverrule {
 public:
  /// `decide` is called with each decision that it can take by reference. A Solver remembers its
  /// battles and may use threads, so for one of those it must depend on the decision alone. A
  /// choice that cannot be carried out makes the engine throw std::invalid_argument.
  template <class Decide>
    requires(std::invocable<const Decide&, Decisions&> || ...)
  BasicOverrule(std::string does, const Decide& decide)
      : BasicOverrule(std::move(does), Hooks{hook_for<Decisions>(decide)...}, {}) {}

  [[nodiscard]] const std::string& does() const { return body_->does; }

  /// Whether it sees decisions of this kind.
  template <class Kind>
  [[nodiscard]] bool takes() const {
    return static_cast<bool>(std::get<Hook<Kind>>(body_->hooks));
  }

  bool operator==(const BasicOverrule&) const = default;

 private:
  template <class>
  friend class Overrules;

  template <class Kind>
  using Hook = std::function<void(Kind&)>;
  using Hooks = std::tuple<Hook<Decisions>...>;

  struct Body {
    std::string does;
    Hooks hooks;
    detail::Shortcuts keeps;
  };

  BasicOverrule(std::string does, Hooks hooks, detail::Shortcuts keeps)
      : body_(std::make_shared<const Body>(Body{std::move(does), std::move(hooks), keeps})) {}

  template <class Kind, class Decide>
  static Hook<Kind> hook_for(const Decide& decide) {
    if constexpr (std::invocable<const Decide&, Kind&>) {
      return decide;
    } else {
      return {};
    }
  }

  std::shared_ptr<const Body> body_;
};

// The decisions that the games share.

/// The rounds after which a battle is broken off: by the rules, no number.
struct RoundLimit : Decision<Rule::ending, std::optional<std::int64_t>> {
  static constexpr std::string_view name = "limit on rounds";
};

/// The advantage that part 2 takes without a search: by the rules, none.
struct FixedAdvantage : Decision<Rule::search, std::optional<std::int64_t>, MistakeScope::trials> {
  static constexpr std::string_view name = "fixed advantage";
};

/// The advantages from one to another, with both.
struct Advantages {
  std::int64_t first = 0;
  std::int64_t last = 0;

  bool operator==(const Advantages&) const = default;
};

/// The advantages that part 2 tries: from the puzzle's first, as far as the game allows.
struct SearchRange : Decision<Rule::search, Advantages, MistakeScope::trials> {
  static constexpr std::string_view name = "range of the search";
};

/// The advantage that the other side is given when part 2 helps one: 0, for none.
struct EnemyAdvantage : Decision<Rule::search, std::int64_t> {
  static constexpr std::string_view name = "who is helped";
  std::int64_t advantage = 0;
};

/// The advantage at which the search stops: the least that wins.
struct StoppingPoint : Decision<Rule::search, std::optional<std::int64_t>, MistakeScope::report> {
  static constexpr std::string_view name = "search";
  std::int64_t first = 0;  ///< The bounds of the search.
  std::int64_t last = 0;
  std::function<bool(std::int64_t advantage)> wins;

  [[nodiscard]] Alternatives alternatives() const;
};

/// The advantage whose battle is reported: the one at which the search stopped.
struct ReportedTrial : Decision<Rule::search, std::int64_t, MistakeScope::report> {
  static constexpr std::string_view name = "report";
};

/// The answer that is made of that battle.
struct ReportedAnswer : Decision<Rule::search, std::optional<std::int64_t>, MistakeScope::report> {
  static constexpr std::string_view name = "report";
  std::int64_t advantage = 0;
  bool is_stalemate = false;
  std::int64_t remaining = 0;  ///< Of both sides.
};

}  // namespace skirmish
