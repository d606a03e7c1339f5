#include "replay/page.hpp"

#include <algorithm>
#include <utility>

#include "page/packing.hpp"
#include "page/shell.hpp"
#include "replay/reel.hpp"
#include "report/format.hpp"
#include "report/json_writing.hpp"
#include "report/words.hpp"
#include "skirmish/internal/sweep.hpp"

namespace skirmish::app::page {
namespace {

/// For the events of all battles. With the shell, the sweep and thinned battles, a page stays under
/// 1 MB.
constexpr std::size_t most_event_bytes = 750'000;
constexpr std::int64_t most_rounds = 30'000;
constexpr Room thinned_room = {.frames = 500, .actors = 5'000};

using Notes = std::vector<std::string>;

template <Battle Game>
struct Entry {
  std::string_view key;
  std::string_view label;
  typename Game::Rules rules;
};

cave::Rules without_advantage(cave::Rules rules) {
  rules.elf_power.reset();
  return rules;
}

armies::Rules without_advantage(armies::Rules rules) { return with_advantage(rules, 0); }

/// Numbers that can pass 2^53 travel as text.
Json as_text(std::optional<std::int64_t> number) {
  return number ? Json(std::to_string(*number)) : Json();
}

/// The page works without its extras, so a limit in one of them only earns a note.
template <class Work>
void unless_too_hard(std::string_view what, Notes& notes, const Work& work) {
  try {
    work();
  } catch (const LimitReached& limit) {
    notes.push_back(formatted("{} is left out: {}", what, limit.what()));
  }
}

template <Battle Game>
std::vector<Entry<Game>> entries_for(const Scenario<Game>& chosen, Notes& notes) {
  const auto plain = without_advantage(chosen.rules);
  std::vector<Entry<Game>> entries = {{"1", "Part 1", plain}};
  unless_too_hard("part 2", notes, [&] {
    if (const auto trial = chosen.solver().part2(plain)) {
      entries.push_back({"2", "Part 2", with_advantage(plain, trial->advantage)});
    } else {
      notes.push_back(formatted("part 2 is left out: {}", no_advantage_wins<Game>()));
    }
  });
  if (std::ranges::find(entries, chosen.rules, &Entry<Game>::rules) == entries.end()) {
    entries.push_back({"custom", "Custom", chosen.rules});
  }
  // The chosen battle opens the page, and has the first claim on its room.
  std::iter_swap(entries.begin(), std::ranges::find(entries, chosen.rules, &Entry<Game>::rules));
  return entries;
}

/// Every round with its reasons, if that fits in `room`, which then shrinks.
template <Battle Game>
std::optional<Json> pack_events(const Reel<Game>& reel, std::size_t& room) {
  const Scenario<Game>& battle = reel.scenario;
  if (!has_room_for_reasons(battle.model) ||
      reel.rounds.back() - reel.rounds.front() > most_rounds) {
    return std::nullopt;
  }
  Pool pool;
  Json rounds = Json::array();
  Budget budget = battle.budget();
  std::size_t round_bytes = 0;
  const auto size = [&] { return round_bytes + pool.bytes(); };
  for (auto state = reel.frames.front(); !state.ending;) {
    Round<Game> round = play_round(state, battle.rules, Detail::reasons, budget);
    rounds.push_back(pack_round(round, battle.model, pool));
    round_bytes += json_text(rounds.back()).size() + 1;
    if (size() > room) {
      return std::nullopt;
    }
    state = std::move(round.after);
  }
  room -= size();
  return Json::object({{"pool", pool.values()}, {"rounds", rounds}});
}

template <Battle Game>
Json pack_battle(const Entry<Game>& entry, const Scenario<Game>& battle, std::size_t& room,
                 Notes& notes) {
  Reel<Game> reel = reel_of(battle, thinned_room);
  const std::optional<Json> events = pack_events(reel, room);
  const bool last_counts = reel.frames.back().rounds == reel.rounds.back();
  if (events) {
    reel.frames.resize(1);
    reel.rounds.resize(1);
  } else {
    notes.push_back(formatted("{} is {}; 'skirmish explain' shows any round in full", entry.label,
                              reel.stride > 1 ? thinning(reel.stride) + ", without its turns"
                                              : "thinned to its rounds, without their turns"));
  }
  return Json::object(
      {{"key", entry.key},
       {"label", entry.label},
       {"setting", reel.setting},
       {"advantage", as_text(advantage_of(battle.rules))},
       {"verdict", reel.verdict},
       {"answer", as_text(reel.answer)},
       {"lastCounts", last_counts},
       {"numbers", array_of(reel.rounds, [](std::int64_t round) { return round; })},
       {"states",
        array_of(reel.frames, [&](const auto& state) { return pack_state(state, battle.model); })},
       {"events", events}});
}

template <Battle Game>
Json pack_sweep(const Sweep<Game>& result) {
  const Json rows = array_of(result.rows, [&](const SweepRow<Game>& row) {
    const auto& winner = row.outcome.winner;
    return Json::array({as_text(row.advantage), winner ? static_cast<int>(*winner) : -1,
                        row.outcome.remaining, row.outcome.rounds, row.wins, result.is_trap(row)});
  });
  return Json::object({{"least", as_text(result.least_win)}, {"rows", rows}});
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
Page make_page(const Scenario<Game>& chosen, std::string_view title, std::string_view caveat) {
  Notes notes;
  Json battles = Json::array();
  std::size_t room = most_event_bytes;
  const std::vector<Entry<Game>> entries = entries_for(chosen, notes);
  battles.push_back(pack_battle(entries.front(), chosen, room, notes));
  for (const Entry<Game>& entry : std::span(entries).subspan(1)) {
    unless_too_hard(entry.label, notes, [&] {
      battles.push_back(pack_battle(entry, chosen.under(entry.rules), room, notes));
    });
  }
  Json swept;
  unless_too_hard("the sweep", notes, [&] {
    swept = pack_sweep(sweep(chosen.under(without_advantage(chosen.rules))));
  });
  const Json data = Json::object({{"game", words<Game>.battle},
                                  {"title", title},
                                  {"caveat", caveat},
                                  {"words", pack_words<Game>()},
                                  {"field", pack_field(chosen)},
                                  {"battles", battles},
                                  {"sweep", swept},
                                  {"notes", array_of(notes, capitalised)}});
  return {embedded(data), std::move(notes)};
}

template Page make_page(const Scenario<cave::Game>&, std::string_view, std::string_view);
template Page make_page(const Scenario<armies::Game>&, std::string_view, std::string_view);

}  // namespace skirmish::app::page
