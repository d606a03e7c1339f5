#pragma once

// Whether a solver's output follows the input that it is given, and in what form it needs that.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "skirmish/internal/run_queue.hpp"

namespace skirmish::app {

/// It does not say that the solver is right: a wrong number follows the input too.
struct FeedProof {
  Presentation presentation;
  Attempt first;  ///< The run on the first input, as so presented.
  /// Numbers that the solver prints for `marked_input` and not for `other_input`. There are none
  /// if the proof has failed.
  std::vector<std::int64_t> marks;
  std::string marked_input;
  std::string other_input;
  bool always_crashed = true;

  [[nodiscard]] bool holds() const { return !marks.empty(); }
  [[nodiscard]] bool is_marked(const Run& run) const;
};

struct ProofOptions {
  bool real_size = false;  ///< These three are as in CheckOptions.
  std::optional<std::int64_t> advantage = {};
  Seconds run_limit = {};
  bool varies_end = true;  ///< Not if the launcher gives each text an end of its own.
  std::size_t most_inputs = 6;
};

/// It puts its runs back in the queue, since the check begins with the same inputs.
template <Battle Game>
[[nodiscard]] FeedProof prove_feed(RunQueue& queue, const ProofOptions& options);

/// The check that follows a proof. If that has failed, nothing is run and no rule is named.
template <Battle Game>
[[nodiscard]] Examination<Game> check_after(const FeedProof& proof, RunQueue& queue,
                                            const CheckOptions<Game>& options);

/// `text` must end with one line break.
[[nodiscard]] std::string with_end(std::string text, Presentation::End end);

}  // namespace skirmish::app
