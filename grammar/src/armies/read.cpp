#include <array>
#include <optional>
#include <string>
#include <utility>

#include "armies/phrases.hpp"
#include "armies/suspicions.hpp"
#include "document.hpp"
#include "readers.hpp"
#include "rules/recorder.hpp"
#include "source/unicode.hpp"

namespace skirmish::grammar {
namespace {

Span trimmed(Span text) { return text.substr(0, text.find_last_not_of(" \t\r\n") + 1); }

std::string suggest_heading(Span line) {
  return suggest(trimmed(line), std::array{heading_of(armies::Side::immune_system),
                                           heading_of(armies::Side::infection)});
}

Diagnostic not_a_heading(Span line) {
  return {.code = "missing-heading",
          .message = "expected 'Immune System:' or 'Infection:', found " + cited(line),
          .reading = "an army's heading",
          .expected = "'Immune System:' or 'Infection:'",
          .found = cited(line),
          .suggestion = suggest_heading(line)};
}

/// Hears the entries of a whole input, and makes a model of them.
class ArmiesBuilder : public PhraseBuilder {
 public:
  ArmiesBuilder(Span body, Source& source) : PhraseBuilder(source), body_(body), source_(&source) {}

  void on_group(Span text);
  void on_heading(Span text);
  void on_bad_group(Span text);
  void on_line(Span line) { line_ = line; }
  void on_prose(Span text);

  [[nodiscard]] armies::Model finish_text() { return finish(suspicions_of_text); }
  [[nodiscard]] armies::Model finish_fragment() { return finish(suspicions_of_model); }

 private:
  struct Army {
    std::optional<Span> heading;
    bool has_entries = false;
    std::vector<GroupSpans> groups;
  };

  Army& army(armies::Side side) { return armies_.at(static_cast<std::size_t>(side)); }
  void begin_entry(Span text);
  void report_syntax(Span text);
  void report_stray_text();
  void skip_closing_words();
  void require_army(armies::Side side);
  Span span_of(const GroupPlace& place);
  armies::Model finish(std::vector<Suspicion> (*suspicions_of)(const armies::Model& model));

  Span body_;
  Source* source_;
  armies::Model model_;
  ArmiesSize size_;
  Span line_;
  std::optional<armies::Side> side_;
  std::array<Army, 2> armies_;
  SkippedText prose_;
  bool lost_heading_ = false;
};

/// Text before the first heading is a title; text anywhere else before a group or heading is a
/// fault.
void ArmiesBuilder::report_stray_text() {
  if (prose_.empty()) {
    return;
  }
  const SkippedText stray = std::exchange(prose_, {});
  if (side_ && suggest_heading(stray.last()).empty()) {
    report_syntax(stray.first());
  } else {
    source_->report(stray.last(), not_a_heading(stray.last()));
    lost_heading_ = true;
  }
}

void ArmiesBuilder::begin_entry(Span text) {
  report_stray_text();
  if (side_) {
    army(*side_).has_entries = true;
  } else if (!std::exchange(lost_heading_, true)) {
    source_->report(text, not_a_heading(match<rules::line_text>(text).value()));
  }
}

void ArmiesBuilder::on_group(Span text) {
  begin_entry(text);
  const armies::Side side = side_.value_or(armies::Side::immune_system);
  armies::Group next = group();
  next.number = static_cast<int>(model_.army(side).size()) + 1;
  if (auto limit = size_.add(side, next)) {
    source_->abandon(text, std::move(*limit));
  }
  model_.army(side).push_back(std::move(next));
  army(side).groups.push_back(take_spans());
}

void ArmiesBuilder::on_heading(Span text) {
  if (!side_) {
    prose_.mention("before", *source_);
  }
  const armies::Side side = named_army();
  if (army(side).heading && army(enemy_of(side)).heading) {
    source_->abandon(trimmed(text), second_puzzle());
  }
  report_stray_text();
  if (army(side).heading) {
    source_->report(trimmed(text),
                    {.code = "repeated-army",
                     .message = "this army has been described already",
                     .suggestion = "did you mean " + cited(heading_of(enemy_of(side))) + "?"});
    lost_heading_ = true;
  }
  army(side).heading = trimmed(text);
  side_ = side;
}

void ArmiesBuilder::on_bad_group(Span text) {
  begin_entry(text);
  report_syntax(text);
}

void ArmiesBuilder::report_syntax(Span text) {
  auto [span, error] = why_not(named<rules::group>(), from_to(text, body_));
  const Span written = trimmed(text);
  const bool ends_input = end_of(span).data() == end_of(body_).data();
  if (ends_input &&
      (span.empty() || error.expected.find("'" + std::string(span)) != std::string::npos)) {
    error.code = "cut-off";
    error.message = "the input is cut off in the middle of a group: " + error.message;
    error.suggestion = "copy the whole input again";
  }
  // What is missing is missing at the end of this group, not at the start of the next.
  source_->report(span.data() >= end_of(written).data() ? end_of(written) : span, std::move(error));
}

void ArmiesBuilder::on_prose(Span /*text*/) {
  const Span rest = from_to(line_, body_);
  if (side_ && (begins(Kind::cave, rest) || begins(Kind::json, rest))) {
    source_->abandon(line_, second_puzzle());
  }
  prose_.add(line_);
}

/// Nothing is skipped that could be the start or the rest of a group.
void ArmiesBuilder::skip_closing_words() {
  const Span first = prose_.first();
  const Span before = Span(body_.data(), first.data());
  const bool starts_line = before.find_last_not_of(" \t>") == before.find_last_of("\r\n");
  if (!starts_line || !match<rules::word>(first) || match<rules::clause_start>(first) ||
      !suggest_heading(prose_.last()).empty()) {
    report_stray_text();
  }
  prose_.mention("after", *source_);
}

void ArmiesBuilder::require_army(armies::Side side) {
  const std::string heading = cited(heading_of(side));
  if (const std::optional<Span> written = army(side).heading; !written) {
    source_->report(end_of(trimmed(body_)),
                    {.code = "missing-army",
                     .message = "an army is missing: there is no " + heading,
                     .expected = heading,
                     .found = "the end of the input"});
  } else if (!army(side).has_entries) {
    source_->report(*written, {.code = "missing-army",
                               .message = "this army is empty: no group follows " + heading});
  }
}

Span ArmiesBuilder::span_of(const GroupPlace& place) {
  const GroupSpans& spans = army(place.side).groups.at(place.group);
  switch (place.part) {
    case GroupPart::weakness:
      return spans.weak_to.at(place.item);
    case GroupPart::immunity:
      return spans.immune_to.at(place.item);
    case GroupPart::damage_type:
      return spans.damage_type;
    case GroupPart::initiative:
      break;
  }
  return spans.initiative;
}

armies::Model ArmiesBuilder::finish(
    std::vector<Suspicion> (*suspicions_of)(const armies::Model& model)) {
  if (!prose_.empty()) {
    skip_closing_words();
  }
  if (!lost_heading_) {
    require_army(armies::Side::immune_system);
    require_army(armies::Side::infection);
  }
  if (!source_->has_errors()) {
    for (Suspicion& suspicion : suspicions_of(model_)) {
      source_->report(span_of(suspicion.place), std::move(suspicion.diagnostic));
    }
  }
  return std::move(model_);
}

// clang-format off
template <class Rule> struct BuildArmies : tao::pegtl::nothing<Rule> {};
template <> struct BuildArmies<rules::number> : Call<&PhraseBuilder::on_number> {};
template <> struct BuildArmies<rules::word> : Call<&PhraseBuilder::on_word> {};
template <> struct BuildArmies<rules::unit_count> : Call<&PhraseBuilder::on_unit_count> {};
template <> struct BuildArmies<rules::hit_points> : Call<&PhraseBuilder::on_hit_points> {};
template <> struct BuildArmies<rules::attack_damage> : Call<&PhraseBuilder::on_damage> {};
template <> struct BuildArmies<rules::listed_type> : Call<&PhraseBuilder::on_listed_type> {};
template <> struct BuildArmies<rules::weaknesses> : Call<&PhraseBuilder::on_weaknesses> {};
template <> struct BuildArmies<rules::immunities> : Call<&PhraseBuilder::on_immunities> {};
template <> struct BuildArmies<rules::immunities_first> : Call<&PhraseBuilder::on_immunities_first> {};
template <> struct BuildArmies<rules::immune_system_name> : Call<&PhraseBuilder::on_immune_system> {};
template <> struct BuildArmies<rules::infection_name> : Call<&PhraseBuilder::on_infection> {};
template <> struct BuildArmies<rules::group_entry> : Call<&ArmiesBuilder::on_group> {};
template <> struct BuildArmies<rules::army_heading> : Call<&ArmiesBuilder::on_heading> {};
template <> struct BuildArmies<rules::bad_group> : Call<&ArmiesBuilder::on_bad_group> {};
template <> struct BuildArmies<rules::line_text> : Call<&ArmiesBuilder::on_line> {};
template <> struct BuildArmies<rules::army_prose> : Call<&ArmiesBuilder::on_prose> {};

template <class Rule, auto Result>
constexpr ValueReader armies_value = value_reader<ArmiesBuilder, BuildArmies, Rule, Result>;

constexpr std::array armies_values = {
    armies_value<rules::number, &PhraseBuilder::number>,
    armies_value<rules::amount, &PhraseBuilder::number>,
    armies_value<rules::unit_count, &PhraseBuilder::units>,
    armies_value<rules::hit_points, &PhraseBuilder::hit_points>,
    armies_value<rules::attack_damage, &PhraseBuilder::number>,
    armies_value<rules::initiative, &PhraseBuilder::initiative>,
    armies_value<rules::damage_type, &PhraseBuilder::damage_type>,
    armies_value<rules::listed_type, &PhraseBuilder::damage_type>,
    armies_value<rules::type_list, &PhraseBuilder::listed>,
    armies_value<rules::weaknesses, &PhraseBuilder::weaknesses>,
    armies_value<rules::immunities, &PhraseBuilder::immunities>,
    armies_value<rules::clauses, &PhraseBuilder::modifiers>,
    armies_value<rules::modifiers, &PhraseBuilder::modifiers>,
    armies_value<rules::strength, &PhraseBuilder::strength>,
    armies_value<rules::attack, &PhraseBuilder::attack>,
    armies_value<rules::group, &PhraseBuilder::group>,
    armies_value<rules::army_name, &PhraseBuilder::named_army>,
    armies_value<rules::army_heading, &PhraseBuilder::named_army>,
    armies_value<rules::armies, &ArmiesBuilder::finish_fragment>};
// clang-format on

}  // namespace

armies::Model read_armies(Span body, Source& source) {
  return std::get<armies::Model>(
      armies_value<rules::armies, &ArmiesBuilder::finish_text>.read(body, source));
}

std::span<const ValueReader> armies_value_readers() { return armies_values; }

}  // namespace skirmish::grammar
