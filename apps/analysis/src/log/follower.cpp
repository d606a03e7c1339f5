#include "log/follower.hpp"

#include <algorithm>

namespace skirmish::logs {
namespace {

constexpr std::size_t most_batches_on_trial = 256;
constexpr int most_finds_in_a_field = 4;
/// A log of every turn that has not begun by then is not worth the search.
constexpr std::size_t most_turns_scouted = 4000;

std::vector<std::int8_t> origins_of(Nature nature) {
  if (nature == Nature::coordinate || nature == Nature::round) {
    return {0, 1, -1};
  }
  return nature == Nature::ordinal ? std::vector<std::int8_t>{0, 1} : std::vector<std::int8_t>{0};
}

/// Whether chance would seldom put it in a log.
bool is_distinctive(const Batch& batch) {
  const auto [least, most] = std::ranges::minmax(batch.facts, {}, &Fact::value);
  return most.value > 1000 || (batch.facts.size() > 3 && least.value != most.value);
}

/// A map shows squares, and what stands beside it is of the same moment.
bool may_hold(const Field& field, const Quantity& quantity) {
  const bool is_text = field.series->source == grammar::LogSeries::Source::text;
  return field.is_map() == (quantity.nature == Nature::square) &&
         (is_text || quantity.cadence != Cadence::event);
}

}  // namespace

Scout scout_for(const Meaning& meaning, bool is_sparse) {
  const Cadence cadence = meaning.quantity->cadence;
  if (is_sparse) {
    return {meaning, true, cadence == Cadence::turn ? most_turns_scouted : SIZE_MAX};
  }
  return {meaning, false, cadence == Cadence::round ? 1U : 0U};
}

std::vector<Scout> scouts_for(std::span<const Quantity> quantities) {
  std::vector<Scout> scouts;
  for (const Quantity& quantity : quantities) {
    for (std::uint8_t side = quantity.has_sides ? 0 : Fact::both_sides; side <= Fact::both_sides;
         ++side) {
      for (const std::int8_t origin : origins_of(quantity.nature)) {
        if (quantity.cadence != Cadence::turn) {
          scouts.push_back(scout_for({&quantity, side, origin}, false));
        }
        // Small numbers in any order could be found in any battle.
        if (quantity.is_of_many_states() &&
            (quantity.is_unmistakable() ||
             (quantity.nature == Nature::coordinate && side == Fact::both_sides))) {
          scouts.push_back(scout_for({&quantity, side, origin}, true));
        }
      }
    }
  }
  return scouts;
}

Follower::Follower(std::span<const Scout> scouts, Openings& openings) : openings_(&openings) {
  for (const Scout& scout : scouts) {
    channels_[scout.meaning].searches.push_back({scout});
  }
}

Follower::Follower(std::span<const Lead> leads, Patience patience) : patience_(patience) {
  for (const Lead& lead : leads) {
    channels_[lead.meaning].readings.emplace_back(lead);
  }
}

std::vector<const Quantity*> Follower::wanted() const {
  std::vector<const Quantity*> quantities;
  for (const auto& [meaning, channel] : channels_) {
    if (channel.is_wanted && (quantities.empty() || quantities.back() != meaning.quantity)) {
      quantities.push_back(meaning.quantity);
    }
  }
  return quantities;
}

void Follower::hear(const Quantity& quantity, const Facts& facts, std::int64_t round,
                    Budget& budget) {
  for (auto each = channels_.lower_bound({&quantity, 0, INT8_MIN});
       each != channels_.end() && each->first.quantity == &quantity;) {
    auto& [meaning, channel] = *each;
    budget.spend(channel.is_wanted
                     ? (2 * std::ssize(facts.all)) +
                           (3 * std::ssize(facts.ends) *
                            (std::ssize(channel.readings) + (4 * std::ssize(channel.searches))))
                     : 0);
    for (std::size_t batch = 0, index = 0; batch < facts.ends.size() && channel.is_wanted;
         ++batch) {
      batch_.clear();
      std::uint64_t hash = 0;
      for (; index < facts.ends[batch]; ++index) {
        const Fact& fact = facts.all[index];
        if ((meaning.side == Fact::both_sides || fact.side == meaning.side) &&
            (fact.value > 0 || !meaning.is_only_positive())) {
          const LogValue value =
              grammar::log_value(static_cast<std::uint64_t>(fact.value + meaning.origin));
          hash += hash_of(value);
          batch_.emplace_back(fact).value = value;
        }
      }
      if (!batch_.empty()) {
        hear(channel, {batch_, hash, channel.batches++, round});
      }
    }
    each = channel.is_wanted || !channel.readings.empty() ? std::next(each) : channels_.erase(each);
  }
}

void Follower::hear(Channel& channel, const Batch& batch) {
  const bool is_new = std::exchange(channel.last_hash, batch.hash) != batch.hash;
  for (Search& search : channel.searches) {
    if (is_new || !search.scout.is_sparse) {
      look(search, batch, channel.readings);
    }
  }
  std::erase_if(channel.searches,
                [&](const Search& search) { return batch.index >= search.scout.last_batch; });
  channel.is_wanted = !channel.searches.empty();
  for (Reading& reading : channel.readings) {
    reading.hear(batch, patience_);
    channel.is_wanted |= reading.is_listening();
  }
  if (openings_ != nullptr) {
    std::erase_if(channel.readings, [](const Reading& reading) {
      return reading.is_listening() ? reading.evidence < 6 && reading.waited > most_batches_on_trial
                                    : reading.evidence < 4;
    });
  }
}

void Follower::look(Search& search, const Batch& batch, std::vector<Reading>& readings) const {
  const Scout& scout = search.scout;
  const bool is_telling = is_distinctive(batch);
  const bool looks_far = is_telling && !scout.is_sparse;
  if (!scout.is_sparse) {
    search.finds.clear();
  }
  for (const Openings::Hit& hit : openings_->find(batch.hash, batch.facts.size(),
                                                  scout.meaning.is_only_positive(), looks_far)) {
    const bool suits = (scout.field == nullptr || scout.field == hit.field) &&
                       may_hold(*hit.field, *scout.meaning.quantity);
    // Of the many batches with which a sparse log may begin, some would be found anywhere.
    const bool is_plausible =
        hit.passed == 0 || !scout.is_sparse || (is_telling && batch.facts.size() > 1);
    if (suits && is_plausible && search.finds[hit.field]++ < most_finds_in_a_field) {
      Reading& reading = readings.emplace_back(
          Lead{hit.field, hit.place, scout.meaning, scout.is_sparse, batch.index, hit.passed});
      reading.waited = scout.is_sparse ? batch.index : 0;
    }
  }
}

std::vector<Reading> Follower::readings() const {
  std::vector<Reading> all;
  for (const auto& [meaning, channel] : channels_) {
    all.insert(all.end(), channel.readings.begin(), channel.readings.end());
  }
  return all;
}

}  // namespace skirmish::logs
