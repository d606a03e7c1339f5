#include "replay/page.hpp"

#include <array>
#include <span>
#include <utility>

#include "page/packing.hpp"
#include "page/shell.hpp"
#include "replay/gauges.hpp"
#include "report/format.hpp"
#include "report/json_writing.hpp"
#include "report/words.hpp"

namespace skirmish::app::page {
namespace {

/// For the events of all battles. With the shell, the sweep and thinned battles, a page stays under
/// 1 MB.
constexpr std::size_t most_event_bytes = 750'000;
constexpr std::int64_t most_rounds = 30'000;

/// Numbers that can pass 2^53 travel as text.
Json as_text(std::optional<std::int64_t> number) {
  return number ? Json(std::to_string(*number)) : Json();
}

/// Every round with its reasons, if that fits in `bytes_left`, which then shrinks.
template <Battle Game>
std::optional<Json> pack_events(const Showing<Game>& battle, std::size_t& bytes_left) {
  const Reel<Game>& reel = battle.reel;
  if (!has_room_for_reasons(reel.model) || reel.rounds.back() - reel.rounds.front() > most_rounds) {
    return std::nullopt;
  }
  Pool pool;
  Json rounds = Json::array();
  std::size_t bytes = 0;
  try {
    for (const Round<Game>& round : battle.rounds) {
      rounds.push_back(pack_round(round, reel.model, pool));
      bytes += json_text(rounds.back()).size() + 1;
      if (bytes + pool.bytes() > bytes_left) {
        return std::nullopt;
      }
    }
  } catch (const LimitReached&) {
    return std::nullopt;
  }
  bytes_left -= bytes + pool.bytes();
  return Json{{"pool", pool.values()}, {"rounds", rounds}};
}

template <Battle Game>
Json pack_battle(const Showing<Game>& battle, std::size_t& bytes_left, Lines& notes) {
  constexpr std::array keys = {"custom", "1", "2"};
  const Reel<Game>& reel = battle.reel;
  const std::string label = battle.part == 0 ? "Custom" : formatted("Part {}", battle.part);
  const std::optional<Json> events = pack_events(battle, bytes_left);
  if (!events) {
    notes.push_back(formatted("{} is {}; 'skirmish explain' shows any round in full", label,
                              reel.stride > 1 ? thinning(reel.stride) + ", without its turns"
                                              : "thinned to its rounds, without their turns"));
  }
  // The events give every state but the first.
  const std::size_t frames = events ? 1 : reel.frames.size();
  return {{"key", keys.at(static_cast<std::size_t>(battle.part))},
          {"label", label},
          {"setting", setting_of(reel)},
          {"verdict", describe(reel.outcome)},
          {"answer", as_text(reel.outcome.answer)},
          {"lastCounts", reel.frames.back().rounds == reel.rounds.back()},
          {"numbers", array_of(std::span(reel.rounds).first(frames), std::identity{})},
          {"states", array_of(std::span(reel.frames).first(frames),
                              [&](const auto& state) { return pack_state(state, reel.model); })},
          {"field", pack_field(reel.model)},
          {"events", events}};
}

template <Battle Game>
Json pack_sweep(const Sweep<Game>& result) {
  const Json rows = array_of(result.rows, [&](const SweepRow<Game>& row) {
    const auto& winner = row.outcome.winner;
    return Json::array({as_text(row.advantage), winner ? static_cast<int>(*winner) : -1,
                        row.outcome.remaining, row.outcome.rounds, row.wins, result.is_trap(row)});
  });
  return Json::object(
      {{"least", as_text(result.least_win)}, {"limit", result.limit}, {"rows", rows}});
}

template <Battle Game>
Json pack_words() {
  const Words& its = words<Game>;
  return Json::object({{"advantage", its.advantage},
                       {"strength", its.strength},
                       {"goal", its.goal},
                       {"sides", Json::array({its.sides[0], its.sides[1]})}});
}

/// Without a '<', no text in the data can end its script element.
std::string embedded(const Json& data) {
  const std::string_view html = shell();
  const std::size_t place = html.find(data_placeholder);
  std::string result(html.substr(0, place));
  for (const char& byte : json_text(data)) {
    result += byte == '<' ? "\\u003c" : std::string_view(&byte, 1);
  }
  return result.append(html.substr(place + data_placeholder.size()));
}

}  // namespace

template <Battle Game>
Page make_page(const Programme<Game>& programme, std::string_view title, std::string_view caveat) {
  Lines notes = each_as_text(programme.omissions, [](const auto& omission) {
    return formatted("{} is left out: {}", omission.what,
                     omission.limit.value_or(no_advantage_wins<Game>()));
  });
  std::size_t bytes_left = most_event_bytes;
  const Json battles = array_of(programme.battles, [&](const Showing<Game>& battle) {
    return pack_battle(battle, bytes_left, notes);
  });
  const Json data =
      Json::object({{"game", words<Game>.battle},
                    {"title", title},
                    {"caveat", caveat},
                    {"words", pack_words<Game>()},
                    {"battles", battles},
                    {"sweep", programme.sweep ? pack_sweep(*programme.sweep) : Json()},
                    {"notes", array_of(notes, capitalised)}});
  return {embedded(data), std::move(notes)};
}

template Page make_page(const Programme<cave::Game>&, std::string_view, std::string_view);
template Page make_page(const Programme<armies::Game>&, std::string_view, std::string_view);

}  // namespace skirmish::app::page
