#include "armies/phrases.hpp"

#include "armies/misspellings.hpp"
#include "rules/matching.hpp"
#include "skirmish/rules/armies.hpp"
#include "source/unicode.hpp"

namespace skirmish::grammar {
namespace {

/// Whether an undecodable byte touches the word where no blank is needed. It is then more likely a
/// letter: "été" from an old Windows file is not "t".
bool may_have_lost_a_letter(Span word, Span text) {
  using LostLastLetter = rules::seq<rules::undecodable, rules::one<' ', ',', ';', ')'>>;
  return Span(text.data(), word.data()).ends_with(" \uFFFD") ||
         match<LostLastLetter>(from_to(end_of(word), text));
}

}  // namespace

void PhraseBuilder::on_listed_type(Span /*text*/) {
  if (draft_.listed.size() == max_listed_types) {
    source_->abandon(word_, too_many_listed_types());
  }
  draft_.listed.push_back(word_);
}

std::int64_t PhraseBuilder::units() const {
  return read_number(draft_.units, group_units, *source_);
}

std::int64_t PhraseBuilder::hit_points() const {
  return read_number(draft_.hit_points, group_hit_points, *source_);
}

std::int64_t PhraseBuilder::initiative() const {
  return read_number(number_, group_initiative, *source_);
}

std::string PhraseBuilder::type_at(Span word) const {
  std::string name = type_named(word);
  if (auto fault = fault_in_type(name)) {
    source_->report(word, std::move(*fault));
  } else if (!is_puzzle_type(name) && may_have_lost_a_letter(word, source_->text())) {
    source_->report(word, {.code = "bad-type", .message = cited(word) + " has lost a letter"});
  } else if (!is_ascii(word) && !matches_whole<rules::damage_type>(name)) {
    // Only past ASCII can a name differ from its word by more than case.
    source_->report(word,
                    {.code = "bad-type", .message = cited(word) + " cannot be a damage type"});
  }
  return name;
}

Types PhraseBuilder::types_at(const std::vector<Span>& words) const {
  Types types;
  for (const Span word : words) {
    types.push_back(type_at(word));
  }
  return types;
}

Modifiers PhraseBuilder::modifiers() const {
  Modifiers modifiers = {weaknesses(), immunities()};
  for (const std::size_t index : contradictions(modifiers.weak_to, modifiers.immune_to)) {
    source_->report(draft_.immune_to[index], weak_and_immune(modifiers.immune_to[index]));
  }
  return modifiers;
}

Attack PhraseBuilder::attack() const {
  return {read_number(draft_.damage, group_damage, *source_), damage_type()};
}

armies::Group PhraseBuilder::group() const {
  const auto [units, hit_points] = strength();
  auto [weak_to, immune_to] = modifiers();
  auto [damage, damage_type] = attack();
  return {.units = units,
          .hit_points = hit_points,
          .weak_to = std::move(weak_to),
          .immune_to = std::move(immune_to),
          .damage = damage,
          .damage_type = std::move(damage_type),
          .initiative = initiative(),
          .layout = {draft_.immunities_first}};
}

}  // namespace skirmish::grammar
