#pragma once

// Whether a solver's output follows the input that it is given, and in what form it needs that.

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "skirmish/check.hpp"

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

  std::size_t runs = 0;
  std::size_t crashes = 0;
  std::map<std::string, Run> reusable_runs;  ///< By input. The check would make them again.
  Seconds time_lost = {};                    ///< In all other runs.

  [[nodiscard]] bool holds() const { return !marks.empty(); }
  [[nodiscard]] bool is_marked(const Run& run) const;
};

struct ProofOptions {
  bool varies_end = true;  ///< Not if the runner gives each text an end of its own.
  std::size_t most_inputs = 6;
};

template <Battle Game>
[[nodiscard]] FeedProof prove_feed(const Runner& solver, const CheckOptions<Game>& options,
                                   ProofOptions effort = {});

/// The check that follows a proof. If that has failed, nothing is run and no rule is named.
template <Battle Game>
[[nodiscard]] Examination<Game> check_after(FeedProof proof, const Runner& solver,
                                            CheckOptions<Game> options);

/// `text` must end with one line break.
[[nodiscard]] std::string with_end(std::string text, Presentation::End end);

}  // namespace skirmish::app
