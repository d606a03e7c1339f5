#pragma once

// How mistakes are written down, and gathered into a game's table.

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <span>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "shortcuts.hpp"
#include "skirmish/battle.hpp"

namespace skirmish {

template <class Game>
using Mistakes = std::vector<Mistake<typename Game::Rules>>;

/// The mistake, which now commits this overrule. If it does not word the rule that it breaks, it
/// takes the game's statement of it.
template <class Rules>
[[nodiscard]] Mistake<Rules> with_overrule(Mistake<Rules> mistake,
                                           typename Rules::Game::Overrule overrule) {
  mistake.commit = [added = std::move(overrule)](Rules& rules) {
    if (std::ranges::count(rules.overrules, added) == 0) {
      rules.overrules.push_back(added);
    }
  };
  if (mistake.rule.empty()) {
    mistake.rule =
        std::ranges::find(Rules::Game::statements(), mistake.breaks, &RuleStatement::rule)->text;
  }
  return mistake;
}

template <class Overrule>
struct Deciders;

/// A function for each kind of decision that a mistake changes. They are plain pointers, so that a
/// row costs no template of its own to compile.
template <class... Decisions>
struct Deciders<BasicOverrule<Decisions...>> {
  template <class... Decide>
  Deciders(Decide... decide) {  // NOLINT(*-explicit-*): a row gives just its function.
    ((std::get<decltype(+decide)>(functions) = decide), ...);
  }

  std::tuple<void (*)(Decisions&)...> functions = {};
};

/// The mistakes against one rule.
template <class Game>
class MistakeList {
 public:
  explicit MistakeList(Rule rule) : rule_(rule) {}

  /// The mistake takes its scope, and its `decision` if it has none, from the first decision that
  /// it changes. It is slow, but never wrong, under any shortcut that `keeps` leaves out.
  void add(Mistake<typename Game::Rules> mistake, const Deciders<typename Game::Overrule>& deciders,
           Shortcuts keeps = {});

  [[nodiscard]] Mistakes<Game> take() { return std::move(mistakes_); }

 private:
  Rule rule_;
  Mistakes<Game> mistakes_;
};

/// All the lists of a game in one: the named mistakes, and then the others, rule by rule.
template <class Game>
class MistakeTable {
 public:
  using Rows = std::span<const Mistake<typename Game::Rules>>;

  MistakeTable(std::initializer_list<Mistakes<Game> (*)()> lists,
               std::span<const std::string_view> order_of_names);

  [[nodiscard]] Rows all() const { return rows_; }
  [[nodiscard]] Rows named() const { return all().first(named_count_); }

 private:
  Mistakes<Game> rows_;
  std::size_t named_count_ = 0;
};

}  // namespace skirmish
