#include "platform/threads.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include <sched.h>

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
  {
    std::vector<std::jthread> helpers;
    try {
      while (helpers.size() + 1 < std::min(threads, jobs)) {
        helpers.emplace_back(work);
      }
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer threads do the same
                                          // work.
    }
    work();
  }
  if (failure) {
    std::rethrow_exception(failure);
  }
}

}  // namespace

std::size_t core_count() {
#ifdef __linux__
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return static_cast<std::size_t>(CPU_COUNT(&allowed));
  }
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

Workers workers(std::size_t threads) {
  return {threads,
          [threads](std::size_t jobs, const Workers::Job& job) { run_jobs(threads, jobs, job); }};
}

}  // namespace skirmish::app
