#pragma once

#include <optional>

#include <tao/pegtl.hpp>

#include "skirmish/rules/recording.hpp"
#include "source/source.hpp"

namespace skirmish::grammar {

using detail::Input;

[[nodiscard]] inline Input input_of(Span text) { return {text.data(), text.size(), ""}; }

/// What the rule matches at the start of `text`.
template <class Rule, template <class...> class Action = tao::pegtl::nothing, class... States>
std::optional<Span> match(Span text, States&... states) {
  Input in = input_of(text);
  return tao::pegtl::parse<Rule, Action>(in, states...)
             ? std::optional(Span(text.data(), in.current()))
             : std::nullopt;
}

template <class Rule>
bool matches_whole(Span text) {
  return match<Rule>(text) == text;
}

/// An action that hands the matched text to a member function of the state.
template <auto Member>
struct Call;

template <class State, void (State::*Member)(Span)>
struct Call<Member> {
  template <class Matched>
  static void apply(const Matched& matched, State& state) {
    (state.*Member)(matched.string_view());
  }
};

}  // namespace skirmish::grammar
