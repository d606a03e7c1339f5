#include "listing/records.hpp"

#include <algorithm>
#include <string>

#include "rules/matching.hpp"
#include "skirmish/rules/source_code.hpp"

namespace skirmish::grammar {
namespace {

constexpr std::size_t longest_separator = 100;

bool is_all_wall(Span row) { return row.find_first_not_of('#') == Span::npos; }

std::string lower_case_letters_of(Span text) {
  std::string letters;
  for (const char each : text) {
    if (const char lower = static_cast<char>(each | 0x20); lower >= 'a' && lower <= 'z') {
      letters += lower;
    }
  }
  return letters;
}

/// Whether written or escaped.
std::size_t line_breaks_in(Span text) {
  std::size_t escaped = 0;
  for (auto at = text.find("\\n"); at != Span::npos; at = text.find("\\n", at + 2)) {
    ++escaped;
  }
  return std::max(escaped, static_cast<std::size_t>(std::ranges::count(text, '\n')));
}

/// Numbers and blanks may differ, as in `rows[9] = ` and `rows[10] = `.
bool are_alike(Span one, Span other) {
  return line_breaks_in(one) == line_breaks_in(other) &&
         lower_case_letters_of(one) == lower_case_letters_of(other);
}

/// Whether the separator is of the kind that the records so far have between them.
bool is_usual_separator(const Records& records, Span separator) {
  return records.size() == 1 ? line_breaks_in(separator) < 2
                             : are_alike(separator, between(records[0], records[1]));
}

bool continues_cave(const Records& rows, Span next) {
  const Span separator = between(rows.back(), next);
  const bool hides_a_mistyped_row = std::ranges::count(separator, '#') > 1;
  if (next.size() != rows.back().size() || separator.size() > longest_separator ||
      hides_a_mistyped_row) {
    return false;
  }
  const bool may_begin_another = is_all_wall(rows.back()) && is_all_wall(next);
  const bool is_whole = rows.size() == next.size() && rows.size() >= least_real_rows;
  return !may_begin_another || (is_usual_separator(rows, separator) && !is_whole);
}

bool continues_army(Span text, const Records& groups, Span next) {
  const Span separator = between(groups.back(), next);
  const Span before(text.data(), groups.front().data());
  const auto side = side_named_in(separator);
  const bool names_another_side =
      side &&
      side !=
          side_named_in(before.substr(before.size() - std::min(before.size(), longest_separator)));
  return separator.size() <= longest_separator && !names_another_side &&
         is_usual_separator(groups, separator);
}

template <class Continues>
std::vector<Records> split_records(const Records& records, const Continues& continues) {
  std::vector<Records> runs;
  for (const Span record : records) {
    if (runs.empty() || !continues(runs.back(), record)) {
      runs.emplace_back();
    }
    runs.back().push_back(record);
  }
  return runs;
}

}  // namespace

Records rows_in(Span text) {
  Records rows;
  for (auto at = text.find('#'); at != Span::npos; at = text.find('#')) {
    text.remove_prefix(at);
    const Span squares = match<rules::listed_row>(text).value_or(text.substr(0, 1));
    if (squares.size() > 2 && squares.ends_with('#')) {
      rows.push_back(squares);
    }
    text.remove_prefix(squares.size());
  }
  return rows;
}

Records groups_in(Span text) {
  constexpr Span sign = " units each";
  Records groups;
  for (auto at = text.find(sign); at != Span::npos; at = text.find(sign)) {
    const std::size_t start = text.substr(0, at).find_last_not_of("0123456789") + 1;
    const auto group = match<rules::listed_group>(text.substr(start));
    if (group) {
      groups.push_back(*group);
    }
    text.remove_prefix(group ? start + group->size() : at + sign.size());
  }
  return groups;
}

std::vector<Records> caves_in(Span text) {
  std::vector<Records> caves = split_records(rows_in(text), continues_cave);
  std::erase_if(caves, [](const Records& rows) {
    const auto has = [&](char unit) {
      return std::ranges::any_of(rows, [&](Span row) { return row.find(unit) != Span::npos; });
    };
    return !is_all_wall(rows.front()) || !is_all_wall(rows.back()) || !has('E') || !has('G');
  });
  return caves;
}

std::vector<Records> armies_in(Span text) {
  return split_records(groups_in(text), [&](const Records& groups, Span next) {
    return continues_army(text, groups, next);
  });
}

std::optional<armies::Side> side_named_in(Span text) {
  const std::string letters = lower_case_letters_of(text);
  // Where neither is found, these are 0.
  const std::size_t immune_system = letters.rfind("immun") + 1;
  const std::size_t infection = letters.rfind("infect") + 1;
  if (immune_system == infection) {
    return std::nullopt;
  }
  return immune_system > infection ? armies::Side::immune_system : armies::Side::infection;
}

}  // namespace skirmish::grammar
