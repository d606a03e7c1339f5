#include "skirmish/internal/answer_finder.hpp"

#include <algorithm>
#include <regex>
#include <sstream>
#include <stdexcept>

namespace skirmish::app {
namespace {

std::vector<std::string> split_lines(std::string_view text) {
  std::vector<std::string> lines;
  std::istringstream stream{std::string(text)};
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(line);
  }
  return lines;
}

}  // namespace

struct AnswerFinder::Patterns {
  static constexpr auto any_case = std::regex::ECMAScript | std::regex::icase;

  std::optional<std::regex> users;
  /// Colour codes, timings, fractions, and the names of the day and the year.
  std::regex noise{
      R"(\x1B\[[0-9;]*[a-z]|\d+(\.\d+)? ?(ns|us|µs|μs|ms|s|secs?|(milli|micro|nano)?seconds?)\b|\.0\b|(\d+:)*\d+\.(?!0\b)\d+(e-?\d+)?|\bday[ _-]?\d+[.:/-]?|\b(aoc|code|year) ?2018)",
      any_case};
  std::regex label{
      R"((?:\b(?:part|star|(?:answer|solution)(?=.*\d.*\d)|task|puzzle|p)[ _#-]*(?:([12])(?![0-9])|(one|two|ii?|[ab])\b)|^\W*([12ab])[:)] |\b(first|second) (?:part|star|answer)))",
      any_case};
  std::regex number{R"(-?\b\d{1,3}(,\d{3})+\b|-?\b\d{1,18}\b)"};
};

namespace {

using Spot = AnswerFinder::Spot;
using Anchor = Spot::Anchor;

/// A line of output that has numbers.
struct Line {
  std::optional<std::size_t> part;  ///< That it names, or that a line just before it does.
  std::vector<std::int64_t> numbers;
  std::string shape;  ///< Its letters.
  bool has_equals = false;
};

/// The standard library's matcher recurses on each character.
constexpr std::size_t longest_line = 1000;
constexpr std::int64_t least_distinctive = 1000;

std::int64_t value_of(std::string digits) {
  std::erase(digits, ',');
  return std::strtoll(digits.c_str(), nullptr, 10);
}

std::size_t part_named_by(const std::smatch& label) {
  const std::string name = label.str(1) + label.str(2) + label.str(3) + label.str(4);
  const bool is_second = name.size() == 2 || name.find_first_of("2tTbBdD") == 0 ||
                         name.size() == std::string_view("second").size();
  return is_second ? 1 : 0;
}

void add_line(const std::string& text, std::optional<std::size_t>& part, const std::regex& number,
              std::vector<Line>& lines) {
  Line line = {part, {}, text, text.find('=') != std::string::npos};
  std::erase_if(line.shape,
                [](char letter) { return std::isalpha(static_cast<unsigned char>(letter)) == 0; });
  for (auto match = std::sregex_iterator(text.begin(), text.end(), number);
       match != std::sregex_iterator(); ++match) {
    line.numbers.push_back(value_of(match->str()));
  }
  if (!line.numbers.empty()) {
    lines.push_back(std::move(line));
    part.reset();
  }
}

/// A line is cut at each label, so that both parts may stand on one.
template <class Patterns>
std::vector<Line> lines_with_numbers(std::string_view output, const Patterns& patterns) {
  constexpr std::ptrdiff_t lines_kept_at_each_end = 300;
  std::vector<std::string> texts = split_lines(output);
  if (std::ssize(texts) > 2 * lines_kept_at_each_end) {
    texts.erase(
        std::remove_if(texts.begin() + lines_kept_at_each_end, texts.end() - lines_kept_at_each_end,
                       [](const std::string& text) {
                         return text.find("art") == std::string::npos &&
                                text.find_first_not_of("0123456789\r") != std::string::npos;
                       }),
        texts.end() - lines_kept_at_each_end);
  }
  std::vector<Line> lines;
  std::optional<std::size_t> part;
  for (const std::string& whole : texts) {
    std::string text = std::regex_replace(whole.substr(0, longest_line), patterns.noise, " ");
    for (std::smatch label; std::regex_search(text, label, patterns.label); text = label.suffix()) {
      add_line(label.prefix(), part, patterns.number, lines);
      part = part_named_by(label);
    }
    add_line(text, part, patterns.number, lines);
  }
  return lines;
}

const Line* line_at(const Spot& spot, std::size_t part, const std::vector<Line>& lines) {
  const auto last = [&](const auto& value, auto member) {
    const auto line = std::ranges::find(lines.rbegin(), lines.rend(), value, member);
    return line == lines.rend() ? nullptr : &*line;
  };
  switch (spot.anchor) {
    case Anchor::label:
      return last(part, &Line::part);
    case Anchor::last_of_shape:
      return last(spot.shape, &Line::shape);
    case Anchor::first_of_shape: {
      const auto line = std::ranges::find(lines, spot.shape, &Line::shape);
      return line == lines.end() ? nullptr : &*line;
    }
    case Anchor::from_start:
    case Anchor::from_end:
      break;
  }
  return spot.line < lines.size()
             ? &lines[spot.anchor == Anchor::from_start ? spot.line : lines.size() - 1 - spot.line]
             : nullptr;
}

std::optional<std::int64_t> number_at(const Spot& spot, std::size_t part,
                                      const std::vector<Line>& lines) {
  const Line* const line = line_at(spot, part, lines);
  return line != nullptr && spot.from_line_end < line->numbers.size()
             ? std::optional(line->numbers[line->numbers.size() - 1 - spot.from_line_end])
             : std::nullopt;
}

std::vector<Spot> spots_of(std::int64_t number, std::size_t part, const std::vector<Line>& lines) {
  std::vector<Spot> spots;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::vector<std::int64_t>& numbers = lines[index].numbers;
    if (const auto found = std::ranges::find(numbers.rbegin(), numbers.rend(), number);
        found != numbers.rend()) {
      const auto place = static_cast<std::size_t>(found - numbers.rbegin());
      for (const Anchor anchor : {Anchor::label, Anchor::last_of_shape, Anchor::first_of_shape,
                                  Anchor::from_end, Anchor::from_start}) {
        spots.push_back({anchor, lines[index].shape,
                         anchor == Anchor::from_end ? lines.size() - 1 - index : index, place});
      }
    }
  }
  std::erase_if(spots, [&](const Spot& spot) { return number_at(spot, part, lines) != number; });
  // What a solver calls its answer to a part is its answer, wherever else the right number may
  // stand.
  const auto is_on_label = [](const Spot& spot) { return spot.anchor == Anchor::label; };
  const Line* const labelled = line_at({}, part, lines);
  if (labelled != nullptr && (labelled->shape.empty() || std::ranges::any_of(spots, is_on_label))) {
    std::erase_if(spots, std::not_fn(is_on_label));
  }
  return spots;
}

/// With one part wanted, a lone number is it; with two numbers, they are the parts in order.
std::optional<std::int64_t> pick(const std::vector<std::int64_t>& numbers, std::size_t part,
                                 bool both_wanted) {
  if (numbers.size() >= 2) {
    return numbers[numbers.size() - 2 + part];
  }
  return numbers.size() == 1 && (part == 0 || !both_wanted) ? std::optional(numbers.front())
                                                            : std::nullopt;
}

std::optional<std::int64_t> guess(std::size_t part, bool both_wanted,
                                  const std::vector<Line>& lines) {
  if (const Line* const line = line_at({}, part, lines)) {
    return line->has_equals ? line->numbers.back() : std::ranges::max(line->numbers);
  }
  std::vector<std::int64_t> bare;
  std::vector<std::int64_t> last_on_lines;
  for (const Line& line : lines) {
    bare.insert(bare.end(), line.numbers.begin(),
                line.shape.empty() ? line.numbers.end() : line.numbers.begin());
    last_on_lines.push_back(line.numbers.back());
  }
  return pick(bare.empty() ? last_on_lines : bare, part, both_wanted);
}

std::vector<std::int64_t> numbers_matching(const std::regex& pattern, std::string_view output) {
  std::vector<std::int64_t> numbers;
  for (const std::string& whole : split_lines(output)) {
    const std::string text = whole.substr(0, longest_line);
    for (auto match = std::sregex_iterator(text.begin(), text.end(), pattern);
         match != std::sregex_iterator(); ++match) {
      for (std::size_t group = match->size() > 1 ? 1 : 0; group < match->size(); ++group) {
        if (const std::size_t digit = match->str(group).find_first_of("0123456789");
            digit != std::string::npos) {
          numbers.push_back(value_of(match->str(group).substr(digit)));
        }
      }
    }
  }
  return numbers;
}

}  // namespace

AnswerFinder::AnswerFinder(const std::optional<std::string>& pattern) {
  try {
    patterns_ = std::make_shared<const Patterns>(
        Patterns{pattern ? std::optional(std::regex(*pattern)) : std::nullopt});
  } catch (const std::regex_error& error) {
    throw std::invalid_argument(std::string("--pattern is no valid regular expression: ") +
                                error.what());
  }
}

Claims AnswerFinder::find(std::string_view output, const Claims& expected) {
  const bool both_wanted = expected[0] && expected[1];
  const std::vector<Line> lines = lines_with_numbers(output, *patterns_);
  Claims claims;
  for (std::size_t part = 0; part < claims.size(); ++part) {
    const std::optional<std::int64_t> right = expected.at(part);
    if (!right || patterns_->users) {
      claims.at(part) =
          right ? pick(numbers_matching(patterns_->users.value(), output), part, both_wanted)
                : std::nullopt;
      continue;
    }
    std::vector<Spot>& known = spots_.at(part);
    std::vector<Spot> holding =
        known.empty() && *right >= least_distinctive ? spots_of(*right, part, lines) : known;
    std::erase_if(holding, [&](const Spot& spot) { return number_at(spot, part, lines) != right; });
    known = holding.empty() ? known : holding;
    claims.at(part) =
        known.empty() ? guess(part, both_wanted, lines) : number_at(known.front(), part, lines);
  }
  return claims;
}

}  // namespace skirmish::app
