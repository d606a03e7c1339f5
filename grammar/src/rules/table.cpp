#include "rules/table.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <type_traits>

#include "rules/messages.hpp"
#include "rules/roots.hpp"

namespace skirmish::grammar {
namespace {

namespace pegtl = tao::pegtl;

/// Empty for PEGTL's own rules, and for instances of templates.
template <class Rule>
constexpr std::string_view name_of() {
  constexpr std::string_view prefix = "skirmish::grammar::rules::";
  constexpr std::string_view name = pegtl::demangle<Rule>();
  return name.starts_with(prefix) && !name.ends_with('>') ? name.substr(prefix.size())
                                                          : std::string_view();
}

template <class Rule>
constexpr std::string_view spelling_of() {
  if constexpr (requires { Rule::spelling; }) {
    return Rule::spelling;
  }
  return {};
}

template <class Rule>
constexpr RuleInfo info_of = {name_of<Rule>(), spelling_of<Rule>(), description<Rule>,
                              topic<Rule>,     is_layout<Rule>,     is_tolerated<Rule>};

/// Tells the recorder of each named rule. What a rule only looks ahead at is none of its business.
template <class Rule>
struct Recording : pegtl::normal<Rule> {
  template <pegtl::apply_mode A, pegtl::rewind_mode, template <class...> class Action,
            template <class...> class Control>
  static bool match(Input& in, Recorder& recorder) {
    constexpr auto rewinding = pegtl::rewind_mode::required;
    if constexpr (A == pegtl::apply_mode::nothing) {
      return pegtl::match<Rule, A, rewinding, Action, pegtl::normal>(in);
    } else if constexpr (name_of<Rule>().empty()) {
      return pegtl::match<Rule, A, rewinding, Action, Control>(in, recorder);
    } else {
      recorder.enter(info_of<Rule>, in.current());
      const bool matched = pegtl::match<Rule, A, rewinding, Action, Control>(in, recorder);
      recorder.leave(matched, in.current());
      return matched;
    }
  }
};

template <class Rule>
const char* run(Span text, Recorder& recorder) {
  Input in = input_of(text);
  return pegtl::parse<Rule, pegtl::nothing, Recording>(in, recorder) ? in.current() : nullptr;
}

template <class... Rules>
void add_all(std::vector<NamedRule>& table, pegtl::type_list<Rules...> rules);

/// No grammar here is recursive, so this ends.
template <class Rule>
void add(std::vector<NamedRule>& table) {
  if constexpr (name_of<Rule>().empty()) {
    add_all(table, typename Rule::subs_t{});
  } else if (std::ranges::find(table, &info_of<Rule>, &NamedRule::info) == table.end()) {
    add_all(table, typename Rule::subs_t{});
    table.push_back({&info_of<Rule>, run<Rule>});
  }
}

template <class... Rules>
void add_all([[maybe_unused]] std::vector<NamedRule>& table, pegtl::type_list<Rules...> /*rules*/) {
  (add<Rules>(table), ...);
}

}  // namespace

const std::vector<NamedRule>& rule_table() {
  static const std::vector<NamedRule> table = [] {
    std::vector<NamedRule> rules;
    add_all(rules, Roots{});
    return rules;
  }();
  return table;
}

const NamedRule& rule_named(std::string_view name) {
  const auto rule =
      std::ranges::find(rule_table(), name, [](const NamedRule& each) { return each.info->name; });
  if (rule == rule_table().end()) {
    throw std::invalid_argument("there is no rule named " + quoted(name));
  }
  return *rule;
}

std::optional<Span> matched_by(std::string_view rule, Span text) {
  Recorder recorder(text, false);
  const char* const end = rule_named(rule).run(text, recorder);
  return end == nullptr ? std::nullopt : std::optional(Span(text.data(), end));
}

std::pair<Span, Diagnostic> why_not(std::string_view rule, Span text) {
  Recorder recorder(text, false);
  const char* const end = rule_named(rule).run(text, recorder);
  return recorder.explain_stop(end == nullptr ? text.data() : end);
}

}  // namespace skirmish::grammar
