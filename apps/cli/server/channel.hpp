#pragma once

// Messages on the standard streams, to and from the program that started this one. If that client
// has gone, any of them ends this program.

#include <future>
#include <string>

#include "report/json.hpp"

namespace skirmish::app {

/// Writes one line.
void send_message(const Json& message);
/// Reads a size in 16 decimal digits, and returns that many bytes after it.
[[nodiscard]] std::string receive_block();

/// While it lives, an empty line is sent many times a second. So long work ends with the client,
/// and the client's wait is never deaf to Ctrl-C.
class Heartbeat {
 public:
  Heartbeat();
  Heartbeat(const Heartbeat&) = delete;
  Heartbeat(Heartbeat&&) = delete;
  Heartbeat& operator=(const Heartbeat&) = delete;
  Heartbeat& operator=(Heartbeat&&) = delete;
  ~Heartbeat() { stop_.set_value(); }

 private:
  std::promise<void> stop_;
  std::future<void> thread_;
};

}  // namespace skirmish::app
