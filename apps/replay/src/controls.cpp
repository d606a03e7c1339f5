#include "replay/controls.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace skirmish::app {
namespace {

constexpr int least_opening_speed = 8;
constexpr int greatest_speed = 1024;
constexpr int most_ticks_a_second = 32;
constexpr std::size_t usual_seconds = 30;
constexpr std::size_t most_digits = 18;
constexpr int scroll_step = 2;

Controls paused_at(Controls controls, std::ptrdiff_t frame, std::ptrdiff_t frames) {
  controls.frame = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(frame, 0, frames - 1));
  controls.playing = false;
  return controls;
}

Controls after_moving(Controls controls, std::string_view key, std::ptrdiff_t frames) {
  const std::ptrdiff_t tenth = std::max<std::ptrdiff_t>(1, frames / 10);
  const std::initializer_list<std::pair<std::string_view, std::ptrdiff_t>> leaps = {
      {"left", -1},         {"right", 1},      {"page up", -tenth},
      {"page down", tenth}, {"home", -frames}, {"end", frames}};
  for (const auto& [name, leap] : leaps) {
    if (key == name) {
      return paused_at(controls, static_cast<std::ptrdiff_t>(controls.frame) + leap, frames);
    }
  }
  if (key == "up" || key == "down") {
    controls.down += key == "up" ? -scroll_step : scroll_step;
  } else if (key == "<" || key == ">") {
    controls.across += key == "<" ? -scroll_step : scroll_step;
  }
  return controls;
}

}  // namespace

int speed_for(std::size_t frames) {
  return static_cast<int>(std::clamp<std::size_t>(std::bit_ceil(frames / usual_seconds),
                                                  least_opening_speed, greatest_speed));
}

Controls after_key(Controls controls, std::string_view key, std::span<const std::int64_t> rounds) {
  if (key.empty()) {
    return controls;
  }
  const std::string typed = std::exchange(controls.typed, {});
  if (key.front() >= '0' && key.front() <= '9') {
    controls.typed = (typed + key.front()).substr(0, most_digits);
    controls.playing = false;
  } else if (key == "backspace" && !typed.empty()) {
    controls.typed = typed.substr(0, typed.size() - 1);
  } else if (key == "enter" && !typed.empty()) {
    return paused_at(controls, std::ranges::lower_bound(rounds, std::stoll(typed)) - rounds.begin(),
                     std::ssize(rounds));
  } else if (key == "q" || key == "Q" || (key == "escape" && typed.empty())) {
    controls.quit = true;
  } else if (key == " ") {
    controls.playing = !controls.playing;
    controls.frame = controls.playing && controls.frame + 1 == rounds.size() ? 0 : controls.frame;
  } else if (key == "+" || key == "=") {
    controls.speed = std::min(greatest_speed, controls.speed * 2);
  } else if (key == "-") {
    controls.speed = std::max(1, controls.speed / 2);
  }
  return after_moving(controls, key, std::ssize(rounds));
}

std::chrono::milliseconds tick_length(const Controls& controls) {
  return std::chrono::milliseconds(std::chrono::seconds(1)) /
         std::min(controls.speed, most_ticks_a_second);
}

Controls after_tick(Controls controls, std::size_t frames) {
  const auto leap = static_cast<std::size_t>(std::max(1, controls.speed / most_ticks_a_second));
  controls.frame = std::min(controls.frame + leap, frames - 1);
  controls.playing = controls.frame + 1 < frames;
  return controls;
}

}  // namespace skirmish::app
