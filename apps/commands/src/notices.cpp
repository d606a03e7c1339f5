#include "notices.hpp"

#include "commands/commands.hpp"

namespace skirmish::app {

Command notices_command() {
  return {
      .name = "notices",
      .operands = "",
      .most_operands = 0,
      .summary = "Print the licences of the libraries in this program",
      .description =
          "This program contains other people's libraries. This prints the copyright notice and "
          "the terms of each.",
      .options = {},
      .examples = {{"> NOTICES.txt", "Save them in a file."}},
      .run =
          [](const Call& call) {
            call.host.print(notices_text());
            return Status::yes;
          },
  };
}

}  // namespace skirmish::app
