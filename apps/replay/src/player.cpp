#include "replay/player.hpp"

#include <algorithm>
#include <array>

#include "report/cave_map.hpp"
#include "report/format.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

/// The part of the window that is left for the battle.
struct Viewport {
  int columns = 0;
  int rows = 0;
  Style style;
};

/// The battle, as far as it fits, and how far it could in fact be scrolled.
struct VisiblePart {
  Lines lines;
  bool is_cropped = false;
  int down = 0;
  int across = 0;
};

std::string repeated(std::string_view text, int times) {
  std::string result;
  for (; times > 0; --times) {
    result += text;
  }
  return result;
}

std::string bar(int width, std::int64_t value, std::int64_t most) {
  constexpr std::array<std::string_view, 8> eighths = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const int length = share_of(width * 8, value, most);
  return repeated("█", length / 8).append(eighths.at(static_cast<std::size_t>(length % 8)));
}

std::string square(const cave::State& state, cave::Position at, bool is_wide, Style style) {
  const auto unit = std::ranges::lower_bound(state.units, at, {}, &cave::Unit::position);
  const std::string_view gap = is_wide ? " " : "";
  if (unit != state.units.end() && unit->position == at) {
    return style(ink_of(unit->side), letter_of(unit->side)).append(gap);
  }
  return style(Ink::faint, state.map->is_wall(at) ? repeated("▒", is_wide ? 2 : 1)
                                                  : std::string("·").append(gap));
}

VisiblePart visible_part(const Recording<cave::Game>& recording, const Controls& controls,
                         Viewport viewport) {
  constexpr int legend_width = 16;
  const cave::State& state = recording.frames[controls.frame];
  const cave::Map& map = *state.map;
  const bool is_wide = (2 * map.width) + (2 * legend_width) <= viewport.columns;
  const int width = std::max(viewport.columns / 2, viewport.columns - legend_width);
  // The view holds still, on the place where the battle will end.
  const std::vector<cave::Unit>& survivors = recording.frames.back().units;
  const Window home = window_on(
      map, survivors.empty() ? cave::Position{} : survivors[survivors.size() / 2].position, width,
      viewport.rows);
  Window window = home;
  window.corner = {std::clamp(home.corner.x + controls.across, 0, map.width - home.width),
                   std::clamp(home.corner.y + controls.down, 0, map.height - home.height)};
  Lines rows;
  for (int y = 0; y < window.height; ++y) {
    std::string& row = rows.emplace_back();
    for (int x = 0; x < window.width; ++x) {
      row += square(state, {window.corner.x + x, window.corner.y + y}, is_wide, viewport.style);
    }
  }
  return {.lines = side_by_side(
              rows, each_as_text(hit_points_by_row(state.units, window), viewport.style), 2),
          .is_cropped = window.width < map.width || window.height < map.height,
          .down = window.corner.y - home.corner.y,
          .across = window.corner.x - home.corner.x};
}

Lines army_bars(const armies::Model& first, const armies::Model& now, armies::Side side,
                int columns, Style style) {
  const std::int64_t largest = largest_group(first);
  const std::size_t digits = std::to_string(largest).size();
  const int width = std::max(1, columns - static_cast<int>(digits) - 8);
  const std::vector<std::int64_t> units = units_by_group(first, now, side);
  Lines lines = {padded(style(ink_of(side), name_of(side)), static_cast<std::size_t>(columns))};
  for (std::size_t place = 0; const armies::Group& group : first.army(side)) {
    const std::int64_t left = units[place++];
    const std::string living = bar(width, left, largest);
    const int lost = share_of(width, group.units, largest) - share_of(width, left, largest);
    lines.push_back(
        formatted("{} {} {}{}", style(Ink::faint, formatted("{:>3}", group.number)),
                  style(left > 0 ? Ink::strong : Ink::faint, formatted("{:>{}}", left, digits)),
                  style(ink_of(side), living), style(Ink::faint, repeated("·", lost))));
  }
  return lines;
}

VisiblePart visible_part(const Recording<armies::Game>& recording, const Controls& controls,
                         Viewport viewport) {
  constexpr int narrowest_pair = 50;
  const armies::Model now = model_of(recording.frames[controls.frame]);
  const bool is_pair = viewport.columns >= narrowest_pair;
  const int columns = is_pair ? viewport.columns / 2 : viewport.columns;
  Lines lines =
      army_bars(recording.model, now, armies::Side::immune_system, columns, viewport.style);
  const Lines infection =
      army_bars(recording.model, now, armies::Side::infection, columns, viewport.style);
  if (is_pair) {
    lines = side_by_side(lines, infection, 0);
  } else {
    lines.insert(lines.end(), infection.begin(), infection.end());
  }
  const int hidden = std::max(0, static_cast<int>(lines.size()) - viewport.rows);
  const int down = std::clamp(controls.down, 0, hidden);
  return {.lines = Lines(lines.begin() + down, lines.end() - (hidden - down)),
          .is_cropped = hidden > 0,
          .down = down};
}

template <Battle Game>
std::string heading(const Recording<Game>& recording, const Controls& controls,
                    std::string_view caveat, Style style) {
  std::vector<std::string> parts = {
      style(Ink::strong,
            formatted("Round {} of {}", recording.rounds[controls.frame], recording.rounds.back())),
      controls.playing ? formatted("playing {}/s", controls.speed) : "paused",
      describe_advantage(recording), style(Ink::caution, describe_stride(recording.stride)),
      style(Ink::caution, caveat)};
  std::erase(parts, "");
  return joined(parts, "   ");
}

template <Battle Game>
std::string score(const Recording<Game>& recording, std::size_t frame, Style style) {
  if (frame + 1 == recording.frames.size()) {
    return style(Ink::strong, describe(recording.outcome)) +
           (recording.outcome.answer
                ? "; answer " + style(Ink::good, text_of(recording.outcome.answer))
                : "");
  }
  const auto of_side = [&](typename Game::Side side) {
    return formatted("{} {}", style(ink_of(side), name_of(side)),
                     counted(strength(recording.frames[frame], side), words<Game>.strength));
  };
  return joined(each_as_text(Game::sides, of_side), "   ");
}

std::string progress(std::size_t frame, std::size_t frames, int columns, Style style) {
  const int done =
      share_of(columns, static_cast<std::int64_t>(frame), static_cast<std::int64_t>(frames) - 1);
  return repeated("━", done) + style(Ink::faint, repeated("─", columns - done));
}

std::string help(const Controls& controls, const VisiblePart& visible, Style style) {
  if (!controls.typed.empty()) {
    return formatted("Go to round {}_   {}", controls.typed,
                     style(Ink::faint, "enter jumps, esc cancels"));
  }
  const auto key = [&](std::string_view name, std::string_view does) {
    return formatted("{} {}  ", style(Ink::strong, name), style(Ink::faint, does));
  };
  return key("q", "quit") + key("space", controls.playing ? "pause" : "play") + key("←→", "step") +
         key("+-", "speed") + key("0-9", "jump") +
         (visible.is_cropped ? key("↑↓<>", "scroll to the rest") : "");
}

}  // namespace

template <Battle Game>
Screenful screenful(const Recording<Game>& recording, Controls controls, std::string_view caveat,
                    Size size, Style style) {
  constexpr int roomy_height = 10;
  const auto columns = static_cast<int>(size.columns);
  const auto rows = static_cast<int>(size.rows);
  Lines lines = {heading(recording, controls, caveat, style)};
  if (rows >= roomy_height) {
    lines.push_back(score(recording, controls.frame, style));
    lines.push_back(progress(controls.frame, recording.frames.size(), columns, style));
  }
  const VisiblePart visible =
      visible_part(recording, controls,
                   {columns, std::max(1, rows - static_cast<int>(lines.size()) - 1), style});
  lines.insert(lines.end(), visible.lines.begin(), visible.lines.end());
  lines.resize(std::max(lines.size(), size.rows - 1));
  lines.push_back(help(controls, visible, style));
  controls.down = visible.down;
  controls.across = visible.across;
  return {lines, controls};
}

template Screenful screenful(const Recording<cave::Game>&, Controls, std::string_view, Size, Style);
template Screenful screenful(const Recording<armies::Game>&, Controls, std::string_view, Size,
                             Style);

}  // namespace skirmish::app
