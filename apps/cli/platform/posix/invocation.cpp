#include "platform/invocation.hpp"

#include "report/format.hpp"

namespace skirmish::app {

Invocation invocation_of(const std::vector<std::string>& command,
                         std::span<const std::string> /*environment*/,
                         const std::filesystem::path& /*folder*/) {
  return {command};
}

std::string python_command() { return "python3"; }

std::string status_description(std::int64_t status) { return formatted("exit status {}", status); }

}  // namespace skirmish::app
