#include "armies/builder.hpp"

#include <string>
#include <utility>

#include "document.hpp"
#include "rules/table.hpp"
#include "source/unicode.hpp"

namespace skirmish::grammar {
namespace {

using armies::Side;

constexpr std::array headings = {heading_of(Side::immune_system), heading_of(Side::infection)};

Span trimmed(Span text) { return text.substr(0, text.find_last_not_of(" \t\r\n") + 1); }

Diagnostic not_a_heading(Span line) {
  return {.code = "missing-heading",
          .message = "expected 'Immune System:' or 'Infection:', found " + quoted(line),
          .reading = "an army's heading",
          .expected = "'Immune System:' or 'Infection:'",
          .found = quoted(line),
          .suggestion = suggest(trimmed(line), headings)};
}

}  // namespace

void ArmiesBuilder::on_listed_type(Span /*text*/) {
  if (draft_.listed.size() == max_listed_types) {
    source_->abandon(word_, over_limit("weaknesses and immunities in all", max_listed_types));
  }
  draft_.listed.push_back(word_);
}

/// Text before the first heading is a title; text anywhere else before a group or heading is a
/// fault.
void ArmiesBuilder::report_stray_text() {
  if (prose_.empty()) {
    return;
  }
  const SkippedText stray = std::exchange(prose_, {});
  if (side_ && suggest(trimmed(stray.last()), headings).empty()) {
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
    source_->report(text, not_a_heading(matched_by("line_text", text).value()));
  }
}

void ArmiesBuilder::on_group(Span text) {
  begin_entry(text);
  const Side side = side_.value_or(Side::immune_system);
  armies::Group group;
  group.number = static_cast<int>(muster_.model().army(side).size()) + 1;
  group.units = read_number(draft_.units, group_units, *source_);
  group.hit_points = read_number(draft_.hit_points, group_hit_points, *source_);
  const auto type = [&](Span word) {
    std::string name = muster_.type(word, word);
    // Only past ASCII can a name differ from its word by more than case.
    if (!is_ascii(word) && !name.empty() && matched_by("damage_type", name) != name) {
      source_->report(word,
                      {.code = "bad-type", .message = quoted(word) + " cannot be a damage type"});
    }
    return name;
  };
  for (const Span word : draft_.spans.weak_to) {
    group.weak_to.push_back(type(word));
  }
  for (const Span word : draft_.spans.immune_to) {
    group.immune_to.push_back(type(word));
  }
  group.layout.immunities_first = !group.weak_to.empty() && !group.immune_to.empty() &&
                                  draft_.spans.immune_to[0].data() < draft_.spans.weak_to[0].data();
  group.damage = read_number(draft_.damage, group_damage, *source_);
  group.damage_type = type(word_);
  group.initiative = read_number(number_, group_initiative, *source_);
  draft_.spans.initiative = number_;
  muster_.add(side, std::move(group), std::move(draft_.spans));
}

void ArmiesBuilder::on_heading(Span text) {
  if (!side_) {
    prose_.mention("before", *source_);
  }
  const Side side = text.find_first_of("Mm") != Span::npos ? Side::immune_system : Side::infection;
  if (army(side).heading && army(enemy_of(side)).heading) {
    source_->abandon(trimmed(text), second_puzzle());
  }
  report_stray_text();
  if (army(side).heading) {
    source_->report(trimmed(text),
                    {.code = "repeated-army",
                     .message = "this army has been described already",
                     .suggestion = "did you mean " + quoted(heading_of(enemy_of(side))) + "?"});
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
  auto [span, error] = why_not("group", from_to(text, body_));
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

armies::Model ArmiesBuilder::finish() {
  // Closing words are skipped, but nothing that could be the start or the rest of a group.
  if (!prose_.empty()) {
    const Span first = prose_.first();
    const Span before = Span(body_.data(), first.data());
    const bool starts_line =
        before.empty() || before.find_last_not_of(" \t>") == before.find_last_of("\r\n");
    if (!starts_line || !matched_by("word", first) || matched_by("clause_start", first) ||
        !suggest(trimmed(prose_.last()), headings).empty()) {
      report_stray_text();
    }
    prose_.mention("after", *source_);
  }
  for (const Side side : {Side::immune_system, Side::infection}) {
    const std::string heading = quoted(heading_of(side));
    if (const std::optional<Span> written = army(side).heading;
        written && !army(side).has_entries && !lost_heading_) {
      source_->report(*written, {.code = "missing-army",
                                 .message = "this army is empty: no group follows " + heading});
    } else if (!written && !lost_heading_) {
      source_->report(end_of(trimmed(body_)),
                      {.code = "missing-army",
                       .message = "an army is missing: there is no " + heading,
                       .expected = heading,
                       .found = "the end of the input"});
    }
  }
  return muster_.finish();
}

}  // namespace skirmish::grammar
