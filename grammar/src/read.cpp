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

Value read_value(const NamedRule& rule, Source& source) {
  Recorder recorder(source.text(), false);
  if (!recorder.run(rule) || !recorder.is_at_end()) {
    auto [span, stop] = recorder.explain_stop();
    source.abandon(span, std::move(stop));
  }
  for (const auto readers : {cave_value_readers(), armies_value_readers()}) {
    if (const auto reader = std::ranges::find(readers, rule.name, &ValueReader::rule);
        reader != readers.end()) {
      return reader->read(source.text(), source);
    }
  }
  return std::string(recorder.matched_text());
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

// clang-format off
std::ostream& operator<<(std::ostream& out, const Strength& strength) { return out << write_value(strength); }
std::ostream& operator<<(std::ostream& out, const Modifiers& modifiers) { return out << write_value(modifiers); }
std::ostream& operator<<(std::ostream& out, const Attack& attack) { return out << write_value(attack); }
std::ostream& operator<<(std::ostream& out, const Health& health) { return out << write_value(health); }
std::ostream& operator<<(std::ostream& out, const Row& row) { return out << write_value(row); }
// clang-format on

}  // namespace skirmish::grammar
