#include "feed/feeder.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

namespace skirmish::app {
namespace {

std::ptrdiff_t count_line_breaks(std::string_view text) { return std::ranges::count(text, '\n'); }

/// The line of the user's file that this line of the swapped one is.
std::ptrdiff_t original_line(std::ptrdiff_t line, std::string_view original, std::size_t file,
                             std::vector<grammar::Replacement> replacements) {
  std::ranges::sort(replacements, {}, &grammar::Replacement::begin);
  for (const grammar::Replacement& each : replacements) {
    if (each.file != file) {
      continue;
    }
    const std::ptrdiff_t first_line = 1 + count_line_breaks(original.substr(0, each.begin));
    if (line >= first_line + count_line_breaks(each.text)) {
      line += count_line_breaks(original.substr(each.begin, each.end - each.begin)) -
              count_line_breaks(each.text);
    }
  }
  return line;
}

/// A test has fewer lines than the input that it replaces, which a stack trace must not show.
void restore_line_numbers(std::string& errors, const ProjectFile& original, std::size_t file,
                          const std::vector<grammar::Replacement>& replacements) {
  constexpr int most_restored = 100;
  for (const std::string_view link : {"\", line ", ":"}) {
    const std::string lead = std::string(original.name()).append(link);
    std::size_t at = errors.find(lead);
    for (int restored = 0; at != std::string::npos && restored < most_restored; ++restored) {
      at += lead.size();
      int line = 0;
      const char* const digits = errors.data() + at;
      const auto [end, error] = std::from_chars(digits, errors.data() + errors.size(), line);
      if (error == std::errc()) {
        errors.replace(at, static_cast<std::size_t>(end - digits),
                       std::to_string(original_line(line, original.text, file, replacements)));
      }
      at = errors.find(lead, at);
    }
  }
}

}  // namespace

std::optional<InputStyle> style_of(std::string_view text) {
  const grammar::NamedText file = {"", text};
  std::vector<grammar::FoundPuzzle> found = grammar::find_puzzles({&file, 1});
  if (found.size() != 1 || !found.front().is_bare) {
    return std::nullopt;
  }
  return InputStyle{std::string(text), std::move(found.front())};
}

Launcher Feeder::launcher() const {
  const auto start = [feeder = *this](std::string_view input, Seconds limit) {
    return feeder.start_with_input_at(0, input, input, limit);
  };
  return {start, is_in_place ? 1 : project->most_at_once};
}

StartedRun Feeder::start_with_input_at(std::size_t index, std::string_view input,
                                       std::string_view other, Seconds limit) const {
  const auto input_at = [&](std::size_t place) { return place == index ? input : other; };
  Delivery delivery = {.input = std::string(input_at(places.size())), .is_in_place = is_in_place};
  if (style) {
    delivery.input = grammar::with_replacements(
        style->text, 0, grammar::replacements_for(style->place, delivery.input));
  }
  std::vector<grammar::Replacement> replacements = constant_replacements;
  for (std::size_t place = 0; place < places.size(); ++place) {
    std::ranges::move(grammar::replacements_for(places[place], input_at(place)),
                      std::back_inserter(replacements));
  }
  for (const grammar::Replacement& each : replacements) {
    if (!delivery.files.contains(each.file)) {
      delivery.files[each.file] =
          grammar::with_replacements(project->files[each.file].text, each.file, replacements);
    }
  }
  for (const std::size_t file : removed_files) {
    delivery.files[file] = std::nullopt;
  }
  const StartedRun started = project->start(delivery, limit);
  const auto result = [started, replacements, delivery, &files = project->files] {
    std::optional<Run> run = started.result();
    if (run) {
      for (const auto& [file, text] : delivery.files) {
        restore_line_numbers(run->errors, files[file], file, replacements);
      }
    }
    return run;
  };
  return {result, started.wait};
}

std::vector<FileLine> lines_of(const grammar::FoundPuzzle& place, const Project& project) {
  std::vector<FileLine> lines;
  for (const grammar::Listing& listing : place.listings) {
    const ProjectFile& file = project.files[listing.file];
    if (lines.empty() || lines.front().path != file.path) {
      const auto line =
          static_cast<std::size_t>(1 + count_line_breaks(file.text.substr(0, listing.begin)));
      lines.push_back({file.path, place.is_bare ? 0 : line});
    }
  }
  return lines;
}

}  // namespace skirmish::app
