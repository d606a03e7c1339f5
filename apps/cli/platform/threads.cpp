#include "platform/threads.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <future>
#include <mutex>
#include <vector>

#include <uv.h>

namespace skirmish::app {
namespace {

void run_jobs(std::size_t threads, std::size_t jobs, const Workers::Job& job,
              const std::function<void()>& meanwhile) {
  std::atomic<std::size_t> next = 0;
  std::once_flag failed;
  std::exception_ptr failure;
  const auto work = [&] {
    try {
      for (std::size_t index = next++; index < jobs; index = next++) {
        job(index);
      }
    } catch (...) {
      next = jobs;
      std::call_once(failed, [&] { failure = std::current_exception(); });
    }
  };
  std::vector<std::future<void>> helpers;
  try {
    while (helpers.size() + 1 < std::min(threads, jobs)) {
      helpers.push_back(std::async(std::launch::async, work));
    }
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): fewer do the same work.
  }
  work();
  for (const std::future<void>& helper : helpers) {
    while (helper.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
      meanwhile();
    }
  }
  if (failure) {
    std::rethrow_exception(failure);
  }
}

}  // namespace

std::size_t core_count() { return uv_available_parallelism(); }

Workers workers(std::size_t threads, const std::function<void()>& meanwhile) {
  return {threads, [threads, meanwhile](std::size_t jobs, const Workers::Job& job) {
            run_jobs(threads, jobs, job, meanwhile);
          }};
}

}  // namespace skirmish::app
