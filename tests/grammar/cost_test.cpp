// No rule may loop without progress, or scan the same text again and again.

#include <cstddef>
#include <string>
#include <vector>

#include <gtest/gtest.h>
#include <tao/pegtl/contrib/analyze.hpp>

#include "grammar/roots.hpp"
#include "rules/matching.hpp"

namespace skirmish::test {
namespace {

using tao::pegtl::apply_mode;
using tao::pegtl::rewind_mode;

/// Counts each attempt of any rule, in look-aheads too.
template <class Rule>
struct Counting {
  template <apply_mode, rewind_mode, template <class...> class, template <class...> class>
  static bool match(grammar::Input& in, std::size_t& attempts) {
    return attempt(in, ++attempts);
  }

  static bool attempt(grammar::Input& in, std::size_t& attempts) {
    if constexpr (requires { Rule::match(in); }) {
      return Rule::match(in);
    } else {
      return Rule::template match<apply_mode::nothing, rewind_mode::required, tao::pegtl::nothing,
                                  Counting>(in, attempts);
    }
  }
};

/// Twice the text may take twice the attempts. A rule that rescans takes nearly four times as many.
template <class Rule>
bool rescans(const std::string& before, const std::string& repeated, const std::string& after) {
  const auto attempts_for = [&](int times) {
    std::string text = before;
    for (; times > 0; --times) {
      text += repeated;
    }
    text += after;
    grammar::Input in = grammar::input_of(text);
    std::size_t attempts = 0;
    Counting<Rule>::attempt(in, attempts);
    return attempts;
  };
  return 10 * attempts_for(96) > 22 * attempts_for(48);
}

TEST(Cost, TheCheckFindsARuleThatRescans) {
  using Search = tao::pegtl::until<tao::pegtl::at<grammar::rules::army_heading>>;
  EXPECT_TRUE(rescans<Search>("", "*", ""));
}

class Repeated : public testing::TestWithParam<std::string> {};

TEST_P(Repeated, CostsInProportionToItsLength) {
  const auto check = []<class... Rules>(const std::string& before, const std::string& after,
                                        tao::pegtl::type_list<Rules...>) {
    for (const auto& [name, is_slow] : {std::pair(grammar::detail::name_of<Rules>(),
                                                  rescans<Rules>(before, GetParam(), after))...}) {
      EXPECT_FALSE(is_slow) << name << " after " << before;
    }
  };
  for (const char* const before : {"", "<html>", "3 units ", "x = \"###"}) {
    check(before, "x 1 each hit <pre>#E#</pre>", Roots{});
  }
}

// clang-format off
INSTANTIATE_TEST_SUITE_P(Cost, Repeated, testing::Values(
    "*", "#", ".", "_", "`", "~", "-", ">", "|", "(", "<", "\"", "'", "\\\"", " ", "\n", "\n> ", "\u200B", "e", "1",
    "111,", "# ", "### ", "E(1) ", "weak to a, ", "x Infection: ", "1 units ", "initiative 1 ", "<pre ", "\x1B[0m",
    "[###", "(###)x", "<<A\n###\n", "\"#####\"x", "\"\" // \"\n", "Round 1 ", "Infection 1 "));
// clang-format on

TEST(Cost, NoRuleCanLoopWithoutProgress) {
  const auto problems = []<class... Rules>(tao::pegtl::type_list<Rules...>) {
    return tao::pegtl::analyze<tao::pegtl::sor<Rules...>>();
  };
  EXPECT_EQ(problems(Roots{}), 0U);
}

}  // namespace
}  // namespace skirmish::test
