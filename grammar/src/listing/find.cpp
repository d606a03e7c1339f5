#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "listing/records.hpp"
#include "readers.hpp"
#include "skirmish/internal/listing.hpp"

namespace skirmish::grammar {
namespace {

constexpr std::size_t most_real_listings_in_a_text = 6;
constexpr std::size_t most_listings_in_a_text = 60;
/// A heading or a variable's name stands no further before its army.
constexpr std::size_t reach_of_a_name = 40;

/// A listing, before it is known to be part of a puzzle.
struct Candidate {
  Listing listing;
  std::string lines;  ///< As a plain input has them.
  bool is_real_size = false;
  std::optional<armies::Side> side = {};  ///< If the text names it.
  bool is_half = false;                   ///< Of groups that nothing parts.
};

/// A parenthesis that says nothing, with the blank after it.
Span placeholder_in(Span group) {
  const std::size_t open = group.find('(');
  const Span parenthesis =
      open == Span::npos ? Span() : group.substr(open, group.find(')', open) + 2 - open);
  return parenthesis.find(" to") == Span::npos ? parenthesis : Span();
}

Candidate candidate_of(std::span<const Span> records, Span text, std::size_t file) {
  const auto offset = [&](Span at) { return static_cast<std::size_t>(at.data() - text.data()); };
  Candidate candidate = {{file, offset(records.front()), offset(end_of(records.back()))}, {}};
  for (std::size_t index = 0; index < records.size(); ++index) {
    if (index > 0) {
      candidate.listing.separators.emplace_back(between(records[index - 1], records[index]));
    }
    std::string line(records[index]);
    if (const Span placeholder = placeholder_in(records[index]); !placeholder.empty()) {
      candidate.listing.placeholder = placeholder;
      line.erase(line.find('('), placeholder.size());
    }
    candidate.lines += line + '\n';
  }
  return candidate;
}

std::vector<Candidate> unless_a_log(std::vector<Candidate> candidates) {
  const auto real = std::ranges::count_if(candidates, &Candidate::is_real_size);
  if (std::cmp_greater(real, most_real_listings_in_a_text)) {
    return {};
  }
  if (candidates.size() > most_listings_in_a_text) {
    std::erase_if(candidates, [](const Candidate& each) { return !each.is_real_size; });
  }
  return candidates;
}

std::vector<Candidate> cave_candidates(Span text, std::size_t file) {
  std::vector<Candidate> caves;
  for (const Records& rows : caves_in(text)) {
    caves.push_back(candidate_of(rows, text, file));
    caves.back().is_real_size = std::min(rows.size(), rows.front().size()) >= least_real_rows;
  }
  return unless_a_log(std::move(caves));
}

std::vector<Candidate> army_candidates(Span text, std::size_t file) {
  std::vector<Candidate> found;
  for (const Records& groups : armies_in(text)) {
    const std::size_t after_last = found.empty() ? 0 : found.back().listing.end;
    const Span before(text.data() + after_last, groups.front().data());
    const auto side =
        side_named_in(before.substr(before.size() - std::min(before.size(), reach_of_a_name)));
    constexpr std::size_t real_groups = 10;
    const bool is_two_armies = groups.size() == 2 * real_groups && !side;
    const std::size_t size = is_two_armies ? real_groups : groups.size();
    for (std::size_t first = 0; first < groups.size(); first += size) {
      Candidate& army =
          found.emplace_back(candidate_of(std::span(groups).subspan(first, size), text, file));
      army.is_real_size = size >= least_real_groups;
      army.side = side;
      army.is_half = is_two_armies;
    }
  }
  return unless_a_log(std::move(found));
}

bool are_enemies(const Candidate& first, const Candidate& second) {
  if (first.side && second.side) {
    return first.side != second.side;
  }
  return first.is_real_size == second.is_real_size && second.side != armies::Side::immune_system;
}

std::int64_t hit_points_of(const std::vector<armies::Group>& army) {
  std::int64_t most = 0;
  for (const armies::Group& group : army) {
    most = std::max(most, group.hit_points);
  }
  return most;
}

class PuzzleFinder {
 public:
  explicit PuzzleFinder(std::span<const NamedText> texts) : texts_(texts) {}

  std::vector<FoundPuzzle> find() {
    std::vector<Candidate> armies_alone;
    for (std::size_t file = 0; file < texts_.size(); ++file) {
      const auto [name, text] = texts_[file];
      for (const Candidate& cave : cave_candidates(text, file)) {
        add(read_bare(Kind::cave, cave.lines), {&cave});
      }
      const std::vector<Candidate> candidates = army_candidates(text, file);
      pair_up(candidates);
      if (candidates.size() == 1) {
        Candidate& army = armies_alone.emplace_back(candidates.front());
        army.side = army.side ? army.side : side_named_in(name.substr(name.rfind('/') + 1));
      }
    }
    std::ranges::stable_partition(armies_alone, &Candidate::is_real_size);
    pair_up(armies_alone);
    std::ranges::stable_sort(found_, {},
                             [](const FoundPuzzle& each) { return each.listings.front().file; });
    return std::move(found_);
  }

 private:
  void pair_up(const std::vector<Candidate>& candidates) {
    for (std::size_t index = 0; index + 1 < candidates.size(); ++index) {
      const Candidate& first = candidates[index];
      const Candidate& second = candidates[index + 1];
      const bool are_in_one_text = first.listing.file == second.listing.file;
      const bool may_be_parted = is_bare({&first, &second}) || first.is_real_size;
      const bool are_named = first.side && second.side && first.side != second.side;
      if (are_in_one_text ? are_enemies(first, second)
                          : may_be_parted && (are_named || are_enemies(first, second))) {
        add_armies(first, second);
        ++index;
      }
    }
  }

  /// Where no name tells the sides, the order does; but in a real input the infection has several
  /// times the hit points.
  void add_armies(const Candidate& first, const Candidate& second) {
    const auto read = [](const Candidate& immune_system, const Candidate& infection) {
      return read_bare(Kind::armies,
                       "Immune System:\n" + immune_system.lines + "Infection:\n" + infection.lines);
    };
    std::optional<Puzzle> puzzle = read(first, second);
    bool is_reversed = first.side == armies::Side::infection;
    if (puzzle && first.is_real_size && !first.side && !second.side) {
      const auto& model = std::get<armies::Model>(*puzzle);
      is_reversed = hit_points_of(model.immune_system) > 2 * hit_points_of(model.infection);
    }
    if (is_reversed) {
      add(read(second, first), {&second, &first});
    } else {
      add(std::move(puzzle), {&first, &second});
    }
  }

  [[nodiscard]] bool is_bare(const std::vector<const Candidate*>& parts) const {
    return std::ranges::all_of(parts, [&](const Candidate* part) {
      std::vector<Replacement> all_but_records;
      for (const Candidate* each : parts) {
        const Listing& listing = each->listing;
        all_but_records.push_back({listing.file, listing.begin, listing.end,
                                   listing.separators.empty() ? "" : listing.separators.front()});
      }
      const std::size_t file = part->listing.file;
      const std::string rest = with_replacements(texts_[file].text, file, all_but_records);
      constexpr std::string_view headings_and_white_space = "ImuneSystfcio: \t\r\n\xEF\xBB\xBF";
      return rest.find_first_not_of(headings_and_white_space) == std::string::npos;
    });
  }

  void add(std::optional<Puzzle> puzzle, const std::vector<const Candidate*>& parts) {
    if (!puzzle) {
      return;
    }
    FoundPuzzle found = {std::move(*puzzle),
                         {},
                         parts.front()->is_real_size,
                         is_bare(parts),
                         parts.front()->is_half};
    for (const Candidate* part : parts) {
      found.listings.push_back(part->listing);
    }
    found_.push_back(std::move(found));
  }

  std::span<const NamedText> texts_;
  std::vector<FoundPuzzle> found_;
};

}  // namespace

std::vector<FoundPuzzle> find_puzzles(std::span<const NamedText> texts) {
  return PuzzleFinder(texts).find();
}

bool has_real_size(std::string_view text) {
  const auto wide_rows =
      std::ranges::count_if(rows_in(text), [](Span row) { return row.size() >= least_real_rows; });
  return std::cmp_greater_equal(wide_rows, least_real_rows) ||
         groups_in(text).size() >= least_real_groups;
}

}  // namespace skirmish::grammar
