#include "logs/log_replay.hpp"

#include <algorithm>
#include <utility>

namespace skirmish::logs {
namespace {

constexpr std::size_t longest_wait_of_a_weak_match = 256;  // In batches.
constexpr int most_finds_in_a_slice = 4;
/// A log of every turn that has not begun by then is not worth the search.
constexpr std::size_t most_turns_searched = 4000;

std::vector<std::int8_t> origins_of(NumberKind kind) {
  if (kind == NumberKind::coordinate || kind == NumberKind::round) {
    return {0, 1, -1};
  }
  return kind == NumberKind::ordinal ? std::vector<std::int8_t>{0, 1} : std::vector<std::int8_t>{0};
}

/// The log may begin with any batch up to this one. A dense one may leave out the first state.
std::size_t last_batch_of(const StartSearch& search) {
  const Frequency frequency = search.meaning.quantity->frequency;
  if (search.is_sparse) {
    return frequency == Frequency::turn ? most_turns_searched : SIZE_MAX;
  }
  return frequency == Frequency::round ? 1 : 0;
}

/// Whether chance would seldom put it in a log.
bool is_distinctive(const Batch& batch) {
  const auto [least, most] = std::ranges::minmax(batch.numbers, {}, &BattleNumber::value);
  return most.value > 1000 || (batch.numbers.size() > 3 && least.value != most.value);
}

/// A map shows squares, and what stands beside it is of the same moment.
bool may_hold(const Slice& slice, const Quantity& quantity) {
  return slice.is_map() == (quantity.kind == NumberKind::square) &&
         (slice.is_text() || !quantity.is_event());
}

bool is_chance_match(const Match& match) {
  return match.is_active() ? match.bits < 6 && match.waited > longest_wait_of_a_weak_match
                           : match.bits < 4;
}

}  // namespace

std::vector<StartSearch> start_searches(std::span<const Quantity> quantities) {
  constexpr std::uint8_t both_sides = BattleNumber::both_sides;
  std::vector<StartSearch> searches;
  for (const Quantity& quantity : quantities) {
    for (std::uint8_t side = quantity.has_sides ? 0 : both_sides; side <= both_sides; ++side) {
      // Small numbers in any order could be found in any battle, unless there are many.
      const bool has_all_coordinates =
          quantity.kind == NumberKind::coordinate && side == both_sides;
      for (const std::int8_t origin : origins_of(quantity.kind)) {
        if (quantity.frequency != Frequency::turn) {
          searches.push_back({{&quantity, side, origin}, /*is_sparse=*/false});
        }
        if (quantity.is_of_many_states() && (quantity.is_unmistakable() || has_all_coordinates)) {
          searches.push_back({{&quantity, side, origin}, /*is_sparse=*/true});
        }
      }
    }
  }
  return searches;
}

LogReplay::LogReplay(AnyGame& game, const Setup& setup)
    : budget_(&game.budget()), round_(game.start(setup)), round_limit_(game.round_limit(setup)) {}

LogReplay::LogReplay(AnyGame& game, const Setup& setup, std::span<const StartSearch> searches,
                     StartIndex& index)
    : LogReplay(game, setup) {
  index_ = &index;
  for (const StartSearch& search : searches) {
    listeners_[search.meaning].searches.push_back({search});
  }
  budget_->spend(10'000 + (100 * std::ssize(listeners_)));
  offer_round();
}

LogReplay::LogReplay(AnyGame& game, const Setup& setup, std::span<const Guess> guesses,
                     Mismatches mismatches)
    : LogReplay(game, setup) {
  mismatches_ = mismatches;
  for (const Guess& guess : guesses) {
    listeners_[guess.meaning].matches.emplace_back(guess);
  }
  budget_->spend(10'000 + (100 * std::ssize(listeners_)));
  offer_round();
}

bool LogReplay::advance() {
  bool is_needed = false;
  std::optional<Detail> events;
  for (const auto& [meaning, listeners] : listeners_) {
    const Quantity& quantity = *meaning.quantity;
    is_needed |= listeners.is_active;
    if (listeners.is_active && (quantity.is_event() || quantity.frequency == Frequency::turn)) {
      events = std::max(events.value_or(Detail::actions), quantity.detail);
    }
  }
  if (!is_needed || round_->is_last() || round_->number() >= round_limit_) {
    return false;
  }
  budget_->spend(1000 + (10 * std::ssize(listeners_)));
  round_ = round_->next(events);
  offer_round();
  return true;
}

LogReplay& LogReplay::finish() {
  while (advance()) {
  }
  return *this;
}

void LogReplay::offer_round() {
  Batches batches;
  const Quantity* extracted = nullptr;
  for (auto& [meaning, listeners] : listeners_) {
    const bool is_due = meaning.quantity->frequency != Frequency::end || round_->is_last();
    if (!listeners.is_active || !is_due) {
      continue;
    }
    if (std::exchange(extracted, meaning.quantity) != meaning.quantity) {
      batches.numbers.clear();
      batches.ends.clear();
      round_->extract(*meaning.quantity, batches);
    }
    offer(meaning, batches, listeners);
  }
  std::erase_if(listeners_, [](const auto& each) {
    return !each.second.is_active && each.second.matches.empty();
  });
}

void LogReplay::offer(const Meaning& meaning, const Batches& batches, Listeners& listeners) {
  const auto work_per_batch = std::ssize(listeners.matches) + (4 * std::ssize(listeners.searches));
  budget_->spend((2 * std::ssize(batches.numbers)) +
                 (3 * std::ssize(batches.ends) * work_per_batch));
  const bool is_only_positive = meaning.is_only_positive();
  std::vector<BattleNumber> meant;
  meant.reserve(batches.ends.empty() ? 0 : batches.ends.front());
  for (std::size_t batch = 0, index = 0; batch < batches.ends.size() && listeners.is_active;
       ++batch) {
    meant.clear();
    std::uint64_t hash = 0;
    for (; index < batches.ends[batch]; ++index) {
      const BattleNumber& number = batches.numbers[index];
      const bool is_of_the_side =
          meaning.side == BattleNumber::both_sides || meaning.side == number.side;
      if (is_of_the_side && (number.value > 0 || !is_only_positive)) {
        const LogValue value =
            grammar::log_value(static_cast<std::uint64_t>(number.value + meaning.origin));
        hash += hash_of(value);
        meant.emplace_back(number).value = value;
      }
    }
    if (!meant.empty()) {
      offer({meant, hash, listeners.batches++, round_->number()}, listeners);
    }
  }
}

void LogReplay::offer(const Batch& batch, Listeners& listeners) {
  const bool is_new = std::exchange(listeners.last_hash, batch.hash) != batch.hash;
  for (ActiveSearch& active : listeners.searches) {
    if (is_new || !active.search.is_sparse) {
      look_for(batch, active, listeners.matches);
    }
  }
  std::erase_if(listeners.searches, [&](const ActiveSearch& active) {
    return batch.index >= last_batch_of(active.search);
  });
  listeners.is_active = !listeners.searches.empty();
  for (Match& match : listeners.matches) {
    match.offer(batch, mismatches_);
    listeners.is_active |= match.is_active();
  }
  if (index_ != nullptr) {
    std::erase_if(listeners.matches, is_chance_match);
  }
}

void LogReplay::look_for(const Batch& batch, ActiveSearch& active,
                         std::vector<Match>& matches) const {
  const auto& [meaning, is_sparse, only_slice] = active.search;
  const std::size_t size = batch.numbers.size();
  const bool looks_far = !is_sparse && is_distinctive(batch);
  if (!is_sparse) {
    active.finds.clear();
  }
  for (const StartIndex::Hit& hit :
       index_->find(batch.hash, size, meaning.is_only_positive(), looks_far)) {
    const bool suits = (only_slice == nullptr || only_slice == hit.slice) &&
                       may_hold(*hit.slice, *meaning.quantity);
    // Of the many batches with which a sparse log may begin, some would be found anywhere.
    const bool is_plausible = hit.skipped == 0 || !is_sparse || (size > 1 && is_distinctive(batch));
    if (suits && is_plausible && active.finds[hit.slice]++ < most_finds_in_a_slice) {
      const Guess guess = {hit.slice, hit.offset, meaning, is_sparse, batch.index, hit.skipped};
      matches.emplace_back(guess).waited = is_sparse ? batch.index : 0;
    }
  }
}

std::optional<std::int64_t> LogReplay::final_round() const {
  return round_->is_last() ? std::optional(round_->number()) : std::nullopt;
}

std::vector<Match> LogReplay::matches() const {
  std::vector<Match> all;
  for (const auto& [meaning, listeners] : listeners_) {
    all.insert(all.end(), listeners.matches.begin(), listeners.matches.end());
  }
  return all;
}

std::vector<Match> matches_of(AnyGame& game, const Setup& setup, std::span<const Guess> guesses,
                              Mismatches mismatches) {
  return LogReplay(game, setup, guesses, mismatches).finish().matches();
}

std::vector<Guess> with_owner_tags(AnyGame& game, const Setup& setup,
                                   std::span<const Guess> guesses) {
  std::vector<Guess> tagged;
  for (const Guess& guess : guesses) {
    for (const OwnerTag& tag : possible_tags()) {
      tagged.emplace_back(guess).tag = tag;
    }
  }
  LogReplay replay(game, setup, tagged, Mismatches::ignore);
  replay.advance();
  tagged.clear();
  for (const Match& match : replay.matches()) {
    if (match.batches > 0 || match.is_active()) {
      tagged.push_back(match.guess);
    }
  }
  return tagged;
}

}  // namespace skirmish::logs
