#include "armies/read.hpp"

#include "armies/builder.hpp"
#include "rules/armies.hpp"
#include "rules/matching.hpp"

namespace skirmish::grammar {
namespace {

// clang-format off
template <class Rule> struct Build : tao::pegtl::nothing<Rule> {};
template <> struct Build<rules::number> : Call<&ArmiesBuilder::on_number> {};
template <> struct Build<rules::word> : Call<&ArmiesBuilder::on_word> {};
template <> struct Build<rules::unit_count> : Call<&ArmiesBuilder::on_unit_count> {};
template <> struct Build<rules::hit_points> : Call<&ArmiesBuilder::on_hit_points> {};
template <> struct Build<rules::attack_damage> : Call<&ArmiesBuilder::on_damage> {};
template <> struct Build<rules::listed_type> : Call<&ArmiesBuilder::on_listed_type> {};
template <> struct Build<rules::weaknesses> : Call<&ArmiesBuilder::on_weaknesses> {};
template <> struct Build<rules::immunities> : Call<&ArmiesBuilder::on_immunities> {};
template <> struct Build<rules::group> : Call<&ArmiesBuilder::on_group> {};
template <> struct Build<rules::army_heading> : Call<&ArmiesBuilder::on_heading> {};
template <> struct Build<rules::bad_group> : Call<&ArmiesBuilder::on_bad_group> {};
template <> struct Build<rules::line_text> : Call<&ArmiesBuilder::on_line> {};
template <> struct Build<rules::army_prose> : Call<&ArmiesBuilder::on_prose> {};
// clang-format on

}  // namespace

armies::Model read_armies(Span body, Source& source) {
  ArmiesBuilder builder(body, source);
  match<rules::armies, Build>(body, builder);
  return builder.finish();
}

}  // namespace skirmish::grammar
