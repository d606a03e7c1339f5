#pragma once

// Tests somebody's solver.

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "skirmish/internal/diagnosis.hpp"
#include "skirmish/internal/run.hpp"

namespace skirmish::app {

struct Examiner {
  std::function<Run(std::string_view input, Seconds limit)> run;
  std::function<void(std::string_view doing)> on_progress;
  std::array<bool, 2> parts = {true, true};
  std::optional<std::string> pattern;
  bool real_size = false;
  std::uint64_t seed = 1;
  std::size_t random_inputs = 100;
  Seconds run_limit = Seconds(10);
  Seconds time_limit = Seconds(50);  ///< For all runs. No new one begins after it.
  SolverOptions options;
};

template <Battle Game>
struct Attempt {
  typename Game::Model input;
  Claims expected;
  Claims found;
  Run run;

  [[nodiscard]] bool passed() const { return run.end == Run::End::finished && found == expected; }
};

template <Battle Game>
struct Examination {
  std::size_t passed = 0;  ///< Not counting the runs that shrink a failure.
  std::size_t failed = 0;
  bool finished_suite = false;
  std::optional<Attempt<Game>> failure;  ///< The first, shrunk.
  std::vector<Suspect<Game>> suspects;   ///< Those that give all that the solver answered.
  std::vector<Suspect<Game>>
      leads;  ///< If there are none: those that give its answers to the failure.
};

/// Runs inputs that expose each known mistake, and then random ones.
template <Battle Game>
[[nodiscard]] Examination<Game> examine(const Examiner& examiner);

}  // namespace skirmish::app
