#include "platform/posix/signals.hpp"

#include <array>
#include <cerrno>
#include <tuple>

#include <fcntl.h>
#include <unistd.h>

#include "report/command_error.hpp"

namespace skirmish::app {
namespace {

volatile std::sig_atomic_t signal_pipe =
    -1;  // NOLINT(*-non-const-global-variables): a handler has no argument for it.

extern "C" void forward_signal(int signal) {
  const int saved = errno;
  const auto byte = static_cast<unsigned char>(signal);
  [[maybe_unused]] const ssize_t written = write(signal_pipe, &byte, 1);
  errno = saved;
}

/// The reading and the writing end, both closed on exec.
std::pair<Descriptor, Descriptor> make_pipe() {
  std::array<int, 2> ends = {};
  if (pipe(ends.data()) != 0) {
    throw CommandError("", "io", "cannot make a pipe: " + error_text(-errno));
  }
  for (const int end : ends) {
    fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

}  // namespace

SignalWatch::SignalWatch(std::initializer_list<int> signals) {
  std::tie(reading_end_, writing_end_) = make_pipe();
  fcntl(reading_end_.get(), F_SETFL, O_NONBLOCK);
  fcntl(writing_end_.get(), F_SETFL, O_NONBLOCK);
  signal_pipe = writing_end_.get();
  Action action = {};
  action.sa_handler = forward_signal;
  action.sa_flags = SA_RESTART;
  for (const int signal : signals) {
    sigaction(signal, &action, &previous_.emplace_back(signal, Action{}).second);
  }
}

SignalWatch::~SignalWatch() {
  for (const auto& [signal, action] : previous_) {
    sigaction(signal, &action, nullptr);
  }
}

std::optional<int> SignalWatch::take() const {
  unsigned char byte = 0;
  return read(reading_end_.get(), &byte, 1) == 1 ? std::optional<int>(byte) : std::nullopt;
}

}  // namespace skirmish::app
