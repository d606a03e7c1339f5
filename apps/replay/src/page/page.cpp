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
constexpr std::size_t most_stretch_bytes = 50'000'000;
constexpr std::int64_t most_rounds = 30'000;

/// Numbers that can pass 2^53 travel as text.
Json as_text(std::optional<std::int64_t> number) {
  return number ? Json(std::to_string(*number)) : Json();
}

template <Battle Game>
Trace<Game> with_reasons(const Scenario<Game>& battle, std::optional<std::int64_t> from = {},
                         std::optional<std::int64_t> to = {}) {
  return trace(battle.model, {battle.rules, from, to, Detail::reasons, battle.options});
}

/// Every round with its reasons, if that fits in `bytes_left`, which then shrinks.
template <Battle Game>
std::optional<Json> pack_events(const Trace<Game>& battle, const typename Game::Model& first,
                                std::size_t& bytes_left) {
  if (!has_room_for_reasons(first)) {
    return std::nullopt;
  }
  Pool pool;
  Json rounds = Json::array();
  std::size_t bytes = 0;
  try {
    for (const Round<Game>& round : battle) {
      rounds.push_back(pack_round(round, first, pool));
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
Json pack_battle(const PageBattle<Game>& battle, std::size_t& bytes_left, Lines& thinned) {
  constexpr std::array keys = {"custom", "1", "2"};
  const Recording<Game>& recording = battle.recording;
  const std::string label = battle.part == 0 ? "Custom" : formatted("Part {}", battle.part);
  const std::optional<Json> events =
      recording.rounds.back() - recording.rounds.front() > most_rounds
          ? std::nullopt
          : pack_events(with_reasons(battle.scenario), recording.model, bytes_left);
  if (!events) {
    thinned.push_back(formatted("{} is {}; 'skirmish explain' shows any round in full", label,
                                recording.stride > 1
                                    ? describe_stride(recording.stride) + ", without its turns"
                                    : "thinned to its rounds, without their turns"));
  }
  // The events give every state but the first.
  const std::size_t frames = events ? 1 : recording.frames.size();
  return {{"key", keys.at(static_cast<std::size_t>(battle.part))},
          {"label", label},
          {"advantage", as_text(recording.advantage)},
          {"setting", describe_advantage(recording)},
          {"verdict", describe(recording.outcome)},
          {"answer", as_text(recording.outcome.answer)},
          {"lastRound", recording.rounds.back()},
          {"lastCounts", recording.frames.back().rounds == recording.rounds.back()},
          {"numbers", array_of(std::span(recording.rounds).first(frames), std::identity{})},
          {"states", pack_states(std::span(recording.frames).first(frames), battle.scenario)},
          {"field", pack_field(recording.model)},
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

}  // namespace

template <Battle Game>
ReplayData replay_data_of(const PageContent<Game>& content, std::string_view title,
                          std::string_view caveat) {
  const Lines omissions = each_as_text(content.omissions, [](const auto& omission) {
    return formatted("{} is left out: {}", omission.what,
                     omission.limit.value_or(no_advantage_wins<Game>()));
  });
  Lines thinned;
  std::size_t bytes_left = most_event_bytes;
  const Json battles = array_of(content.battles, [&](const PageBattle<Game>& battle) {
    return pack_battle(battle, bytes_left, thinned);
  });
  const Json data = Json::object({{"game", words<Game>.battle},
                                  {"title", title},
                                  {"caveat", caveat},
                                  {"words", pack_words<Game>()},
                                  {"battles", battles},
                                  {"sweep", content.sweep ? pack_sweep(*content.sweep) : Json()},
                                  {"omissions", array_of(omissions, capitalised)},
                                  {"thinned", array_of(thinned, capitalised)}});
  Lines notes = omissions;
  notes.insert(notes.end(), thinned.begin(), thinned.end());
  return {json_text(data), std::move(notes)};
}

template <Battle Game>
std::string stretch_of(const Scenario<Game>& battle, std::int64_t from, std::int64_t to) {
  const auto first = model_of(start(battle.model, battle.rules));
  const Trace<Game> rounds = with_reasons(battle, from, to);
  std::size_t bytes_left = most_stretch_bytes;
  const std::optional<Json> events = pack_events(rounds, first, bytes_left);
  const auto& opening = rounds.opening().before;
  return json_text(events ? Json{{"game", words<Game>.battle},
                                 {"words", pack_words<Game>()},
                                 {"numbers", Json::array({opening.rounds})},
                                 {"states", pack_states(std::span(&opening, 1), battle)},
                                 {"field", pack_field(first)},
                                 {"events", events}}
                          : Json());
}

std::string html_of(const ReplayData& data) {
  const std::string_view html = shell();
  const std::size_t place = html.find(data_placeholder);
  std::string result(html.substr(0, place));
  // Without a '<', no text in the data can end its script element.
  for (const char& byte : data.json) {
    result += byte == '<' ? "\\u003c" : std::string_view(&byte, 1);
  }
  return result.append(html.substr(place + data_placeholder.size()));
}

template ReplayData replay_data_of(const PageContent<cave::Game>&, std::string_view,
                                   std::string_view);
template ReplayData replay_data_of(const PageContent<armies::Game>&, std::string_view,
                                   std::string_view);
template std::string stretch_of(const Scenario<cave::Game>&, std::int64_t, std::int64_t);
template std::string stretch_of(const Scenario<armies::Game>&, std::int64_t, std::int64_t);

}  // namespace skirmish::app::page
