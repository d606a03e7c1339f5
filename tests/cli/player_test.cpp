#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <string>
#include <vector>

#include <fcntl.h>
#include <gtest/gtest.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "platform/files.hpp"
#include "replay/controls.hpp"

namespace skirmish::app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr const char* cave_file = SKIRMISH_SOURCE_DIR "/data/cave.txt";
constexpr const char* armies_file = SKIRMISH_SOURCE_DIR "/data/armies.txt";
constexpr std::chrono::seconds patience(20);

/// A shell command on a pseudo-terminal of its own, with the program as $0 and the file as $1.
class Terminal {
 public:
  explicit Terminal(const char* file, const char* command = R"(exec "$0" replay "$1")")
      : master_(posix_openpt(O_RDWR | O_NOCTTY)) {
    std::array<char, 128> name = {};
    EXPECT_TRUE(grantpt(master_.get()) == 0 && unlockpt(master_.get()) == 0 &&
                ptsname_r(master_.get(), name.data(), name.size()) == 0);
    slave_ = Descriptor::open(name.data(), O_RDWR | O_NOCTTY);
    resize(100, 40);
    first_modes_ = modes();
    child_ = fork();
    if (child_ == 0) {
      become(command, file);
    }
  }
  Terminal(const Terminal&) = delete;
  Terminal(Terminal&&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  Terminal& operator=(Terminal&&) = delete;
  ~Terminal() {
    if (child_ > 0) {
      kill(child_, SIGKILL);
      waitpid(child_, nullptr, 0);
    }
  }

  void resize(unsigned short columns, unsigned short rows) const {
    const winsize size = {rows, columns, 0, 0};
    ioctl(master_.get(), TIOCSWINSZ, &size);
  }
  void type(std::string_view keys) const { EXPECT_EQ(write_all(master_.get(), keys), 0); }
  void send(int signal) const { kill(child_, signal); }

  /// Waits for the text, and forgets the output up to its end.
  testing::AssertionResult shows(std::string_view text) {
    for (const auto deadline = Clock::now() + patience; output_.find(text) == std::string::npos;
         listen()) {
      if (Clock::now() > deadline) {
        return testing::AssertionFailure() << "never shown: " << text;
      }
    }
    output_.erase(0, output_.find(text) + text.size());
    return testing::AssertionSuccess();
  }

  /// As a shell reports it; -1 if the command does not end.
  int exit_status() {
    int status = 0;
    for (const auto deadline = Clock::now() + patience; waitpid(child_, &status, WNOHANG) == 0;
         listen()) {
      if (Clock::now() > deadline) {
        return -1;
      }
    }
    child_ = 0;
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
  }

  [[nodiscard]] bool has_first_modes() const { return modes() == first_modes_; }

 private:
  [[noreturn]] void become(const char* command, const char* file) const {
    setsid();
    ioctl(slave_.get(), TIOCSCTTY, 0);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
      dup2(slave_.get(), stream);
    }
    // A test runner in the background ignores these, and that is inherited.
    for (const int signal : {SIGINT, SIGHUP}) {
      static_cast<void>(std::signal(signal, SIG_DFL));
    }
    const std::array<const char*, 3> environment = {"TERM=xterm", "PATH=/usr/bin:/bin", nullptr};
    execle("/bin/sh", "sh", "-c", command, SKIRMISH_PROGRAM_PATH, file, nullptr,
           environment.data());
    _exit(127);
  }

  [[nodiscard]] std::array<tcflag_t, 3> modes() const {
    termios now = {};
    tcgetattr(slave_.get(), &now);
    return {now.c_iflag, now.c_oflag, now.c_lflag};
  }

  void listen() {
    pollfd source = {master_.get(), POLLIN, 0};
    std::array<char, 4096> bytes = {};
    if (poll(&source, 1, 10) > 0) {
      const ssize_t size = read(master_.get(), bytes.data(), bytes.size());
      output_.append(bytes.data(), size > 0 ? static_cast<std::size_t>(size) : 0);
    }
  }

  Descriptor master_;
  Descriptor slave_;
  std::array<tcflag_t, 3> first_modes_ = {};
  pid_t child_ = 0;
  std::string output_;
};

void expect_clean_exit(Terminal& terminal, int status) {
  EXPECT_EQ(terminal.exit_status(), status);
  EXPECT_TRUE(terminal.shows("\x1B[?25h\x1B[?1049l"));
  EXPECT_TRUE(terminal.has_first_modes());
}

TEST(Player, PlaysStepsAndJumpsInBothGames) {
  for (const char* file : {cave_file, armies_file}) {
    Terminal terminal(file);
    ASSERT_TRUE(terminal.shows("Round 0 of"));
    ASSERT_TRUE(terminal.shows("Round 2 of"));
    EXPECT_FALSE(terminal.has_first_modes());
    terminal.type("12\r");
    ASSERT_TRUE(terminal.shows("Go to round 12_"));
    ASSERT_TRUE(terminal.shows("Round 12 of"));
    ASSERT_TRUE(terminal.shows("paused"));
    terminal.type("\x1B[D");
    ASSERT_TRUE(terminal.shows("Round 11 of"));
    terminal.type("\x1B[C\x1B[C");
    ASSERT_TRUE(terminal.shows("Round 13 of"));
    terminal.type("\x1B[F");
    ASSERT_TRUE(terminal.shows("answer"));
    terminal.type("q");
    expect_clean_exit(terminal, 0);
  }
}

TEST(Player, RedrawsOnAResizeAndSurvivesATinyWindow) {
  for (const char* file : {cave_file, armies_file}) {
    Terminal terminal(file);
    ASSERT_TRUE(terminal.shows("quit"));
    terminal.type(" ");
    ASSERT_TRUE(terminal.shows("paused"));
    terminal.resize(80, 8);
    ASSERT_TRUE(terminal.shows("scroll"));
    terminal.resize(1, 1);
    ASSERT_TRUE(terminal.shows("R\x1B[0m"));
    terminal.type("\x1B[B>");
    terminal.resize(100, 50);
    ASSERT_TRUE(terminal.shows("\x1B[50;1H"));
    terminal.type("q");
    expect_clean_exit(terminal, 0);
  }
}

TEST(Player, RestoresTheTerminalOnControlC) {
  Terminal terminal(cave_file);
  ASSERT_TRUE(terminal.shows("quit"));
  terminal.type("\x03");
  expect_clean_exit(terminal, 128 + SIGINT);
}

TEST(Player, RestoresTheTerminalOnASignal) {
  for (const int signal : {SIGTERM, SIGHUP}) {
    Terminal terminal(cave_file);
    ASSERT_TRUE(terminal.shows("quit"));
    terminal.send(signal);
    expect_clean_exit(terminal, 128 + signal);
  }
}

TEST(Player, TakesKeysWhenThePuzzleComesOnStandardInput) {
  Terminal terminal(cave_file, R"(exec "$0" replay < "$1")");
  ASSERT_TRUE(terminal.shows("quit"));
  terminal.type("q");
  expect_clean_exit(terminal, 0);
}

TEST(Player, OffATerminalSaysWhatToUse) {
  Terminal terminal(cave_file, R"(exec "$0" replay "$1" > /dev/null)");
  EXPECT_TRUE(terminal.shows("-o battle.html"));
  EXPECT_EQ(terminal.exit_status(), 2);
}

/// In a battle thinned to one round in 10.
Controls after_keys(std::initializer_list<std::string_view> keys) {
  const std::vector<std::int64_t> rounds = {0, 10, 20, 25};
  Controls controls;
  for (const std::string_view key : keys) {
    controls = after_key(controls, key, rounds);
  }
  return controls;
}

TEST(PlayerControls, MovesStayWithinTheBattle) {
  EXPECT_EQ(after_keys({"left"}).frame, 0U);
  EXPECT_EQ(after_keys({"end", "right"}).frame, 3U);
  EXPECT_EQ(after_keys({"1", "1", "enter"}).frame, 2U);
  EXPECT_EQ(after_keys({"9", "9", "enter"}).frame, 3U);
  EXPECT_EQ(after_keys({"9", "9", "backspace", "enter"}).frame, 1U);
}

TEST(PlayerControls, EscapeCancelsAJumpBeforeItQuits) {
  EXPECT_FALSE(after_keys({"9", "escape"}).quit);
  EXPECT_TRUE(after_keys({"9", "escape", "escape"}).quit);
}

TEST(PlayerControls, PlayingStopsAtTheEndAndStartsOverFromThere) {
  EXPECT_EQ(after_tick({.frame = 2, .speed = 1024}, 4),
            (Controls{.frame = 3, .playing = false, .speed = 1024}));
  EXPECT_EQ(after_keys({"end", " "}), Controls{});
}

TEST(PlayerControls, SpeedDoublesAndHalves) {
  EXPECT_EQ(after_keys({"+"}).speed, 16);
  EXPECT_EQ(after_keys({"-", "-", "-", "-"}).speed, 1);
}

}  // namespace
}  // namespace skirmish::app
