#include <algorithm>
#include <cctype>
#include <cstdlib>

#include <unistd.h>

#include "commands/commands.hpp"
#include "commands/input.hpp"
#include "platform/files.hpp"
#include "platform/screen.hpp"
#include "replay/gif.hpp"
#include "replay/page.hpp"
#include "replay/player.hpp"
#include "report/format.hpp"

namespace skirmish::app {
namespace {

enum class Medium : std::uint8_t { terminal, page, gif };

bool can_play() {
  const char* const kind = std::getenv("TERM");  // NOLINT(concurrency-mt-unsafe): nothing sets it.
  return is_terminal(STDOUT_FILENO) && (kind == nullptr || std::string_view(kind) != "dumb");
}

/// Takes over the terminal until the user quits. Throws Interrupted.
template <Battle Game>
void play(const Reel<Game>& reel, std::string_view caveat) {
  const Style style = output_style();
  Screen screen;
  Controls controls = {.speed = speed_for(reel.frames.size())};
  while (!controls.quit) {
    const Size size = Screen::size();
    const Screenful shown = screenful(reel, controls, caveat, size, style);
    Screen::draw(shown.lines, size);
    const auto key =
        screen.next_key(controls.playing ? std::optional(tick_length(controls)) : std::nullopt);
    controls = key ? after_key(shown.controls, *key, reel.rounds)
                   : after_tick(shown.controls, reel.frames.size());
  }
}

Medium medium_for(std::optional<std::string> output) {
  if (!output) {
    if (!can_play()) {
      throw usage_error("the player needs a terminal",
                        "write a file with '-o battle.html' or '-o battle.gif', or print the "
                        "rounds with 'skirmish trace'");
    }
    return Medium::terminal;
  }
  std::string& name = *output;
  std::ranges::transform(name, name.begin(),
                         [](unsigned char byte) { return static_cast<char>(std::tolower(byte)); });
  if (name.ends_with(".html") || name.ends_with(".htm")) {
    return Medium::page;
  }
  if (name.ends_with(".gif")) {
    return Medium::gif;
  }
  throw usage_error("the name after --output must end in .html or .gif");
}

std::string caveat_from(const Arguments& arguments) {
  const std::vector<std::string> names = arguments.all("--mistake");
  return names.empty()
             ? ""
             : formatted("with the mistake{} {}", names.size() > 1 ? "s" : "", listed(names));
}

/// Pages get shared, so they name no folder.
std::string title_of(const std::string& file) {
  return file == "-" ? "standard input" : file.substr(file.rfind('/') + 1);
}

template <Battle Game>
Reel<Game> announced(Reel<Game> reel) {
  if (reel.stride > 1) {
    tell(formatted("skirmish: the battle is {}\n", thinning(reel.stride)));
  }
  return reel;
}

Status run_replay(const Arguments& arguments) {
  const std::optional<std::string> output = arguments.text("--output");
  if (output && is_same_file(file_from(arguments), *output)) {
    throw usage_error("the output would overwrite the input", "give --output another name");
  }
  const Medium medium = medium_for(output);
  const std::string caveat = caveat_from(arguments);
  return with_battle(arguments, [&](const std::string& file, const auto& battle) {
    if (medium == Medium::terminal) {
      play(announced(reel_of(battle, terminal_room)), caveat);
    } else if (medium == Medium::gif) {
      replace_file(*output, gif::animation(announced(reel_of(battle, gif::room)), caveat));
    } else {
      const page::Page made =
          page::make_page(programme_of(battle, page::room), title_of(file), caveat);
      replace_file(*output, made.html);
      for (const std::string& note : made.notes) {
        tell(formatted("skirmish: {}\n", note));
      }
    }
  });
}

}  // namespace

Command replay_command() {
  return {
      .name = "replay",
      .operands = "FILE",
      .summary = "Watch the battle in the terminal, as a web page or as a GIF",
      .description =
          "Plays the battle in the terminal: space pauses, the arrows step, + and - change the "
          "speed, a number and Enter jump to a round, and q quits. "
          "A page holds both parts' battles, the reasons for every turn and the sweep in one file "
          "that works offline. "
          "A long or huge battle is thinned to fit, and says so.",
      .options = with_battle_options(
          {{"--output", "FILE", "Write a page (.html) or an animation (.gif) instead", "-o"}}),
      .examples = {{"input.txt", "Watch part 1's battle."},
                   {"input.txt -o battle.html", "Make a page on which any unit can be asked why."},
                   {"input.txt --part 2 -o battle.gif", "Make a GIF of part 2's battle."}},
      .run = run_replay,
  };
}

}  // namespace skirmish::app
