#include <map>

#include "commands/commands.hpp"
#include "commands/manual.hpp"
#include "completions.hpp"

namespace skirmish::app {
namespace {

std::vector<std::string_view> format_names() { return {"man", "markdown", "bash", "zsh", "fish"}; }

Status run_manual(const Call& call) {
  const std::map<std::string_view, std::string (*)(std::span<const Command>)> writers = {
      {"man", man_page},
      {"markdown", markdown_reference},
      {"bash", bash_completions},
      {"zsh", zsh_completions},
      {"fish", fish_completions}};
  call.host.print(writers.at(call.operands.empty() ? std::string_view("man")
                                                   : call.operands.front())(all_commands()));
  return Status::yes;
}

}  // namespace

Command manual_command() {
  return {
      .name = "manual",
      .operands = "FORMAT",
      .first_operand_choices = format_names,
      .summary = "Print the man page, or completions for a shell",
      .description =
          "FORMAT is man or markdown for this reference, or bash, zsh or fish for that shell's "
          "completions. If you installed skirmish, these are in place already.",
      .options = {},
      .examples = {{"man | man -l -", "Read the man page."},
                   {"fish | source", "Complete commands and options in fish."}},
      .run = run_manual,
  };
}

}  // namespace skirmish::app
