#include "platform/system.hpp"

#include <algorithm>
#include <csignal>
#include <memory>

#include <poll.h>
#include <pthread.h>

#include "platform/files.hpp"

namespace skirmish::app {

std::vector<std::string> words_of(int argc, char** argv) {
  return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

void survive_failed_writes() {
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

void without_interruption(const std::function<void()>& work) {
  sigset_t all = {};
  sigset_t before = {};
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  const auto restore = [](const sigset_t* mask) { pthread_sigmask(SIG_SETMASK, mask, nullptr); };
  const std::unique_ptr<sigset_t, decltype(restore)> held(&before, restore);
  work();
}

void await(int descriptor, bool for_writing) {
  pollfd wanted = {descriptor, static_cast<short>(for_writing ? POLLOUT : POLLIN), 0};
  poll(&wanted, 1, -1);
}

int write_to_terminal(int descriptor, std::string_view text) { return write_all(descriptor, text); }

}  // namespace skirmish::app
