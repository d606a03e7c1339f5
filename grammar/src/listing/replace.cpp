#include <algorithm>
#include <functional>

#include "listing/records.hpp"
#include "skirmish/internal/listing.hpp"

namespace skirmish::grammar {
namespace {

/// The lines of each listing that a plain input has: the cave's, or each army's.
std::vector<Records> lines_by_listing(Span input) {
  std::vector<Records> listings;
  while (!input.empty()) {
    const Span line = input.substr(0, input.find('\n'));
    input.remove_prefix(std::min(input.size(), line.size() + 1));
    const bool is_heading = line.ends_with(':');
    if (is_heading || listings.empty()) {
      listings.emplace_back();
    }
    if (!is_heading && !line.empty()) {
      listings.back().push_back(line);
    }
  }
  return listings;
}

/// Each separator stays in its place, since it may hold an index. The last serves for any more.
std::string in_style_of(const Listing& listing, const Records& records, Span spare_separator) {
  std::string text;
  for (std::size_t index = 0; index < records.size(); ++index) {
    if (index > 0) {
      text += listing.separators.empty()
                  ? spare_separator
                  : listing.separators[std::min(index, listing.separators.size()) - 1];
    }
    std::string record(records[index]);
    if (const auto at = record.find("with an attack");
        at != std::string::npos && record.find('(') == std::string::npos) {
      record.insert(at, listing.placeholder);
    }
    text += record;
  }
  return text;
}

}  // namespace

std::vector<Replacement> replacements_for(const FoundPuzzle& place, std::string_view input) {
  Span spare_separator = "\n";
  for (const Listing& listing : place.listings) {
    if (!listing.separators.empty()) {
      spare_separator = listing.separators.back();
    }
  }
  const std::vector<Records> lines = lines_by_listing(input);
  std::vector<Replacement> replacements;
  for (std::size_t index = 0; index < place.listings.size(); ++index) {
    const Listing& listing = place.listings[index];
    replacements.push_back({listing.file, listing.begin, listing.end,
                            in_style_of(listing, lines.at(index), spare_separator)});
  }
  return replacements;
}

std::string with_replacements(std::string_view text, std::size_t file,
                              std::vector<Replacement> replacements) {
  std::ranges::sort(replacements, std::greater(), &Replacement::begin);
  std::string result(text);
  for (const Replacement& each : replacements) {
    if (each.file == file) {
      result.replace(each.begin, each.end - each.begin, each.text);
    }
  }
  return result;
}

}  // namespace skirmish::grammar
