#pragma once

// Runs any rule so that a Recorder sees its named parts. Syntax trees, errors of syntax and the
// values of users' rules all come from that.

#include <cstdint>
#include <string_view>

#include "skirmish/rules/terminals.hpp"

namespace skirmish::grammar::detail {

/// A rule needs no lines and columns: they are worked out from where a piece of the text points.
using Input = tao::pegtl::memory_input<tao::pegtl::tracking_mode::lazy, tao::pegtl::eol::lf_crlf,
                                       const char*>;

class Recorder;
using Matcher = bool (*)(Input& in, Recorder& recorder);

enum class Role : std::uint8_t {
  part,       ///< Trees and errors look straight through it, to the rules that it is made of.
  phrase,     ///< A node of the tree.
  topic,      ///< A phrase that errors name as what was being read.
  token,      ///< A leaf of the tree, which errors expect as a whole.
  tolerated,  ///< A token that no error asks for.
  layout,     ///< It stays out of trees.
  boundary,   ///< Layout that errors ask for.
};

struct NamedRule {
  std::string_view name;
  Role role = Role::part;
  std::string_view matches;  ///< Of a keyword or a mark, the spelling.
  std::string_view example;
  bool is_spelled = false;
  Matcher matcher = nullptr;
};

/// Throws std::invalid_argument if there is none.
[[nodiscard]] const NamedRule& rule_named(std::string_view name);

template <class Rule>
[[nodiscard]] const NamedRule& named() {
  static const NamedRule& rule = rule_named(name_of<Rule>());
  return rule;
}

bool run_named(const NamedRule& rule, Recorder& recorder);
bool run_unnamed(Matcher matcher, Recorder& recorder);
/// What a rule only looks ahead at is not recorded.
bool look_ahead(Matcher matcher, Recorder& recorder);
/// Ends the whole match, as a failed `must` does.
[[noreturn]] void give_up();

/// PEGTL's control class for a Recorder. Modes are settled at run time, so that a rule is compiled
/// only once.
template <class Rule>
struct Recording {
  static bool attempt(Input& in, Recorder& recorder) {
    if constexpr (requires { Rule::match(in); }) {
      return Rule::match(in);
    } else {
      return Rule::template match<tao::pegtl::apply_mode::action, tao::pegtl::rewind_mode::required,
                                  tao::pegtl::nothing, Recording>(in, recorder);
    }
  }

  static constexpr NamedRule as_spelled_token(Role role) {
    return {name_of<Rule>(), role, Rule::spelling, Rule::spelling, true, attempt};
  }

  template <tao::pegtl::apply_mode Mode, tao::pegtl::rewind_mode, template <class...> class,
            template <class...> class>
  static bool match(Input& /*in*/, Recorder& recorder) {
    if constexpr (Mode == tao::pegtl::apply_mode::nothing) {
      return look_ahead(attempt, recorder);
    } else if constexpr (!name_of<Rule>().empty()) {
      return run_named(named<Rule>(), recorder);
    } else if constexpr (requires { Rule::spelling; }) {
      static constexpr NamedRule users_keyword = as_spelled_token(Role::token);
      return run_named(users_keyword, recorder);
    } else {
      return run_unnamed(attempt, recorder);
    }
  }

  [[noreturn]] static void raise(const Input& /*in*/, Recorder& /*recorder*/) { give_up(); }
};

}  // namespace skirmish::grammar::detail
