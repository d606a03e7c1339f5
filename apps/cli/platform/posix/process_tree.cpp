#include "platform/process_tree.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>
#include <fstream>
#include <iterator>

#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>
#include <uv.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace skirmish::app {
namespace {

/// None where the system does not list them.
std::vector<int> our_children() {
  std::ifstream list("/proc/self/task/" + std::to_string(getpid()) + "/children");
  return {std::istream_iterator<int>(list), std::istream_iterator<int>()};
}

/// While we do, a descendant that leaves its process group cannot get away.
void adopt_orphans([[maybe_unused]] bool adopts) {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, adopts ? 1UL : 0UL);
  // Even if we are killed outright, the program is not left running.
  [[maybe_unused]] static const int once =
      pthread_atfork(nullptr, nullptr, [] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
}

bool is_ignored(int signal) {
  struct sigaction action = {};
  return sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

void signal_group(int leader, int signal) { kill(-leader, signal); }

}  // namespace

ProcessTrees::ProcessTrees() : strangers_(our_children()) {
  adopt_orphans(true);
  // Whoever started us may have blocked the signal by which libuv hears that a child has ended.
  sigset_t ending = {};
  sigemptyset(&ending);
  sigaddset(&ending, SIGCHLD);
  pthread_sigmask(SIG_UNBLOCK, &ending, nullptr);
}

ProcessTrees::~ProcessTrees() { adopt_orphans(false); }

unsigned ProcessTrees::spawn_flags() { return UV_PROCESS_DETACHED; }  // A session of its own.

void ProcessTrees::add(int root) { roots_.emplace(root, nullptr); }

void ProcessTrees::interrupt(int root) { signal_group(root, SIGINT); }

void ProcessTrees::kill(int root) { signal_group(root, SIGKILL); }

void ProcessTrees::suspend_with_us() const {
  const auto signal_all = [&](int signal) {
    for (const auto& [root, job] : roots_) {
      signal_group(root, signal);
    }
  };
  signal_all(SIGSTOP);
  struct sigaction watching = {};
  const struct sigaction usual = {};
  sigaction(SIGTSTP, &usual, &watching);
  static_cast<void>(std::raise(SIGTSTP));
  sigaction(SIGTSTP, &watching, nullptr);
  signal_all(SIGCONT);
}

void ProcessTrees::remove(int root) {
  kill(root);
  roots_.erase(root);
  // The children of each orphan that ends come to us in their turn.
  for (bool found_any = true; found_any;) {
    found_any = false;
    for (const int child : our_children()) {
      // Nothing that the program starts can come back into our session.
      const bool is_ours = getsid(child) != getsid(0) && std::ranges::count(strangers_, child) == 0;
      const bool is_left_over = is_ours && (roots_.empty() || getsid(child) == root);
      if (is_left_over && ::kill(child, SIGKILL) == 0) {
        waitpid(child, nullptr, 0);
        found_any = true;
      }
    }
  }
}

std::vector<int> ending_signals() {
  std::vector<int> signals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
  std::erase_if(signals, is_ignored);
  return signals;
}

std::optional<int> suspending_signal() {
  return is_ignored(SIGTSTP) ? std::nullopt : std::optional(SIGTSTP);
}

std::string signal_description(int signal) {
  return strsignal(signal);  // NOLINT(concurrency-mt-unsafe): one thread runs programs.
}

}  // namespace skirmish::app
