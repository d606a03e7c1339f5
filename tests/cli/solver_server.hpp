#pragma once

#include <string_view>

#include <sys/types.h>

#include "skirmish/run.hpp"

namespace skirmish::test {

/// One Python process that runs the solvers of tests/solvers for as long as this lives.
class SolverServer {
 public:
  SolverServer();
  SolverServer(const SolverServer&) = delete;
  SolverServer(SolverServer&&) = delete;
  SolverServer& operator=(const SolverServer&) = delete;
  SolverServer& operator=(SolverServer&&) = delete;
  ~SolverServer();

  /// `switches` has spaces between them. Throws std::runtime_error if Python has ended.
  [[nodiscard]] Run run(std::string_view battle, std::string_view switches, std::string_view input);

 private:
  pid_t python_ = 0;
  int socket_ = -1;
};

}  // namespace skirmish::test
