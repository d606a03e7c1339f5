#pragma once

// Runs a solver on several inputs at once, for a caller that asks for one at a time. The caller
// says which inputs it expects to ask for, and spare cores work ahead on those. So what it is
// given, and in which order, does not depend on the number of cores.

#include <chrono>
#include <cstddef>
#include <functional>
#include <list>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "skirmish/check.hpp"
#include "skirmish/internal/started_run.hpp"

namespace skirmish::app {

/// Starts a solver on an input.
struct Launcher {
  std::function<StartedRun(std::string_view input, Seconds limit)> start;
  std::size_t most_at_once = 1;
};

[[nodiscard]] Launcher launcher_for(Runner runner);

/// It also keeps the time of a check, and tells its progress before each run. In that, `purpose`
/// says what the run is for: "testing the rules".
class RunQueue {
 public:
  RunQueue(Seconds time_limit, std::function<void(std::string_view)> on_progress)
      : time_limit_(time_limit), on_progress_(std::move(on_progress)) {}

  /// Ends and forgets the runs of any launcher before it.
  void use(Launcher launcher);
  /// Forgets all runs and the time that they took, and makes one at a time from now on.
  void start_over_one_at_a_time();

  void expect(std::string input, Seconds limit);
  /// Of the expected runs, only those that have begun are still made.
  void expect_nothing();
  /// The next `take` of this input gives this run, which was made with that limit.
  void put_back(std::string input, Seconds limit, Run run);

  [[nodiscard]] Run take(const std::string& input, Seconds limit, std::string_view purpose);
  /// A new run, with no other beside it. Those that are going on begin again later.
  [[nodiscard]] Run run_alone(const std::string& input, Seconds limit, std::string_view purpose);
  [[nodiscard]] Run run_alone(const std::function<StartedRun()>& start, std::string_view purpose);
  /// Whether the latest run on this input had no other beside it.
  [[nodiscard]] bool was_alone(const std::string& input) const { return !shared_.contains(input); }

  [[nodiscard]] Seconds time_limit() const { return time_limit_; }
  [[nodiscard]] Seconds time_left() const { return time_limit_ - spent_; }
  [[nodiscard]] std::size_t runs() const { return runs_; }
  [[nodiscard]] std::size_t runs_expected() const { return jobs_.size(); }

  /// For the progress. The figure never rises, and each expected run that is taken lowers it.
  void estimate_runs_left(std::size_t runs);

 private:
  using Clock = std::chrono::steady_clock;

  struct Job {
    std::string input;
    Seconds limit;
    std::optional<Run> run = {};
    std::optional<StartedRun> started = {};  ///< While it goes on.
    Seconds start_time = {};
    bool is_put_back = false;

    [[nodiscard]] bool is_running() const { return started.has_value(); }
    [[nodiscard]] bool is_waiting() const { return !run && !started; }
  };

  void begin_run(std::string_view purpose);
  void end_run(const Run& run);
  void finish_first_job(std::string_view purpose);
  void start_jobs();
  bool collect_results();

  Launcher launcher_;
  std::list<Job> jobs_;           ///< In the order in which they are started.
  std::set<std::string> shared_;  ///< The inputs of runs that had another beside them.

  Seconds time_limit_;
  /// In the runs and between them. A run tells its own time, which leaves out any suspension.
  Seconds spent_ = {};
  Clock::time_point end_of_last_run_ = Clock::now();

  std::function<void(std::string_view)> on_progress_;
  std::size_t runs_ = 0;
  std::size_t time_outs_ = 0;
  std::optional<std::size_t> runs_left_;
};

}  // namespace skirmish::app
