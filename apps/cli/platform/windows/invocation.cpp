#include "platform/invocation.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <sstream>

#include <uv.h>

#include "platform/file_call.hpp"
#include "platform/files.hpp"
#include "report/command_error.hpp"
#include "report/format.hpp"

namespace skirmish::app {
namespace {

/// The folders of the PATH, after the current one, which Windows tries first.
std::vector<std::filesystem::path> folders_searched(std::span<const std::string> environment,
                                                    const std::filesystem::path& folder) {
  constexpr std::string_view name = "PATH=";
  std::vector<std::filesystem::path> folders = {folder};
  for (const std::string& variable : environment) {
    if (_strnicmp(variable.c_str(), name.data(), name.size()) == 0) {
      std::istringstream list(variable.substr(name.size()));
      for (std::string entry; std::getline(list, entry, ';');) {
        std::erase(entry, '"');
        folders.push_back(folder / path_named(entry));
      }
    }
  }
  return folders;
}

/// libuv tries only .com and .exe, but `npm`, `npx` and their like are .cmd files.
std::optional<std::filesystem::path> find_program(const std::string& word,
                                                  std::vector<std::filesystem::path> folders) {
  const std::filesystem::path typed = path_named(word);
  if (typed.has_parent_path()) {
    folders.resize(1);
  }
  std::vector<std::string> names = {word + ".com", word + ".exe", word + ".bat", word + ".cmd"};
  if (typed.has_extension()) {
    names.insert(names.begin(), word);
  }
  for (const std::filesystem::path& folder : folders) {
    for (const std::string& name : names) {
      std::filesystem::path path = (folder / path_named(name)).lexically_normal();
      if (FileCall(uv_fs_stat, name_of(path).c_str()).is_of_kind(S_IFREG)) {
        return path;
      }
    }
  }
  return std::nullopt;
}

bool is_batch_file(const std::filesystem::path& program) {
  const std::string ending = name_of(program.extension());
  return _stricmp(ending.c_str(), ".bat") == 0 || _stricmp(ending.c_str(), ".cmd") == 0;
}

/// Within quotes, cmd.exe takes every character as it is, but for the few that are refused here.
std::string quoted_for_cmd(const std::string& word, const std::string& program) {
  if (word.find_first_of("\"%\r\n") != std::string::npos) {
    throw CommandError(
        program, "cannot-run",
        formatted("this is a batch file, and Windows cannot pass it '{}' unchanged", word),
        "leave out quotes, percent signs and line breaks, or name the program that it starts");
  }
  if (!word.empty() && word.find_first_of(" \t&|<>()^!,;=") == std::string::npos) {
    return word;
  }
  // The program that the batch file starts halves the backslashes before a quote.
  const std::size_t backslashes = word.size() - (word.find_last_not_of('\\') + 1);
  return formatted("\"{}{}\"", word, std::string(backslashes, '\\'));
}

/// The system's own, and not one that the project or the PATH may hold.
std::string command_interpreter() {
  std::array<wchar_t, MAX_PATH> folder = {};
  GetSystemDirectoryW(folder.data(), MAX_PATH);
  return name_of(std::filesystem::path(folder.data()) / "cmd.exe");
}

}  // namespace

Invocation invocation_of(const std::vector<std::string>& command,
                         std::span<const std::string> environment,
                         const std::filesystem::path& folder) {
  const auto program = find_program(command.front(), folders_searched(environment, folder));
  if (!program || !is_batch_file(*program)) {
    return {command};
  }
  std::string line = quoted_for_cmd(name_of(*program), command.front());
  for (const std::string& word : std::span(command).subspan(1)) {
    line += ' ' + quoted_for_cmd(word, command.front());
  }
  // No start-up commands, no !variables!, and only the outer quotes are taken off.
  return {{command_interpreter(), "/d", "/v:off", "/s", "/c", '"' + line + '"'},
          UV_PROCESS_WINDOWS_VERBATIM_ARGUMENTS};
}

std::string python_command() { return "py"; }

std::string status_description(std::int64_t status) {
  // The Store's stand-ins for `python` and `python3` end so, as does a batch file.
  constexpr std::int64_t not_found = 9009;
  return formatted("exit status {}{}", status,
                   status == not_found ? ", a program was not found; for Python, try 'py'" : "");
}

}  // namespace skirmish::app
