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
#include "log/tie.hpp"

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
  Tie tie = {};

  /// Whether they read the same numbers in the same way, but for their ties.
  [[nodiscard]] bool is_like(const Lead& other) const {
    return field == other.field && place == other.place && meaning == other.meaning &&
           is_sparse == other.is_sparse && batch == other.batch;
  }
};

/// How the log differs from a batch.
struct Miss {
  std::int64_t round = 0;
  std::size_t line = 0;  ///< Of the first value that is wrong, or else of the last that is right.
  std::vector<Fact> shared = {};
  std::vector<Fact> missing = {};
  std::vector<LogValue> extra = {};
  std::size_t line_before = 0;     ///< Of the value of this batch before that one, if there is any.
  bool breaks_off_a_side = false;  ///< The log goes on to the other side too soon.
  bool reaches_the_end = false;    ///< Of the field.

  [[nodiscard]] std::size_t size() const { return shared.size() + missing.size(); }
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
  /// Whether it has agreed through enough changes to be more than a likeness.
  [[nodiscard]] bool is_tested() const { return changes > 2; }
  /// Whether what the reading awaited is there after all, a few batches on. It must weigh misses.
  [[nodiscard]] bool is_only_delayed() const;
  /// Whether the first batch comes again next.
  [[nodiscard]] bool begins_anew() const;

  Lead lead;
  Cursor next;
  /// In bits: how unlikely it is that the log agrees so far by chance.
  std::int64_t evidence = 0;
  std::int64_t timing = 0;  ///< The part of that which only a log of every batch can have.
  std::size_t batches = 0;  ///< That agreed.
  std::size_t changes = 0;  ///< Those of them that differ from the one before.
  std::size_t values = 0;
  std::size_t first_line = 0;
  std::size_t last_line = 0;
  std::size_t lines_in_batch = 0;  ///< Of the last that agreed.
  std::int64_t first_round = 0;
  std::int64_t last_round = 0;
  std::int64_t widest_gap = 0;  ///< In rounds.
  std::size_t waited = 0;       ///< Batches since the last that agreed.
  std::optional<Miss> miss;

 private:
  struct Digest {
    std::int64_t round = 0;
    std::size_t size = 0;
    std::uint64_t hash = 0;
  };

  [[nodiscard]] std::uint64_t hash_of_next(std::size_t size) const;
  [[nodiscard]] bool fits(const Batch& batch);
  [[nodiscard]] bool has_right_tags(const Batch& batch) const;
  [[nodiscard]] std::size_t first_wrong_map_line(const Miss& found) const;
  void take(const Batch& batch);
  [[nodiscard]] Miss compare(const Batch& batch) const;
  [[nodiscard]] int surprise_at(LogValue value, std::size_t batch_size);
  [[nodiscard]] bool is_news(std::uint64_t hash);

  bool has_stopped_ = false;
  /// The last batch that it heard in the first round that the log lacks.
  std::optional<Digest> awaited_;
  Digest first_;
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
