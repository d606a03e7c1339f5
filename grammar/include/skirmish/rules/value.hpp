#pragma once

// The value of a rule that is named by its type: `read_fragment<rules::group>(text).value`. The
// rule is one of ours, or one that is made of ours.

#include <concepts>
#include <type_traits>
#include <utility>

#include "skirmish/fragment.hpp"
#include "skirmish/rules/armies.hpp"
#include "skirmish/rules/cave.hpp"
#include "skirmish/rules/recording.hpp"

namespace skirmish::grammar {
namespace detail {

template <class Rule, class... Rules>
concept among = (std::same_as<Rule, Rules> || ...);

template <class Rule>
concept users_rule = name_of<Rule>().empty();

[[nodiscard]] Fragment<Values> read_users_rule(Matcher matcher, std::string_view bytes);

// clang-format off
template <class Rule> struct Yields : std::conditional<users_rule<Rule>, Values, std::string> {};
template <among<rules::number, rules::amount, rules::unit_count, rules::hit_points, rules::attack_damage,
                rules::initiative, rules::round_count, rules::round_heading> Rule>
struct Yields<Rule> : std::type_identity<std::int64_t> {};
template <among<rules::type_list, rules::weaknesses, rules::immunities> Rule> struct Yields<Rule> : std::type_identity<Types> {};
template <among<rules::clauses, rules::modifiers> Rule> struct Yields<Rule> : std::type_identity<Modifiers> {};
template <among<rules::army_name, rules::army_heading> Rule> struct Yields<Rule> : std::type_identity<armies::Side> {};
template <> struct Yields<rules::strength> : std::type_identity<Strength> {};
template <> struct Yields<rules::attack> : std::type_identity<Attack> {};
template <> struct Yields<rules::group> : std::type_identity<armies::Group> {};
template <> struct Yields<rules::armies> : std::type_identity<armies::Model> {};
template <> struct Yields<rules::health> : std::type_identity<Health> {};
template <> struct Yields<rules::health_list> : std::type_identity<std::vector<Health>> {};
template <> struct Yields<rules::row> : std::type_identity<Row> {};
template <> struct Yields<rules::cave> : std::type_identity<cave::Model> {};
// clang-format on

}  // namespace detail

template <class Rule>
using ValueOf = typename detail::Yields<Rule>::type;

template <class Rule>
[[nodiscard]] Fragment<ValueOf<Rule>> read_fragment(std::string_view bytes) {
  if constexpr (detail::users_rule<Rule>) {
    // Within a `seq`, a rule that is a single keyword is recorded as one.
    return detail::read_users_rule(detail::Recording<tao::pegtl::seq<Rule>>::attempt, bytes);
  } else {
    auto [value, diagnostics] = read_fragment(detail::name_of<Rule>(), bytes);
    if (!value) {
      return {std::nullopt, std::move(diagnostics)};
    }
    return {std::get<ValueOf<Rule>>(std::move(*value)), std::move(diagnostics)};
  }
}

}  // namespace skirmish::grammar
