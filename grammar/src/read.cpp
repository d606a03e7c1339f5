#include "skirmish/read.hpp"

#include <algorithm>
#include <ostream>

#include "document.hpp"
#include "readers.hpp"
#include "rules/recorder.hpp"

namespace skirmish::grammar {
namespace {

Puzzle read_document(const Document& document, Source& source) {
  switch (document.kind) {
    case Kind::cave:
      return read_cave(document.body, source);
    case Kind::armies:
      return read_armies(document.body, source);
    case Kind::json:
      break;
  }
  return read_json(document.body, source);
}

/// Null for a rule that means nothing more than its text.
const ValueReader* value_reader_of(const NamedRule& rule) {
  for (const auto readers : {cave_value_readers(), armies_value_readers()}) {
    const auto reader = std::ranges::find(readers, rule.name, &ValueReader::rule);
    if (reader != readers.end()) {
      return &*reader;
    }
  }
  return nullptr;
}

void require_whole_match(const NamedRule& rule, Recorder& recorder, Source& source) {
  if (!recorder.run(rule) || !recorder.is_at_end()) {
    auto [span, stop] = recorder.explain_stop();
    source.abandon(span, std::move(stop));
  }
}

Value read_value(const NamedRule& rule, Source& source) {
  Recorder recorder(source.text(), false);
  require_whole_match(rule, recorder, source);
  const ValueReader* const reader = value_reader_of(rule);
  return reader != nullptr ? reader->read(source.text(), source)
                           : std::string(recorder.matched_text());
}

/// The value of each outermost part that has one, and the text of each token that is no fixed word
/// or mark.
Values read_values_of_parts(const NamedRule& rule, Source& source) {
  Recorder recorder(source.text(), true);
  require_whole_match(rule, recorder, source);
  Values values;
  const char* read_until = source.text().data();
  for (const Recorder::Match& part : recorder.tree()) {
    if (part.text.data() < read_until) {
      continue;
    }
    if (const ValueReader* const reader = value_reader_of(*part.rule)) {
      // A rule may look past its own text.
      values.push_back(reader->read(from_to(part.text, source.text()), source));
      read_until = end_of(part.text).data();
    } else if (part.rule->role == Role::token && !part.rule->is_spelled) {
      values.emplace_back(std::string(part.text));
    }
  }
  return values;
}

/// A Reading or a Fragment of what `read` makes of the source.
template <class Result, class Read>
Result read_source(std::string_view bytes, const Read& read) {
  if (bytes.size() > max_input_bytes) {
    return {std::nullopt, {input_too_long()}};
  }
  Source source(bytes);
  try {
    if (auto value = read(source); !source.has_errors()) {
      return {std::move(value), source.take_diagnostics()};
    }
  } catch (const Abandoned&) {  // NOLINT(bugprone-empty-catch): the source has the reason.
  }
  return {std::nullopt, source.take_diagnostics()};
}

}  // namespace

Reading read_puzzle(std::string_view bytes) {
  return read_source<Reading>(
      bytes, [&](Source& source) { return read_document(find_document(source), source); });
}

std::optional<Puzzle> read_bare(Kind kind, std::string_view text) {
  const auto read = [&](Source& source) { return read_document({kind, source.text()}, source); };
  return read_source<Reading>(text, read).puzzle;
}

Fragment<> read_fragment(std::string_view rule, std::string_view bytes) {
  const NamedRule& named_rule = rule_named(rule);
  return read_source<Fragment<>>(bytes,
                                 [&](Source& source) { return read_value(named_rule, source); });
}

Fragment<Values> detail::read_users_rule(Matcher matcher, std::string_view bytes) {
  const NamedRule rule = {{}, Role::phrase, {}, {}, false, matcher};
  return read_source<Fragment<Values>>(
      bytes, [&](Source& source) { return read_values_of_parts(rule, source); });
}

// clang-format off
std::ostream& operator<<(std::ostream& out, const Strength& strength) { return out << write_value(strength); }
std::ostream& operator<<(std::ostream& out, const Modifiers& modifiers) { return out << write_value(modifiers); }
std::ostream& operator<<(std::ostream& out, const Attack& attack) { return out << write_value(attack); }
std::ostream& operator<<(std::ostream& out, const Health& health) { return out << write_value(health); }
std::ostream& operator<<(std::ostream& out, const Row& row) { return out << write_value(row); }
// clang-format on

}  // namespace skirmish::grammar
