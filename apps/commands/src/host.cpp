#include "commands/host.hpp"

#include "report/command_error.hpp"

namespace skirmish::app {

void Host::present(const Report& report, bool as_json, Spoilers spoilers) {
  print(as_json ? report.json() : as_text(report.document(), style(Stream::output), spoilers));
}

void Host::remark(const Document& remarks) { tell(as_text(remarks, style(Stream::errors))); }

void Host::write(const std::string& path, std::string_view /*bytes*/) {
  throw CommandError(path, "io", "no file can be written here");
}

std::string Host::unused_stem(const std::string& folder, std::string_view /*name*/,
                              std::span<const std::string_view> /*endings*/) {
  throw CommandError(folder, "io", "no folder can be made here");
}

std::vector<std::string> Host::files_in(const std::string& /*folder*/) { return {}; }

bool Host::is_same_file(const std::string& input, const std::string& output) {
  return input == output;
}

bool Host::is_terminal(Stream /*stream*/) { return false; }

Style Host::style(Stream /*stream*/) { return {}; }

std::optional<std::string> Host::read_line() { return std::nullopt; }

bool Host::can_play() { return false; }

void Host::play(const Playback& /*playback*/) {
  throw usage_error("there is no terminal to play in");
}

}  // namespace skirmish::app
