#pragma once

// One guess at what a field means, held against the battle for as long as it agrees.

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "log/fields.hpp"
#include "log/quantities.hpp"

namespace skirmish::logs {

struct Meaning {
  const Quantity* quantity = nullptr;
  std::uint8_t side = Fact::both_sides;
  std::int8_t origin = 0;  ///< What the log adds to the true number.

  [[nodiscard]] bool is_only_positive() const {
    return quantity->nature == Nature::amount || quantity->nature == Nature::tally;
  }

  auto operator<=>(const Meaning&) const = default;
};

/// The numbers that the log should have next, in any order.
struct Batch {
  std::span<const Fact> facts;
  std::uint64_t hash = 0;
  std::size_t index = 0;  ///< Among all of its meaning.
  std::int64_t round = 0;
};

/// Where a reading begins, and how it goes on.
struct Lead {
  const Field* field = nullptr;
  Place place;
  Meaning meaning;
  bool is_sparse = false;  ///< The log may leave batches out, or repeat them.
  std::size_t batch = 0;   ///< The first that the log has, unless it is sparse.
  std::size_t passed = 0;  ///< Values that were passed over to get to `place`.
};

/// How the log differs from a batch.
struct Miss {
  std::int64_t round = 0;
  std::size_t batch = 0;
  std::size_t line = 0;
  std::vector<Fact> shared = {};
  std::vector<Fact> missing = {};
  std::vector<LogValue> extra = {};
  bool reaches_the_end = false;  ///< Of the field.

  /// A log that has all of a batch may just show more than the living.
  [[nodiscard]] std::pair<bool, std::ptrdiff_t> nearness() const {
    return {missing.empty(), std::ssize(shared) - std::ssize(missing) - std::ssize(extra)};
  }
};

/// What the reading of a sparse log does about the batches that do not fit.
enum class Patience : std::uint8_t {
  waits,
  weighs,    ///< It also notes the nearest miss.
  gives_up,  ///< It also stops once the wait is far longer than any before.
};

class Reading {
 public:
  explicit Reading(const Lead& origin);

  void hear(const Batch& batch, Patience patience);

  [[nodiscard]] const Field& field() const { return *lead.field; }
  [[nodiscard]] const Quantity& quantity() const { return *lead.meaning.quantity; }
  [[nodiscard]] bool is_listening() const { return !has_stopped_ && !next.at_end(); }

  Lead lead;
  Cursor next;
  /// In bits: how unlikely it is that the log agrees so far by chance.
  std::int64_t evidence = 0;
  std::int64_t timing = 0;  ///< The part of that which only a log of every batch can have.
  std::size_t batches = 0;  ///< That agreed.
  std::size_t changes = 0;  ///< Those of them that differ from the one before.
  std::size_t values = 0;
  std::size_t next_batch = 0;  ///< After the last that agreed.
  std::size_t first_line = 0;
  std::size_t last_line = 0;
  std::int64_t first_round = 0;
  std::int64_t last_round = 0;
  std::int64_t widest_gap = 0;  ///< In rounds.
  std::size_t waited = 0;       ///< Batches since the last that agreed.
  std::optional<Miss> miss;

 private:
  [[nodiscard]] bool fits(const Batch& batch);
  void take(const Batch& batch);
  [[nodiscard]] Miss compare(const Batch& batch) const;
  [[nodiscard]] int surprise_at(LogValue value, std::size_t batch_size);
  [[nodiscard]] bool is_news(std::uint64_t hash);

  bool has_stopped_ = false;
  std::uint64_t last_hash_ = 0;
  std::size_t repeats_ = 0;
  std::size_t longest_wait_ = 0;
  /// The size of the batch last asked about, and the hash of so many values from `next`.
  std::pair<std::size_t, std::uint64_t> window_ = {};
  std::array<LogValue, 2> last_values_ = {};
  std::bitset<2048> seen_;
  std::size_t seen_count_ = 0;
};

}  // namespace skirmish::logs
