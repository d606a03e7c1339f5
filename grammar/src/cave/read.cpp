#include "cave/read.hpp"

#include "cave/builder.hpp"
#include "rules/cave.hpp"
#include "rules/matching.hpp"

namespace skirmish::grammar {
namespace {

// clang-format off
template <class Rule> struct Build : tao::pegtl::nothing<Rule> {};
template <> struct Build<rules::cave_line> : Call<&CaveBuilder::on_line> {};
template <> struct Build<rules::squares> : Call<&CaveBuilder::on_squares> {};
template <> struct Build<rules::health> : Call<&CaveBuilder::on_health> {};
template <> struct Build<rules::row> : Call<&CaveBuilder::on_row> {};
template <> struct Build<rules::round_count> : Call<&CaveBuilder::on_round_count> {};
template <> struct Build<rules::round_heading> : Call<&CaveBuilder::on_heading> {};
template <> struct Build<rules::bad_row> : Call<&CaveBuilder::on_bad_row> {};
template <> struct Build<rules::bad_heading> : Call<&CaveBuilder::on_bad_heading> {};
template <> struct Build<rules::cave_prose> : Call<&CaveBuilder::on_prose> {};
// clang-format on

}  // namespace

cave::Model read_cave(Span body, Source& source) {
  CaveBuilder builder(body, source);
  match<rules::cave, Build>(body, builder);
  return builder.finish();
}

}  // namespace skirmish::grammar
