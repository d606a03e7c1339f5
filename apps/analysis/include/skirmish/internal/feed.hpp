#pragma once

// Finds where a solver takes its input from, so that tests can be put there.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "skirmish/internal/feed_proof.hpp"
#include "skirmish/internal/listing.hpp"
#include "skirmish/internal/project.hpp"

namespace skirmish::app {

using grammar::BattleKind;

struct FileLine {
  std::string path;
  std::size_t line = 0;  ///< From 1; or 0 for the whole file.

  bool operator==(const FileLine&) const = default;
};

/// Why a solver's output could not be made to follow its input.
struct Obstacle {
  enum class Kind : std::uint8_t {
    compiled_in,     ///< The program at `place` holds the input.
    own_answer,      ///< The line at `place` insists on the answer to the user's own input.
    fails_on_tests,  ///< It crashes on them all, though not on the user's own input.
    fails_anyway,    ///< It crashes even with nothing swapped.
    never_ends,
    prints_nothing,
    ignores_input,
  };

  Kind kind = Kind::ignores_input;
  FileLine place = {};
  Attempt attempt = {};  ///< A run that shows it.
};

/// Where the input was found and how the solver was fed.
struct Feed {
  BattleKind battle = BattleKind::cave;
  std::vector<FileLine> real_input = {};  ///< Armies may be in two files. Empty if none is known.
  /// If none is known: the inputs, of which any may be the user's.
  std::vector<FileLine> possible_inputs = {};
  /// Where the solver reads the tests; or where they stood, if it was not fed. With none, it takes
  /// them as `Delivery::input`.
  std::vector<FileLine> swapped = {};
  std::vector<std::string> saved_answers = {};  ///< Files that had to be left out of the copy.
  bool is_in_copy = false;
  bool is_in_place = false;
  std::vector<std::string> left_out = {};
  std::optional<Obstacle> obstacle = {};
};

struct GivenInput {
  std::string path;
  std::string text;
  grammar::Puzzle puzzle;
};

struct FeedOptions {
  std::optional<BattleKind> battle = {};
  std::optional<GivenInput> input = {};
  ProofOptions proof = {};
};

struct FedSolver {
  Feed feed;
  FeedProof proof;  ///< It holds unless the feed has an obstacle.
  std::optional<grammar::Puzzle> real_input;
};

/// Leaves the queue feeding the solver in the way that was found, so the project must outlive its
/// runs. Nothing if neither the options, the command nor any file tells the battle.
[[nodiscard]] std::optional<FedSolver> feed_solver(const Project& project,
                                                   const FeedOptions& options, RunQueue& queue);

}  // namespace skirmish::app
