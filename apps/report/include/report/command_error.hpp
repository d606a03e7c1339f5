#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <utility>
#include <vector>

#include "report/next_step.hpp"
#include "skirmish/diagnostic.hpp"

namespace skirmish::app {

/// The exit status, as diff has it.
enum class Status : std::uint8_t { yes, no, error };

/// Why the work on a file, or a whole command, cannot be done.
struct CommandError : std::exception {
  CommandError(std::string about, std::vector<grammar::Diagnostic> findings)
      : file(std::move(about)), diagnostics(std::move(findings)) {}
  CommandError(std::string about, std::string code, std::string message,
               std::string suggestion = {})
      : file(std::move(about)),
        diagnostics{{.code = std::move(code),
                     .message = std::move(message),
                     .suggestion = std::move(suggestion)}} {}

  [[nodiscard]] CommandError with_next_steps(std::vector<NextStep> steps) && {
    next_steps = std::move(steps);
    return std::move(*this);
  }

  std::string file;  ///< Empty if it concerns none.
  std::vector<grammar::Diagnostic> diagnostics;
  std::vector<NextStep> next_steps;
};

[[nodiscard]] inline CommandError usage_error(std::string message, std::string suggestion = {}) {
  return {"", "usage", std::move(message), std::move(suggestion)};
}

}  // namespace skirmish::app
