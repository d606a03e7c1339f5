#include "report/sweep.hpp"

#include <algorithm>
#include <string>

#include "report/format.hpp"
#include "report/json_writing.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

template <Battle Game>
std::string remark_on(const SweepRow<Game>& row, const Sweep<Game>& sweep, Style style) {
  if (row.advantage == sweep.least_win) {
    return style(Ink::good, "<- least win");
  }
  if (sweep.is_trap(row)) {
    return style(Ink::bad, "<- fails above a win");
  }
  return row.wins && sweep.least_win && row.advantage > *sweep.least_win ? "win" : "";
}

}  // namespace

template <Battle Game>
std::string render(const Sweep<Game>& sweep, Style style) {
  const Words& its = words<Game>;
  std::vector<Lines> rows = {{std::string(its.advantage), "winner", "rounds",
                              formatted("{}s", its.strength), "lost", "answer"}};
  for (auto row = sweep.rows.begin(); row != sweep.rows.end();) {
    const auto next = std::find_if(row + 1, sweep.rows.end(), [&](const SweepRow<Game>& other) {
      return other.outcome != row->outcome || other.losses != row->losses ||
             other.advantage == sweep.least_win;
    });
    const auto& outcome = row->outcome;
    rows.push_back({next - row > 1 ? formatted("{}-{}", row->advantage, (next - 1)->advantage)
                                   : std::to_string(row->advantage),
                    outcome.winner ? style(ink_of(*outcome.winner), name_of(*outcome.winner))
                                   : style(Ink::caution, "stalemate"),
                    std::to_string(outcome.rounds), std::to_string(outcome.remaining),
                    std::to_string(row->losses), text_of(outcome.answer),
                    remark_on(*row, sweep, style)});
    row = next;
  }
  std::string text = block(table(rows, "><>>>><")) + "\n";
  if (sweep.least_win) {
    text += formatted("The least {} that {} is {}.\n", its.advantage, its.goal, *sweep.least_win);
  } else if (!sweep.limit) {
    text += capitalised(no_advantage_wins<Game>()) + ".\n";
  }
  if (std::ranges::any_of(sweep.rows,
                          [&](const SweepRow<Game>& row) { return sweep.is_trap(row); })) {
    text += formatted("A higher {} can fail again, so bisection may miss it.\n", its.advantage);
  }
  return text;
}

template <Battle Game>
std::string json_line_of(const std::string& file, const Sweep<Game>& sweep) {
  const auto row_json = [&](const SweepRow<Game>& row) {
    Json json = {{words<Game>.advantage_key, row.advantage}, {"answer", row.outcome.answer}};
    add_outcome(json, row.outcome);
    json.update(
        {{"losses", row.losses}, {"wins", row.wins}, {"fails_above_a_win", sweep.is_trap(row)}});
    return json;
  };
  return json_line({{"file", file},
                    {"battle", words<Game>.battle},
                    {"least", sweep.least_win},
                    {"rows", array_of(sweep.rows, row_json)}});
}

template std::string render(const Sweep<cave::Game>&, Style);
template std::string json_line_of(const std::string&, const Sweep<cave::Game>&);
template std::string render(const Sweep<armies::Game>&, Style);
template std::string json_line_of(const std::string&, const Sweep<armies::Game>&);

}  // namespace skirmish::app
