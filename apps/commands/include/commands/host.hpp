#pragma once

// All that a command touches outside itself. The program, the web page and the Python package run
// the same commands, each with a host of its own.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "replay/player.hpp"
#include "report/document.hpp"
#include "skirmish/check.hpp"
#include "skirmish/internal/project.hpp"
#include "skirmish/solve.hpp"

namespace skirmish::app {

/// In the order of their descriptors.
enum class Stream : std::uint8_t { input, output, errors };

/// What a command found, in two forms. Each is made only if it is wanted, and may be missing.
struct Report {
  std::function<std::string()> json;
  std::function<Document()> document = {};
};

/// A battle for a terminal to play.
struct Playback {
  std::span<const std::int64_t> rounds;  ///< That each frame follows.
  std::function<Screenful(const Controls&, Size, Style)> draw;
};

struct SolverCommand {
  std::vector<std::string> words;
  std::optional<std::string> input_name = {};    ///< Of a file in which it expects its input.
  std::optional<std::string> input_file = {};    ///< Which the user says is their real input.
  std::optional<std::size_t> most_at_once = {};  ///< By default, a run for each core.
};

/// Its functions throw CommandError when they fail. Those with a body here are for a host with no
/// terminal and no disk.
class Host {
 public:
  Host() = default;
  Host(const Host&) = delete;
  Host(Host&&) = delete;
  Host& operator=(const Host&) = delete;
  Host& operator=(Host&&) = delete;
  virtual ~Host() = default;

  /// Reads a file, or standard input for "-". It stops a byte past `limit`, so that the caller can
  /// tell.
  [[nodiscard]] virtual std::string read(const std::string& path, std::size_t limit) = 0;
  /// Results go here.
  virtual void print(std::string_view text) = 0;
  /// And all else here.
  virtual void tell(std::string_view text) = 0;
  /// Prints the form that was asked for.
  virtual void present(const Report& report, bool as_json, Spoilers spoilers);
  /// Tells of errors, warnings, notes or a next step.
  virtual void remark(const Document& remarks);
  /// Says how long work is going, from any thread. What it throws ends the work.
  virtual void progress(std::string_view text) = 0;
  /// Tells a finding while the work goes on.
  virtual void announce(std::string_view sentence) = 0;

  /// Threads to work with: this many, or as many as suit the machine.
  [[nodiscard]] virtual Workers workers(std::optional<std::size_t> threads) = 0;
  /// The user's solver and the files around it.
  [[nodiscard]] virtual Project project(const SolverCommand& command) = 0;

  /// If this fails, a file that was there stays as it was.
  virtual void write(const std::string& path, std::string_view bytes);
  /// A path in the folder, which is made if need be, that no file has with any of these endings.
  [[nodiscard]] virtual std::string unused_stem(const std::string& folder, std::string_view name,
                                                std::span<const std::string_view> endings);
  /// Their paths, in order. None if there is no such folder.
  [[nodiscard]] virtual std::vector<std::string> files_in(const std::string& folder);
  /// `input` may be "-".
  [[nodiscard]] virtual bool is_same_file(const std::string& input, const std::string& output);

  [[nodiscard]] virtual bool is_terminal(Stream stream);
  [[nodiscard]] virtual Style style(Stream stream);
  /// From standard input; nothing at its end.
  [[nodiscard]] virtual std::optional<std::string> read_line();
  [[nodiscard]] virtual bool can_play();
  /// Takes over the terminal until the user quits.
  virtual void play(const Playback& playback);
};

}  // namespace skirmish::app
