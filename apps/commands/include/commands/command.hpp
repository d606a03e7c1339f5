#pragma once

// A command, as data. The parser, the help, the man page and the completions are all made from
// this.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "commands/host.hpp"
#include "report/command_error.hpp"

namespace skirmish::app {

struct Option {
  std::string_view name;   ///< Such as "--part".
  std::string_view value;  ///< What to call its value; empty for a flag.
  std::string_view help;
  std::string_view letter = {};  ///< Such as "-q".
  std::vector<std::string_view> (*choices)() = nullptr;
  bool repeatable = false;
};

struct Example {
  std::string_view arguments;
  std::string_view purpose;
};

/// What the user gave to a command, and where. Its accessors throw usage errors.
struct Call {
  Host& host;  // NOLINT(*-avoid-const-or-ref-data-members): a call is never assigned to.
  std::vector<std::string> operands = {};
  std::map<std::string_view, std::vector<std::string>> values = {};  ///< By option.
  std::optional<std::size_t> divider = {};  ///< How many operands stand before "--".

  [[nodiscard]] bool has(std::string_view option) const;
  [[nodiscard]] std::vector<std::string> all(std::string_view option) const;
  [[nodiscard]] std::optional<std::string> text(std::string_view option) const;
  [[nodiscard]] std::optional<std::int64_t> number(std::string_view option, std::int64_t least,
                                                   std::int64_t most) const;
  void forbid_together(std::string_view one, std::string_view other) const;

  /// Prints the report as `--json` and `--no-spoilers` ask.
  void present(const Report& report) const;
  /// Tells what was noticed in a file.
  void remark(const std::string& file, std::span<const grammar::Diagnostic> remarks) const;
};

struct Command {
  std::string_view name;
  std::string_view operands;  ///< As the usage line shows them.
  std::size_t most_operands = 1;
  std::vector<std::string_view> (*first_operand_choices)() = nullptr;  ///< Otherwise it is a file.
  bool may_omit_first_operand = false;  ///< If all others follow "--".
  std::string_view summary;
  std::string_view description;
  std::vector<Option> options;
  std::vector<Example> examples;
  std::function<Status(const Call&)> run;
};

/// Throws a usage error unless the command takes these values and so many operands.
void validate(const Call& call, const Command& command);

/// In decimal, whatever zeros lead, and perhaps with commas between its thousands.
[[nodiscard]] std::optional<std::int64_t> to_number(std::string_view text);

/// Says that `word` is not a known `what`, and suggests the nearest choice.
[[nodiscard]] CommandError unknown_choice(std::string_view word,
                                          const std::vector<std::string_view>& choices,
                                          std::string_view what);
/// Throws that unless `word` is one of the choices.
void require_choice(std::string_view word, const std::vector<std::string_view>& choices,
                    std::string_view what);

}  // namespace skirmish::app
