#include "platform/held_signals.hpp"

#include <atomic>
#include <csignal>
#include <exception>

#include "platform/process_tree.hpp"
#include "platform/system.hpp"

namespace skirmish::app {
namespace {

std::atomic<int> held_signal = 0;

extern "C" void hold_signal(int signal) {
  held_signal = signal;
  static_cast<void>(std::signal(signal, hold_signal));  // Windows has put the usual handler back.
}

}  // namespace

HeldSignals::HeldSignals() : signals_(ending_signals()) {
  for (const int signal : signals_) {
    static_cast<void>(std::signal(signal, hold_signal));
  }
}

HeldSignals::~HeldSignals() {
  for (const int signal : signals_) {
    static_cast<void>(std::signal(signal, SIG_DFL));
  }
  // Whoever catches Interrupted raises it, once the terminal is tidy.
  if (const int signal = held_signal.exchange(0); signal != 0 && std::uncaught_exceptions() == 0) {
    static_cast<void>(std::raise(signal));
  }
}

bool HeldSignals::has_any() { return held_signal != 0; }

void HeldSignals::heed() {
  if (has_any()) {
    throw Interrupted(held_signal);
  }
}

}  // namespace skirmish::app
