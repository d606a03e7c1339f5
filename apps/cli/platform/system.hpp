#pragma once

// What libuv does not make the same on every system. posix/ and windows/ each have all of this,
// and console.hpp, invocation.hpp and process_tree.hpp too.

#include <cstddef>
#include <exception>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace skirmish::app {

/// Unwinds the stack, so that all is put back before the signal has its usual effect.
struct Interrupted : std::exception {
  explicit Interrupted(int number) : signal(number) {}
  int signal;
};

/// The words after the program's name, in UTF-8.
[[nodiscard]] std::vector<std::string> words_of(int argc, char** argv);

/// Makes a closed pipe or a full disk an error to report, not the end of the program.
void survive_failed_writes();

/// Does the work before any signal that comes meanwhile has its effect.
void without_interruption(const std::function<void()>& work);

/// Waits until a descriptor that we inherited in non-blocking mode is ready.
void await(int descriptor, bool for_writing);

/// Writes UTF-8 with a terminal's control codes. Returns 0, or libuv's error.
[[nodiscard]] int write_to_terminal(int descriptor, std::string_view text);

}  // namespace skirmish::app
