#include "check/answers/printed_numbers.hpp"

#include <algorithm>
#include <regex>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

#include "check/answers/printed_line.hpp"
#include "skirmish/internal/output.hpp"

namespace skirmish::app {

struct NumberScanner::Pattern {
  std::regex expression;
};

namespace {

using PrintedTokens = std::span<const PrintedToken>;

constexpr std::string_view words_for_others =
    " boost power ap attack damage round fight turn time took elapsed day year ";
constexpr std::string_view words_for_rounds = " round turn ";

std::size_t mixed(std::size_t hash, std::size_t more) { return (hash * 1'000'003U) ^ more; }

std::size_t hash_of(PrintedTokens tokens) {
  std::size_t hash = no_context_hash;
  for (const PrintedToken& token : tokens) {
    if (token.kind != PrintedToken::Kind::measure) {
      hash = mixed(hash, std::hash<std::string>()(token.text));
    }
  }
  return hash;
}

bool is_printed_number(const PrintedToken& token) {
  return token.kind == PrintedToken::Kind::number;
}

bool is_printed_word(const PrintedToken& token) {
  return token.kind == PrintedToken::Kind::word || token.kind == PrintedToken::Kind::label;
}

std::optional<std::size_t> last_label(PrintedTokens tokens) {
  const auto label = std::ranges::find(tokens.rbegin(), tokens.rend(), PrintedToken::Kind::label,
                                       &PrintedToken::kind);
  return label == tokens.rend() ? std::nullopt
                                : std::optional(static_cast<std::size_t>(label->value));
}

/// Fills in what the words next to a number say. `lead_in` is all since the number before it.
void note_neighbours(PrintedNumber& number, PrintedTokens lead_in, PrintedTokens rest) {
  const auto before = std::ranges::find_if(lead_in.rbegin(), lead_in.rend(), is_printed_word);
  if (before != lead_in.rend()) {
    const PrintedTokens words(std::ranges::find_if(lead_in, is_printed_word), lead_in.end());
    number.hashes.at(static_cast<std::size_t>(Context::lead_in)) =
        mixed(hash_of(words), number.label.value_or(2));
    number.is_all_after_label = before->kind == PrintedToken::Kind::label &&
                                std::ranges::none_of(rest, is_printed_word) &&
                                std::ranges::none_of(rest, is_printed_number);
    number.is_called_rounds = lists(words_for_rounds, before->text);
    number.is_called_otherwise = std::ranges::any_of(
        lead_in.last(std::min<std::size_t>(lead_in.size(), 2)),
        [](const PrintedToken& token) { return lists(words_for_others, token.text); });
  }
  if (!rest.empty() && is_printed_word(rest.front())) {
    const bool is_apposed = rest.size() == 1 || (!is_printed_number(rest[1]) &&
                                                 rest[1].text != ":" && rest[1].text != "=");
    number.is_called_otherwise |= is_apposed && lists(words_for_others, rest.front().text);
    number.is_called_rounds |= is_apposed && lists(words_for_rounds, rest.front().text);
  }
}

/// Of "Immune: 0, Infection: 750" only the winner's units are kept, whoever that is.
bool is_losers_count(const PrintedToken& number, PrintedTokens lead_in) {
  return number.value == 0 &&
         std::ranges::find(lead_in, any_army, &PrintedToken::text) != lead_in.end();
}

std::vector<PrintedNumber> numbers_in(std::string_view line, std::string_view line_before) {
  const std::vector<PrintedToken> all = printed_tokens(line);
  const std::vector<PrintedToken> above = printed_tokens(line_before);
  const PrintedTokens tokens = all;
  const std::size_t line_hash = hash_of(tokens);
  const std::size_t above_hash = hash_of(above);
  PrintedNumber blank = {.line = line, .line_before = line_before};
  blank.heading = std::ranges::any_of(above, is_printed_number) ? std::nullopt : last_label(above);
  blank.stands_out = std::ranges::all_of(tokens, is_printed_number) ||
                     std::ranges::count_if(tokens, is_printed_number) == 1;
  std::vector<PrintedNumber> numbers;
  for (std::size_t index = 0, start = 0; index < tokens.size(); ++index) {
    if (!is_printed_number(tokens[index])) {
      continue;
    }
    const PrintedTokens lead_in = tokens.subspan(start, index - start);
    start = index + 1;
    blank.label = last_label(lead_in) ? last_label(lead_in) : blank.label;
    if (!is_losers_count(tokens[index], lead_in)) {
      const std::size_t in_line = mixed(line_hash, numbers.size());
      PrintedNumber& number = numbers.emplace_back(blank);
      number.value = tokens[index].value;
      number.hashes = {0, in_line, mixed(in_line, above_hash), no_context_hash};
      note_neighbours(number, lead_in, tokens.subspan(start));
    }
  }
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    numbers[index].numbers_after = numbers.size() - 1 - index;
  }
  return numbers;
}

std::vector<PrintedNumber> matches_in(std::string_view line, const std::regex& pattern) {
  constexpr std::size_t longest = 1000;  // The standard library's matcher recurses on each byte.
  const std::string text(line.substr(0, longest));
  std::vector<PrintedNumber> numbers;
  for (auto match = std::sregex_iterator(text.begin(), text.end(), pattern);
       match != std::sregex_iterator(); ++match) {
    for (std::size_t group = match->size() > 1 ? 1 : 0; group < match->size(); ++group) {
      const std::string matched = match->str(group);
      const auto tokens = grammar::tokens_in(matched);
      if (const auto first = std::ranges::find(tokens, grammar::OutputToken::Kind::number,
                                               &grammar::OutputToken::kind);
          first != tokens.end()) {
        numbers.push_back(
            {.value = first->value, .line = line, .hashes = {0, 0, 0, no_context_hash}});
      }
    }
  }
  return numbers;
}

/// `relation` tells apart the ways in which the first factor can stand to the second.
std::optional<PrintedNumber> product_of(const PrintedNumber& first, PrintedNumber second,
                                        std::size_t relation) {
  constexpr std::int64_t greatest_factor = 1'000'000;
  if (std::min(first.value, second.value) < 0 ||
      std::max(first.value, second.value) > greatest_factor) {
    return std::nullopt;
  }
  second.value *= first.value;
  for (std::size_t& hash : second.hashes) {
    hash = hash == 0 ? 0 : mixed(hash, relation);
  }
  return second;
}

}  // namespace

NumberScanner::NumberScanner(const std::optional<std::string>& pattern) {
  try {
    pattern_ = pattern ? std::make_shared<const Pattern>(Pattern{std::regex(*pattern)}) : nullptr;
  } catch (const std::regex_error& error) {
    throw std::invalid_argument(std::string("the pattern is not a valid regular expression: ") +
                                error.what());
  }
}

void NumberScanner::scan(const Run& run, NumberSource source, const Visitor& visit) const {
  if (source == NumberSource::products) {
    scan_products(run.output, visit);
  } else {
    scan_text(source == NumberSource::errors ? run.errors : run.output, visit);
  }
}

/// Each number is multiplied by the one before it, and by the latest count of rounds.
void NumberScanner::scan_products(std::string_view text, const Visitor& visit) const {
  std::optional<PrintedNumber> previous;
  std::optional<PrintedNumber> rounds;
  scan_text(text, [&](const PrintedNumber& number) {
    for (std::size_t relation = 0; const auto* partner : {&previous, &rounds}) {
      ++relation;
      if (const auto product = *partner ? product_of(**partner, number, relation) : std::nullopt) {
        visit(*product);
      }
    }
    previous = number;
    if (number.is_called_rounds) {
      rounds = number;
    }
  });
}

void NumberScanner::scan_text(std::string_view text, const Visitor& visit) const {
  for (std::string_view line_before; !text.empty();) {
    const std::string_view line = grammar::take_line(text);
    if (line.find_first_of("0123456789") != std::string_view::npos) {
      std::ranges::for_each(
          pattern_ ? matches_in(line, pattern_->expression) : numbers_in(line, line_before),
          std::cref(visit));
    }
    line_before = line.empty() ? line_before : line;
  }
}

}  // namespace skirmish::app
