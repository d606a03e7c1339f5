#include "logs/selection.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <tuple>

namespace skirmish::logs {
namespace {

using MatchesBySlice = std::map<const Slice*, std::vector<Match>>;

constexpr std::size_t most_slices_kept = 16;
constexpr std::size_t most_rivals_of_a_kind = 6;
constexpr std::int64_t least_bits_of_a_summary = 4;
/// What a sparse match must gain to be preferred: a wrong state is now and then a later true one.
constexpr std::int64_t cost_of_sparseness = 12;

/// The best matches of one kind, dense or sparse, and those that only the next round could tell
/// from it.
std::vector<Match> rivals_among(std::span<const Match> sorted, bool is_sparse) {
  std::vector<Match> best;
  for (const Match& match : sorted) {
    const bool is_level = best.empty() || match.next.offset() >= best.front().next.offset() ||
                          (match.is_tested() && match.last_round + 2 >= best.front().last_round);
    const bool is_new = std::ranges::none_of(
        best, [&](const Match& each) { return each.guess.meaning == match.guess.meaning; });
    if (match.guess.is_sparse == is_sparse && is_level && is_new &&
        best.size() < most_rivals_of_a_kind) {
      best.push_back(match);
    }
  }
  // A list of states agrees with a run of events for a part of one more round.
  const Offset furthest = best.empty() ? Offset() : best.front().next.offset();
  std::ranges::stable_partition(best, [&](const Match& each) {
    return !each.quantity().is_event() && (each.mismatch || each.next.offset() >= furthest);
  });
  return best;
}

/// A list of the units or groups may be in the order in which they act, and so look like events.
bool may_be_a_list_in_turn_order(const Match& match) {
  return match.quantity().is_event() && match.last_round == match.first_round &&
         !match.is_summary() && (!match.next.at_end() || match.values <= 3);
}

/// While units have equal hit points, a match may begin some values late and still agree.
bool is_late_copy(const Match& late, const Match& early) {
  return early.guess.meaning == late.guess.meaning && early.is_dense() == late.is_dense() &&
         early.guess.start < late.guess.start && early.batches >= late.batches &&
         early.last_round >= late.last_round;
}

/// The matches are of one slice.
SliceMatches best_matches(const std::vector<Match>& all, std::int64_t least_bits) {
  // What begins where a trusted match has ended belongs to a later battle.
  Offset next_battle = {UINT32_MAX, 0};
  for (const Match& match : all) {
    if (match.bits >= least_bits && match.is_tested()) {
      next_battle = std::min(next_battle, match.next.offset());
    }
  }
  std::vector<Match> matches;
  std::ranges::copy_if(all, std::back_inserter(matches), [&](const Match& match) {
    return match.guess.start < next_battle &&
           std::ranges::none_of(
               all, [&](const Match& other) { return is_late_copy(match, other); });
  });
  std::ranges::stable_sort(matches, std::greater(), [](const Match& each) {
    return std::tuple(each.bits, each.next.offset(), each.guess.meaning.side);
  });
  std::vector<Match> first = rivals_among(matches, /*is_sparse=*/false);
  std::vector<Match> second = rivals_among(matches, /*is_sparse=*/true);
  if (!first.empty() && !second.empty()) {
    const Match& dense = first.front();
    const Match& sparse = second.front();
    const bool gains = sparse.next.at_end() ||
                       sparse.bits >= dense.bits - dense.bits_from_timing + cost_of_sparseness;
    if (gains && sparse.next.offset() > dense.next.offset() && sparse.changes > dense.changes) {
      std::swap(first, second);
    }
  }
  first.insert(first.end(), second.begin(), second.end());
  return {std::move(first)};
}

/// Whether it is only some of the numbers that the other has verified.
bool is_part_of(const Match& part, const Match& whole) {
  const bool is_within = part.first_line >= whole.first_line && part.last_line <= whole.last_line &&
                         (!part.has_both_sides() || part.values <= whole.values);
  const bool is_same_place =
      part.slice().series == whole.slice().series || part.slice().is_map() || is_within;
  return is_same_place && part.quantity().name == whole.quantity().name && whole.has_both_sides() &&
         part.last_round <= whole.last_round;
}

bool is_whole_state(const Match& match) {
  return !match.quantity().is_event() && match.has_both_sides();
}

/// Whether it has the hit points or squares in a list of units of which the rest is understood.
/// They may stay the same for too long to be known by themselves.
bool completes_a_list(const Match& match, std::span<const SliceMatches> trusted) {
  const Quantity& quantity = match.quantity();
  const bool is_coordinate = quantity.kind == NumberKind::coordinate;
  const auto is_same = [&](const Match& each) {
    return is_whole_state(each) && each.quantity().name == quantity.name;
  };
  const auto is_beside = [&](const Match& each) {
    // Small numbers agree by chance for a while.
    const bool keeps_up = !is_coordinate || (match.is_dense() && match.batches >= each.batches);
    return is_whole_state(each) && each.first_line == match.first_line &&
           each.slice().stride == match.slice().stride && keeps_up;
  };
  return is_whole_state(match) && (is_coordinate || quantity.belongs_to_units) &&
         quantity.frequency == Frequency::round &&
         std::ranges::none_of(trusted, is_same, &SliceMatches::best) &&
         std::ranges::any_of(trusted, is_beside, &SliceMatches::best);
}

/// Whether it takes some items of a list for a series of their own. A unit that is hit in every
/// round makes its place in the list look like a log of blows.
bool is_taken_from_a_list(const Match& part, std::span<const SliceMatches> found) {
  const Slice& slice = part.slice();
  const std::uint32_t row = slice.series->rows[part.guess.start.row];
  const std::size_t size = slice.log->rows[row].size;
  return std::ranges::any_of(found, [&](const SliceMatches& each) {
    const Slice& other = each.best().slice();
    const bool lists_the_row = other.stride == 1
                                   ? other.start <= slice.start
                                   : other.stride > 1 && other.start + other.stride < size;
    return is_whole_state(each.best()) && lists_the_row &&
           std::ranges::binary_search(other.series->rows, row);
  });
}

/// Takes out each slice that has acceptable matches, and returns the best of them.
template <class Accepts>
std::vector<SliceMatches> take_slices(MatchesBySlice& by_slice, std::int64_t least_bits,
                                      const Accepts& accepts) {
  std::vector<SliceMatches> taken;
  for (auto& [slice, matches] : by_slice) {
    std::vector<Match> accepted;
    std::ranges::copy_if(matches, std::back_inserter(accepted), accepts);
    if (!accepted.empty()) {
      taken.push_back(best_matches(accepted, least_bits));
      matches.clear();
    }
  }
  return taken;
}

std::vector<SliceMatches> without_echoes(const std::vector<SliceMatches>& found) {
  std::vector<SliceMatches> kept;
  for (const SliceMatches& slice : found) {
    const Match& match = slice.best();
    const bool is_part = std::ranges::any_of(
        match.has_both_sides() ? kept : found,
        [&](const SliceMatches& each) { return is_part_of(match, each.best()); });
    const bool is_chance = !is_whole_state(match) && is_taken_from_a_list(match, found);
    if (!is_part && !is_chance && kept.size() < most_slices_kept) {
      kept.push_back(slice);
    }
  }
  return kept;
}

}  // namespace

std::vector<SliceMatches> select_matches(std::vector<Match> matches, std::int64_t least_bits) {
  MatchesBySlice by_slice;
  for (Match& match : matches) {
    if (least_bits == any_bits || (match.batches > 0 && !may_be_a_list_in_turn_order(match))) {
      by_slice[match.guess.slice].push_back(std::move(match));
    }
  }
  // The walls have shown what a map is.
  std::vector<SliceMatches> found = take_slices(by_slice, least_bits, [&](const Match& match) {
    return match.slice().is_map() || match.bits >= least_bits;
  });
  const bool has_only_ends = std::ranges::all_of(found, [](const SliceMatches& slice) {
    return slice.best().batches == 1 && slice.best().last_round > 0;
  });
  std::vector<SliceMatches> borne_out = take_slices(by_slice, least_bits, [&](const Match& match) {
    return (has_only_ends && match.is_summary() && match.bits >= least_bits_of_a_summary) ||
           completes_a_list(match, found);
  });
  std::ranges::move(borne_out, std::back_inserter(found));
  std::ranges::stable_sort(found, std::greater(),
                           [](const SliceMatches& slice) { return slice.best().bits; });
  return without_echoes(found);
}

}  // namespace skirmish::logs
