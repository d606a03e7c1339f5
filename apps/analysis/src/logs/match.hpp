#pragma once

// One guess at what a slice means, held against a battle for as long as it agrees.

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "logs/owner_tag.hpp"

namespace skirmish::logs {

struct Meaning {
  const Quantity* quantity = nullptr;
  std::uint8_t side = BattleNumber::both_sides;
  std::int8_t origin = 0;  ///< What the log adds to the true number.

  [[nodiscard]] bool is_only_positive() const {
    return quantity->kind == NumberKind::amount || quantity->kind == NumberKind::count;
  }

  auto operator<=>(const Meaning&) const = default;
};

/// The numbers that the log should have next, in any order.
struct Batch {
  std::span<const BattleNumber> numbers;
  std::uint64_t hash = 0;
  std::size_t index = 0;  ///< Among all of its meaning.
  std::int64_t round = 0;
};

/// That a slice has some meaning from some point on.
struct Guess {
  const Slice* slice = nullptr;
  Offset start;
  Meaning meaning;
  /// The log may leave batches out, or repeat them. Otherwise it is dense: it has each once.
  bool is_sparse = false;
  std::size_t first_batch = 0;  ///< That the log has, if it is dense.
  std::size_t skipped = 0;      ///< Values that were passed over to get to `start`.
  OwnerTag tag = {};

  [[nodiscard]] bool has_tag() const { return tag.kind != OwnerTag::Kind::none; }
  /// Whether they read the same numbers in the same way, but for their tags.
  [[nodiscard]] bool is_like(const Guess& other) const {
    return slice == other.slice && start == other.start && meaning == other.meaning &&
           is_sparse == other.is_sparse && first_batch == other.first_batch;
  }
};

/// How the log differs from a batch.
struct Mismatch {
  std::int64_t round = 0;
  std::size_t line = 0;  ///< Of the first value that is wrong, or else of the last that is right.
  std::vector<BattleNumber> shared = {};
  std::vector<BattleNumber> missing = {};
  std::vector<LogValue> extra = {};
  std::size_t line_before = 0;     ///< Of the value of this batch before that one, if there is any.
  bool breaks_off_a_side = false;  ///< The log goes on to the other side too soon.
  bool reaches_the_end = false;    ///< Of the slice.

  [[nodiscard]] std::size_t size() const { return shared.size() + missing.size(); }
  [[nodiscard]] std::ptrdiff_t nearness() const {
    return std::ssize(shared) - std::ssize(missing) - std::ssize(extra);
  }
};

/// What a sparse match does about the batches that do not fit. A dense one notes the first, and
/// stops.
enum class Mismatches : std::uint8_t {
  ignore,
  note_nearest,
  note_and_give_up,  ///< It stops once the wait is far longer than any before.
  give_up,           ///< Likewise, and it notes them only in a log that has every round.
};

class Match {
 public:
  explicit Match(const Guess& tried);

  void offer(const Batch& batch, Mismatches mismatches);

  [[nodiscard]] const Slice& slice() const { return *guess.slice; }
  [[nodiscard]] const Quantity& quantity() const { return *guess.meaning.quantity; }
  [[nodiscard]] bool is_dense() const { return !guess.is_sparse; }
  [[nodiscard]] bool has_both_sides() const {
    return guess.meaning.side == BattleNumber::both_sides;
  }
  [[nodiscard]] bool is_active() const { return !has_stopped_ && !next.at_end(); }
  /// Whether it has agreed through enough changes to be more than a likeness.
  [[nodiscard]] bool is_tested() const { return changes > 2; }
  /// Whether a battle gives it one number or so: too little to trust until other battles add
  /// theirs.
  [[nodiscard]] bool is_summary() const {
    return is_dense() && batches == 1 &&
           (quantity().frequency == Frequency::end || quantity().kind == NumberKind::round);
  }
  /// Whether the log has what the battle begins with, or else what it awaited, a few batches on.
  [[nodiscard]] bool may_meet_another_battle() const;
  /// Whether the slice ends within a batch, and is right as far as it goes.
  [[nodiscard]] bool ends_within_a_batch() const {
    return mismatch && mismatch->reaches_the_end && mismatch->extra.empty() && !slice().is_map();
  }

  Guess guess;
  Cursor next;
  /// How unlikely it is that the log agrees so far by chance.
  std::int64_t bits = 0;
  std::int64_t bits_from_timing = 0;  ///< Those of them that only a dense log can have.
  std::size_t batches = 0;            ///< That agreed.
  std::size_t changes = 0;            ///< Those of them that differ from the one before.
  std::size_t values = 0;
  std::size_t first_line = 0;
  std::size_t last_line = 0;
  std::size_t lines_in_batch = 0;  ///< Of the last that agreed.
  std::int64_t first_round = 0;
  std::int64_t last_round = 0;
  std::int64_t widest_gap = 0;  ///< In rounds.
  std::size_t waited = 0;       ///< Batches since the last that agreed.
  std::optional<Mismatch> mismatch;

 private:
  struct Digest {
    std::int64_t round = 0;
    std::size_t size = 0;
    std::uint64_t hash = 0;
  };

  [[nodiscard]] std::uint64_t hash_of_values(Cursor from, std::size_t size) const;
  [[nodiscard]] bool fits(const Batch& batch);
  [[nodiscard]] bool has_right_tags(const Batch& batch) const;
  void take(const Batch& batch);
  [[nodiscard]] int bits_of(LogValue value, std::size_t batch_size);
  [[nodiscard]] bool is_first_seen(std::uint64_t hash);

  bool has_stopped_ = false;
  /// The last batch of the first round that the log lacks.
  std::optional<Digest> awaited_;
  Digest first_;
  std::uint64_t last_hash_ = 0;
  std::uint64_t last_mismatched_hash_ = 0;
  std::size_t repeats_ = 0;
  std::size_t longest_wait_ = 0;
  /// The size of the batch last asked about, and the hash of so many values from `next`.
  std::pair<std::size_t, std::uint64_t> window_ = {};
  std::array<LogValue, 2> last_values_ = {};
  std::bitset<2048> seen_;
  std::size_t seen_count_ = 0;
};

}  // namespace skirmish::logs
