#include "platform/threads.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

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
  std::vector<std::thread> helpers;  // Apple's library has no jthread.
  try {
    while (helpers.size() + 1 < std::min(threads, jobs)) {
      helpers.emplace_back(work);
    }
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): fewer do the same work.
  }
  work();
  for (std::thread& helper : helpers) {
    helper.join();
  }
  if (failure) {
    std::rethrow_exception(failure);
  }
}

}  // namespace

Workers workers(std::size_t threads) {
  return {threads,
          [threads](std::size_t jobs, const Workers::Job& job) { run_jobs(threads, jobs, job); }};
}

}  // namespace skirmish::app
