#include "platform/threads.hpp"

#ifdef __linux__
#include <sched.h>
#endif

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

#include "platform/quota.hpp"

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

std::size_t core_count() {
#ifdef __linux__
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    static const std::optional<std::size_t> quota = core_quota("/sys/fs/cgroup");
    const auto cores = static_cast<std::size_t>(CPU_COUNT(&allowed));
    return std::min(cores, quota.value_or(cores));
  }
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

Workers workers(std::size_t threads, const std::function<void()>& meanwhile) {
  return {threads, [threads, meanwhile](std::size_t jobs, const Workers::Job& job) {
            run_jobs(threads, jobs, job, meanwhile);
          }};
}

}  // namespace skirmish::app
