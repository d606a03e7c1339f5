#include <algorithm>
#include <cstdlib>

#include "gif/encoder.hpp"
#include "replay/gif.hpp"
#include "report/format.hpp"
#include "report/words.hpp"

namespace skirmish::app::gif {
namespace {

constexpr int margin = 16;
constexpr int usual_width = 512;
constexpr int header_height = 92;
constexpr int footer_height = 56;
constexpr int row_height = 28;
constexpr int most_rows = 20;
constexpr int gap_between_armies = 112;

template <class Side>
Colour bright(Side side) {
  return side == Side{} ? Colour::ally : Colour::foe;
}

template <class Side>
Colour dim(Side side) {
  return side == Side{} ? Colour::ally_dim : Colour::foe_dim;
}

/// A disc for the first side and a diamond for the second, lit from below for so many rows.
template <class Side>
void draw_token(Canvas& canvas, Point corner, int size, Side side, int lit) {
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      const int dx = std::abs((2 * x) + 1 - size);
      const int dy = std::abs((2 * y) + 1 - size);
      const bool is_in_disc = 4 * ((dx * dx) + (dy * dy)) <= 3 * size * size;
      const bool is_in_diamond = dx + dy <= size;
      if (side == Side{} ? is_in_disc : is_in_diamond) {
        canvas.fill({corner.x + x, corner.y + y, 1, 1}, size - y <= lit ? bright(side) : dim(side));
      }
    }
  }
}

int square_size(const cave::Map& map) {
  constexpr int largest = 48;
  return std::clamp(usual_width / std::max(map.width, map.height), 1, largest);
}

Point battle_size(const cave::Model& model) {
  const int size = square_size(model.map);
  return {std::max(usual_width, model.map.width * size), model.map.height * size};
}

Point battle_size(const armies::Model& model) {
  const auto groups =
      static_cast<int>(std::max(model.immune_system.size(), model.infection.size()));
  return {usual_width, std::min(groups, most_rows + 1) * row_height};
}

void draw_battle(Canvas& canvas, const Recording<cave::Game>& recording, std::size_t frame) {
  const cave::Map& map = recording.model.map;
  const int size = square_size(map);
  const int left = (canvas.width() - (map.width * size)) / 2;
  const auto corner = [&](cave::Position at) {
    return Point{left + (at.x * size), header_height + (at.y * size)};
  };
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) {
      const Point at = corner({x, y});
      canvas.fill({at.x, at.y, size, size}, map.is_wall({x, y}) ? Colour::wall : Colour::floor);
    }
  }
  const int full = std::ranges::max(recording.model.units, {}, &cave::Unit::hit_points).hit_points;
  for (const cave::Unit& unit : recording.frames[frame].units) {
    draw_token(canvas, corner(unit.position), size, unit.side,
               share_of(size, unit.hit_points, full));
  }
  const bool is_at_an_end = frame == 0 || frame + 1 == recording.frames.size();
  if (is_at_an_end || recording.stride > 1) {
    return;
  }
  const int spark = size / 4;
  for (const cave::Turn& turn : recording.events[frame - 1]) {
    if (turn.blow) {
      const Point from = corner(turn.to);
      const Point to = corner(turn.blow->victim.position);
      canvas.fill(
          {(from.x + to.x + size - spark) / 2, (from.y + to.y + size - spark) / 2, spark, spark},
          Colour::gold);
    }
  }
}

/// Where a row meets the gap between the armies.
Point inner_end(const Canvas& canvas, armies::Side side, int row) {
  const int offset = side == armies::Side::immune_system ? -gap_between_armies : gap_between_armies;
  return {(canvas.width() + offset) / 2, header_height + (row * row_height) + (row_height / 2)};
}

void draw_army(Canvas& canvas, const armies::Model& first, const armies::Model& now,
               armies::Side side) {
  const std::int64_t largest = largest_group(first);
  const int label_width = text_width(std::to_string(largest), 2) + 10;
  const int longest = ((usual_width - gap_between_armies) / 2) - label_width;
  const std::vector<std::int64_t> units = units_by_group(first, now, side);
  // `inset` is the distance from the gap, so that the two armies mirror each other.
  const auto box = [&](int row, int inset, int width) {
    const Point end = inner_end(canvas, side, row);
    return Box{side == armies::Side::immune_system ? end.x - inset - width : end.x + inset,
               end.y - 7, width, 14};
  };
  const auto label = [&](int row, const std::string& text, Colour colour) {
    const Box at = box(row, 0, text_width(text, 2));
    canvas.write({at.x, at.y}, text, 2, colour);
  };
  for (int row = 0; const armies::Group& group : first.army(side)) {
    if (row == most_rows) {
      label(row, formatted("+{} more", units.size() - most_rows), Colour::faint);
      break;
    }
    const std::int64_t left = units[static_cast<std::size_t>(row)];
    canvas.fill(box(row, label_width, share_of(longest, group.units, largest)),
                left > 0 ? dim(side) : Colour::floor);
    canvas.fill(box(row, label_width, share_of(longest, left, largest)), bright(side));
    label(row++, std::to_string(left), left > 0 ? Colour::text : Colour::wall);
  }
}

void draw_attack(Canvas& canvas, const armies::Model& first, const armies::Attack& attack) {
  const auto row_of = [&](armies::GroupId group) {
    const std::vector<armies::Group>& army = first.army(group.side);
    return static_cast<int>(std::ranges::find(army, group.number, &armies::Group::number) -
                            army.begin());
  };
  if (std::max(row_of(attack.attacker), row_of(attack.defender)) >= most_rows) {
    return;
  }
  const armies::Side side = attack.attacker.side;
  const int way = side == armies::Side::immune_system ? 1 : -1;
  const Point from = inner_end(canvas, side, row_of(attack.attacker));
  const Point to = inner_end(canvas, attack.defender.side, row_of(attack.defender));
  const Point tip = {to.x - (6 * way), to.y - (4 * way)};
  const Colour colour = attack.kills > 0 ? bright(side) : dim(side);
  canvas.line({from.x + (6 * way), from.y - (4 * way)}, {tip.x - (10 * way), tip.y}, colour);
  canvas.line({tip.x - (10 * way), tip.y}, tip, colour);
  for (int back = 1; back <= 3; ++back) {
    canvas.fill({tip.x - (back * way), tip.y - back, 1, (2 * back) + 1}, colour);
  }
}

void draw_battle(Canvas& canvas, const Recording<armies::Game>& recording, std::size_t frame) {
  const armies::Model now = model_of(recording.frames[frame]);
  for (const armies::Side side : armies::Game::sides) {
    draw_army(canvas, recording.model, now, side);
  }
  for (const armies::Event& event : recording.events[frame]) {
    if (const auto* attack = std::get_if<armies::Attack>(&event)) {
      draw_attack(canvas, recording.model, *attack);
    }
  }
}

int scale_to_fit(std::string_view text, int width, int scale) {
  return std::clamp(width / std::max(1, text_width(text, 1)), 1, scale);
}

template <Battle Game>
void draw_header(Canvas& canvas, const Recording<Game>& recording, std::size_t frame,
                 std::string_view caveat) {
  const int right = canvas.width() - margin;
  const int half = (canvas.width() / 2) - margin;
  const std::string setting = describe_advantage(recording);
  // A last round that is cut short does not count, and the answer rests on those that do.
  const std::string round = formatted("Round {}", recording.frames[frame].rounds);
  canvas.write({margin, margin}, round, scale_to_fit(round, half, 3), Colour::text);
  canvas.write({right - text_width(setting, scale_to_fit(setting, half, 2)), margin}, setting,
               scale_to_fit(setting, half, 2), Colour::faint);
  canvas.write({right - text_width(caveat, 1), margin + 20}, caveat, 1, Colour::gold);
  for (const auto side : Game::sides) {
    const bool is_left = side == Game::sides.front();
    const std::int64_t now = strength(recording.frames[frame], side);
    const std::string text = formatted("{} {}", name_of(side), now);
    const int scale = scale_to_fit(text, half - 20, 2);
    draw_token(canvas, {is_left ? margin : right - 14, 52}, 14, side, 14);
    canvas.write({is_left ? margin + 20 : right - 20 - text_width(text, scale), 52}, text, scale,
                 bright(side));
    const int length = share_of(half - 4, now, strength(recording.frames.front(), side));
    canvas.fill({is_left ? margin : right - half + 4, 73, half - 4, 5}, Colour::wall);
    canvas.fill({is_left ? margin : right - length, 73, length, 5}, bright(side));
  }
}

template <Battle Game>
void draw_footer(Canvas& canvas, const Recording<Game>& recording, std::size_t frame) {
  const int top = canvas.height() - footer_height;
  const int width = canvas.width() - (2 * margin);
  const auto centred = [&](int y, const std::string& text, int largest, Colour colour) {
    const int scale = scale_to_fit(text, width, largest);
    canvas.write({(canvas.width() - text_width(text, scale)) / 2, top + y}, text, scale, colour);
  };
  centred(40, describe_stride(recording.stride), 1, Colour::faint);
  if (frame + 1 < recording.frames.size()) {
    canvas.fill({margin, top + 22, width, 3}, Colour::wall);
    canvas.fill(
        {margin, top + 22,
         share_of(width, static_cast<std::int64_t>(frame), std::ssize(recording.frames) - 1), 3},
        Colour::faint);
    return;
  }
  const auto winner = recording.outcome.winner;
  centred(16,
          winner ? formatted("{} {}: {}", name_of(*winner), words<Game>.wins,
                             text_of(recording.outcome.answer))
                 : "No winner",
          2, Colour::gold);
}

int centiseconds_for(std::size_t frame, std::size_t frames) {
  constexpr int opening = 100;
  constexpr int closing = 400;
  constexpr int whole_battle = 1200;
  if (frame + 1 == frames) {
    return closing;
  }
  return frame == 0 ? opening : std::clamp(whole_battle / static_cast<int>(frames), 6, 40);
}

}  // namespace

template <Battle Game>
std::string animation(const Recording<Game>& recording, std::string_view caveat) {
  const Point battle = battle_size(recording.model);
  return encode(recording.frames.size(), [&](std::size_t frame) {
    Picture picture = {Canvas(battle.x + (2 * margin), header_height + battle.y + footer_height),
                       centiseconds_for(frame, recording.frames.size())};
    draw_header(picture.canvas, recording, frame, caveat);
    draw_battle(picture.canvas, recording, frame);
    draw_footer(picture.canvas, recording, frame);
    return picture;
  });
}

template std::string animation(const Recording<cave::Game>&, std::string_view);
template std::string animation(const Recording<armies::Game>&, std::string_view);

}  // namespace skirmish::app::gif
