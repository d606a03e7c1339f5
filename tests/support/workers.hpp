#pragma once

#include <atomic>
#include <cstddef>
#include <future>
#include <vector>

#include "skirmish/solve.hpp"

namespace skirmish::test {

/// Real threads, as an embedder might lend them.
inline Workers workers(std::size_t threads) {
  return {threads, [threads](std::size_t jobs, const Workers::Job& job) {
            std::atomic<std::size_t> next = 0;
            std::vector<std::future<void>> running(threads);
            for (std::future<void>& thread : running) {
              thread = std::async(std::launch::async, [&] {
                for (std::size_t index = next++; index < jobs; index = next++) {
                  job(index);
                }
              });
            }
            for (std::future<void>& thread : running) {
              thread.get();
            }
          }};
}

}  // namespace skirmish::test
