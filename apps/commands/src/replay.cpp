#include <algorithm>
#include <cctype>

#include "commands/commands.hpp"
#include "commands/input.hpp"
#include "replay/gif.hpp"
#include "replay/page.hpp"
#include "replay/player.hpp"
#include "report/format.hpp"

namespace skirmish::app {
namespace {

enum class Medium : std::uint8_t { terminal, page, gif };

Medium medium_for(const Call& call, std::optional<std::string> output) {
  if (!output) {
    if (!call.host.can_play()) {
      throw usage_error("the player needs a terminal")
          .with_next_steps({{Action::write_page}, {Action::trace}});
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

std::string caveat_from(const Call& call) {
  const std::vector<std::string> names = call.all("--mistake");
  return names.empty()
             ? ""
             : formatted("with the mistake{} {}", names.size() > 1 ? "s" : "", listed(names));
}

/// Pages get shared, so they name no folder.
std::string title_of(const std::string& file) {
  return file == "-" ? "standard input" : file.substr(file.find_last_of("/\\") + 1);
}

template <Battle Game>
Recording<Game> announced(const Call& call, Recording<Game> recording) {
  if (recording.stride > 1) {
    call.host.tell(formatted("skirmish: the battle is {}\n", describe_stride(recording.stride)));
  }
  return recording;
}

Status run_replay(const Call& call) {
  const std::optional<std::string> output = call.text("--output");
  if (output && call.host.is_same_file(file_from(call), *output)) {
    throw usage_error("the output would overwrite the input", "give --output another name");
  }
  const Medium medium = medium_for(call, output);
  const std::string caveat = caveat_from(call);
  return with_battle(call, [&](const std::string& file, const auto& battle) {
    if (medium == Medium::terminal) {
      const auto recording = announced(call, recording_of(battle, terminal_room));
      call.host.play({recording.rounds, [&](const Controls& controls, Size size, Style style) {
                        return screenful(recording, controls, caveat, size, style);
                      }});
    } else if (medium == Medium::gif) {
      call.host.write(*output,
                      gif::animation(announced(call, recording_of(battle, gif::room)), caveat));
    } else {
      const page::ReplayData made =
          page::replay_data_of(page_content_of(battle, page::room), title_of(file), caveat);
      call.host.write(*output, page::html_of(made));
      for (const std::string& note : made.notes) {
        call.host.tell(formatted("skirmish: {}\n", note));
      }
    }
  });
}

}  // namespace

Command replay_command() {
  return {
      .name = "replay",
      .operands = "FILE",
      .summary = "Watch the battle in the terminal, in a web page or as a GIF",
      .description =
          "Plays the battle in the terminal. Space pauses, the arrow keys step, + and - change the "
          "speed, a number and Enter jump to that round, and q quits. A web page holds the battles "
          "of both parts and the reasons for every turn, in one file that works offline. If a "
          "battle is too long, some rounds are left out, and a note says so.",
      .options = with_battle_options(
          {{"--output", "FILE", "Write a page (.html) or an animation (.gif) instead", "-o"}}),
      .examples = {{"input.txt", "Watch part 1's battle."},
                   {"input.txt -o battle.html", "Make a page on which any unit can be asked why."},
                   {"input.txt --part 2 -o battle.gif", "Make a GIF of part 2's battle."}},
      .run = run_replay,
  };
}

}  // namespace skirmish::app
