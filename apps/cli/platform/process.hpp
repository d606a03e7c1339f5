#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "skirmish/run.hpp"

namespace skirmish::app {

/// Runs somebody's program on one input after another, with no shell. Nothing that the program
/// starts outlives its run, and its input lies in a scratch folder that is removed afterwards.
class Subject {
 public:
  /// The input goes to standard input, and as a path in place of each "{}". With `input_name`, the
  /// program runs in the scratch folder, where the input has that name.
  Subject(std::vector<std::string> command, const std::optional<std::string>& input_name);

  /// Time during which we are suspended does not count.
  /// Throws Trouble if the program cannot be started, and Interrupted.
  [[nodiscard]] Run run(std::string_view input, Seconds limit) const;

 private:
  std::vector<std::string> command_;
  std::filesystem::path input_name_;
  bool runs_in_scratch_;
};

}  // namespace skirmish::app
