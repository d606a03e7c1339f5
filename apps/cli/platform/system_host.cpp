#include "platform/system_host.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include <uv.h>

#include "platform/file_tree.hpp"
#include "platform/files.hpp"
#include "platform/held_signals.hpp"
#include "platform/screen.hpp"
#include "platform/system.hpp"
#include "platform/threads.hpp"
#include "project/disk_project.hpp"
#include "report/command_error.hpp"
#include "skirmish/diagnostic.hpp"
#include "skirmish/internal/text.hpp"

namespace skirmish::app {
namespace {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
  return value == nullptr ? "" : value;
}

}  // namespace

std::string SystemHost::read(const std::string& path, std::size_t limit) {
  return read_file(path, limit);
}

int SystemHost::put(int descriptor, std::string_view text) {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(shows_progress_, false)) {
    static_cast<void>(write_to_terminal(standard_errors, "\r\x1B[K"));
  }
  return app::is_terminal(descriptor) ? write_to_terminal(descriptor, text)
                                      : write_all(descriptor, text);
}

void SystemHost::print(std::string_view text) {
  const int error = put(standard_output, text);
  if (error == UV_EPIPE || error == UV_EOF) {
    throw OutputClosed();
  }
  if (error != 0) {
    throw CommandError("", "io", "cannot write to standard output: " + error_text(error));
  }
}

void SystemHost::tell(std::string_view text) { put(standard_errors, text); }

void SystemHost::progress(std::string_view text) {
  using namespace std::chrono_literals;
  HeldSignals::heed();
  const std::scoped_lock lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  next_progress_ = next_progress_.value_or(now + 500ms);
  if (now >= *next_progress_ && is_terminal(Stream::errors)) {
    next_progress_ = now + 100ms;
    const std::string line = clipped(grammar::printable(text) + ". Ctrl-C stops.", 78);
    shows_progress_ = write_to_terminal(standard_errors, "\r" + line + "\x1B[K") == 0;
  }
}

void SystemHost::announce(std::string_view sentence) {
  tell("skirmish: " + std::string(sentence) + " Still checking.\n");
}

Workers SystemHost::workers(std::optional<std::size_t> threads) { return app::workers(threads); }

Project SystemHost::project(const SolverCommand& command) { return project_on_disk(command); }

void SystemHost::write(const std::string& path, std::string_view bytes) {
  replace_file(path, bytes);
}

std::string SystemHost::unused_stem(const std::string& folder, std::string_view name,
                                    std::span<const std::string_view> endings) {
  return app::unused_stem(folder, name, endings);
}

std::vector<std::string> SystemHost::files_in(const std::string& folder) {
  std::vector<std::string> files;
  for (const Path& path : entries_of(path_named(folder))) {
    if (status_of(path).is_file()) {
      files.push_back(name_of(path));
    }
  }
  std::ranges::sort(files);
  return files;
}

bool SystemHost::is_same_file(const std::string& input, const std::string& output) {
  return app::is_same_file(input, output);
}

bool SystemHost::is_terminal(Stream stream) { return app::is_terminal(static_cast<int>(stream)); }

Style SystemHost::style(Stream stream) {
  return {environment("NO_COLOR").empty() && environment("TERM") != "dumb" && is_terminal(stream)};
}

std::optional<std::string> SystemHost::read_line() {
  std::string line;
  for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
    if (byte == EOF) {
      return line.empty() ? std::nullopt : std::optional(line);
    }
    line += static_cast<char>(byte);
  }
  return line;
}

bool SystemHost::can_play() { return is_terminal(Stream::output) && environment("TERM") != "dumb"; }

void SystemHost::play(const Playback& playback) {
  const Style colours = style(Stream::output);
  Screen screen;
  Controls controls = {.speed = speed_for(playback.rounds.size())};
  while (!controls.quit) {
    const Size size = screen.size();
    const Screenful shown = playback.draw(controls, size, colours);
    print(Screen::drawing(shown.lines, size));
    const auto key =
        screen.next_key(controls.playing ? std::optional(tick_length(controls)) : std::nullopt);
    controls = key ? after_key(shown.controls, *key, playback.rounds)
                   : after_tick(shown.controls, playback.rounds.size());
  }
}

}  // namespace skirmish::app
