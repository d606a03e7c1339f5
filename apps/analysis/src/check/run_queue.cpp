#include "skirmish/internal/run_queue.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace skirmish::app {

Launcher launcher_for(Runner runner) {
  return {[runner = std::move(runner)](std::string_view input, Seconds limit) {
    return already_ended(runner(input, limit));
  }};
}

void RunQueue::use(Launcher launcher) {
  jobs_.clear();
  shared_.clear();
  launcher_ = std::move(launcher);
}

void RunQueue::start_over_one_at_a_time() {
  use({launcher_.start, 1});
  spent_ = {};
  runs_left_.reset();
}

void RunQueue::expect(std::string input, Seconds limit) {
  if (std::ranges::find(jobs_, input, &Job::input) == jobs_.end()) {
    jobs_.push_back({std::move(input), limit});
  }
}

void RunQueue::expect_nothing() { jobs_.remove_if(std::mem_fn(&Job::is_waiting)); }

void RunQueue::put_back(std::string input, Seconds limit, Run run) {
  jobs_.push_back({std::move(input), limit, std::move(run)});
  jobs_.back().is_put_back = true;
}

void RunQueue::estimate_runs_left(std::size_t runs) {
  runs_left_ = std::min(runs, runs_left_.value_or(runs));
}

Run RunQueue::take(const std::string& input, Seconds limit, std::string_view purpose) {
  const auto expected = std::ranges::find(jobs_, input, &Job::input);
  if (expected == jobs_.end()) {
    jobs_.push_front({input, limit});
  } else {
    jobs_.splice(jobs_.begin(), jobs_, expected);
    if (runs_left_ > 0U) {
      --*runs_left_;
    }
  }
  Job& job = jobs_.front();
  if (job.is_waiting()) {
    job.limit = limit;
  }
  if (!job.is_put_back) {
    finish_first_job(purpose);
  }
  const bool was_stopped_too_soon = job.run->end == Run::End::timed_out && job.limit < limit;
  if (was_stopped_too_soon) {
    job = {input, limit};
    finish_first_job(purpose);
  }
  Run run = std::move(*job.run);
  jobs_.pop_front();
  return run;
}

Run RunQueue::run_alone(const std::string& input, Seconds limit, std::string_view purpose) {
  shared_.erase(input);
  return run_alone([&] { return launcher_.start(input, limit); }, purpose);
}

Run RunQueue::run_alone(const std::function<StartedRun()>& start, std::string_view purpose) {
  collect_results();
  for (Job& job : jobs_) {
    job.started.reset();
  }
  begin_run(purpose);
  Run run = wait_for(start());
  spent_ += run.time;
  end_run(run);
  return run;
}

void RunQueue::begin_run(std::string_view purpose) {
  spent_ += Clock::now() - end_of_last_run_;
  std::string text = "Run " + std::to_string(++runs_);
  if (runs_left_) {
    text += runs_left_ > 0U ? ", about " + std::to_string(*runs_left_) + " to go" : ", nearly done";
  }
  if (time_outs_ > 0) {
    text += ", " + std::to_string(time_outs_) + " timed out";
  }
  if (on_progress_) {
    on_progress_(text.append(": ").append(purpose));
  }
}

void RunQueue::end_run(const Run& run) {
  time_outs_ += run.has_ended() ? 0U : 1U;
  end_of_last_run_ = Clock::now();
}

void RunQueue::finish_first_job(std::string_view purpose) {
  begin_run(purpose);
  while (!jobs_.front().run) {
    start_jobs();
    if (!collect_results()) {
      std::ranges::find_if(jobs_, &Job::is_running)->started->wait();
    }
  }
  end_run(*jobs_.front().run);
}

void RunQueue::start_jobs() {
  std::vector<const Job*> running;
  for (const Job& job : jobs_) {
    if (job.is_running()) {
      running.push_back(&job);
    }
  }
  for (Job& job : jobs_) {
    const bool is_wanted = &job == &jobs_.front() || spent_ < time_limit_;
    if (job.is_waiting() && is_wanted && running.size() < launcher_.most_at_once) {
      job.start_time = spent_;
      job.started = launcher_.start(job.input, job.limit);
      running.push_back(&job);
    }
  }
  if (running.size() > 1) {
    for (const Job* const job : running) {
      shared_.insert(job->input);
    }
  }
}

/// Says whether there were any.
bool RunQueue::collect_results() {
  bool has_any = false;
  for (Job& job : jobs_) {
    if (std::optional<Run> run = job.is_running() ? job.started->result() : std::nullopt) {
      spent_ = std::max(spent_, job.start_time + run->time);
      job.run = std::move(run);
      job.started.reset();
      has_any = true;
    }
  }
  return has_any;
}

}  // namespace skirmish::app
