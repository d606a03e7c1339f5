#include "server/channel.hpp"

#include <chrono>
#include <cstdlib>
#include <mutex>

#include "platform/files.hpp"
#include "report/json_writing.hpp"

namespace skirmish::app {
namespace {

constexpr std::chrono::milliseconds heartbeat_period(50);
constexpr std::size_t size_digits = 16;

/// Other threads may be at work, and there is nothing to save.
[[noreturn]] void leave_without_client() { std::_Exit(EXIT_SUCCESS); }

void send_line(const std::string& line) {
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  if (write_all(standard_output, line + '\n') != 0) {
    leave_without_client();
  }
}

std::string read_exactly(std::size_t count) {
  std::string bytes = count == 0 ? "" : read_file("-", count - 1);  // It reads one past the limit.
  if (bytes.size() < count) {
    leave_without_client();
  }
  return bytes;
}

}  // namespace

void send_message(const Json& message) { send_line(json_text(message)); }

std::string receive_block() { return read_exactly(std::stoull(read_exactly(size_digits))); }

Heartbeat::Heartbeat()
    : thread_(std::async(std::launch::async, [stop = stop_.get_future()] {
        while (stop.wait_for(heartbeat_period) == std::future_status::timeout) {
          send_line("");
        }
      })) {}

}  // namespace skirmish::app
