#pragma once

#include <chrono>
#include <mutex>
#include <optional>

#include "commands/host.hpp"

namespace skirmish::app {

/// The reader of standard output has gone, so there is nobody to tell.
struct OutputClosed : std::exception {};

/// The machine that the program runs on. Besides CommandError, it throws OutputClosed and
/// Interrupted.
class SystemHost final : public Host {
 public:
  std::string read(const std::string& path, std::size_t limit) override;
  void print(std::string_view text) override;
  void tell(std::string_view text) override;
  /// One line on standard error. It shows nothing off a terminal or in the first half second.
  void progress(std::string_view text) override;
  void announce(std::string_view sentence) override;
  Workers workers(std::optional<std::size_t> threads) override;
  Project project(const SolverCommand& command) override;
  void write(const std::string& path, std::string_view bytes) override;
  std::string unused_stem(const std::string& folder, std::string_view name,
                          std::span<const std::string_view> endings) override;
  std::vector<std::string> files_in(const std::string& folder) override;
  bool is_same_file(const std::string& input, const std::string& output) override;
  bool is_terminal(Stream stream) override;
  Style style(Stream stream) override;
  std::optional<std::string> read_line() override;
  bool can_play() override;
  void play(const Playback& playback) override;

 private:
  /// Clears the line of progress first. Returns 0, or libuv's error.
  int put(int descriptor, std::string_view text);

  std::mutex mutex_;
  std::optional<std::chrono::steady_clock::time_point> next_progress_;
  bool shows_progress_ = false;
};

}  // namespace skirmish::app
