#include "platform/threads.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <mutex>
#include <vector>

#include <uv.h>

namespace skirmish::app {
namespace {

void run_jobs(std::size_t threads, std::size_t jobs, const Workers::Job& job) {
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
    helper.wait();
  }
  if (failure) {
    std::rethrow_exception(failure);
  }
}

}  // namespace

std::size_t core_count() { return uv_available_parallelism(); }

Workers workers(std::optional<std::size_t> threads) {
  const std::size_t count = threads ? *threads : core_count();
  return {count,
          [count](std::size_t jobs, const Workers::Job& job) { run_jobs(count, jobs, job); }};
}

}  // namespace skirmish::app
