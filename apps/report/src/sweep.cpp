#include "report/sweep.hpp"

#include <algorithm>
#include <string>

#include "report/format.hpp"
#include "report/json_writing.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

template <Battle Game>
Text remark_on(const SweepRow<Game>& row, const Sweep<Game>& sweep) {
  if (row.advantage == sweep.least_win) {
    return {Ink::good, "<- least win"};
  }
  if (sweep.is_trap(row)) {
    return {Ink::bad, "<- fails above a win"};
  }
  return row.wins && sweep.least_win && row.advantage > *sweep.least_win ? "win" : "";
}

template <Battle Game>
doc::Table table_of_sweep(const Sweep<Game>& sweep) {
  doc::Table table = {"><>>>><",
                      {words<Game>.advantage, "winner", "rounds",
                       formatted("{}s", words<Game>.strength), "lost", "answer"}};
  for (auto row = sweep.rows.begin(); row != sweep.rows.end();) {
    const auto next = std::find_if(row + 1, sweep.rows.end(), [&](const SweepRow<Game>& other) {
      return other.outcome != row->outcome || other.losses != row->losses ||
             other.advantage == sweep.least_win;
    });
    const auto& outcome = row->outcome;
    table.rows.push_back({next - row > 1 ? formatted("{}-{}", row->advantage, (next - 1)->advantage)
                                         : std::to_string(row->advantage),
                          outcome.winner ? Text(ink_of(*outcome.winner), name_of(*outcome.winner))
                                         : Text(Ink::caution, "stalemate"),
                          std::to_string(outcome.rounds), std::to_string(outcome.remaining),
                          std::to_string(row->losses), text_of(outcome.answer),
                          remark_on(*row, sweep)});
    row = next;
  }
  return table;
}

}  // namespace

template <Battle Game>
Document document_of(const Sweep<Game>& sweep) {
  Document document;
  document.add(table_of_sweep(sweep));
  if (sweep.least_win) {
    document.paragraph(formatted("The {} is {}.", least_that_wins<Game>(), *sweep.least_win));
  } else if (!sweep.limit) {
    document.paragraph(capitalised(no_advantage_wins<Game>()) + ".");
  }
  const auto fails_above_a_win = [&](const SweepRow<Game>& row) { return sweep.is_trap(row); };
  if (std::ranges::any_of(sweep.rows, fails_above_a_win)) {
    document.paragraph(formatted("A higher {} can fail again, so a binary search may miss it.",
                                 words<Game>.advantage));
  }
  return document;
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

template Document document_of(const Sweep<cave::Game>&);
template std::string json_line_of(const std::string&, const Sweep<cave::Game>&);
template Document document_of(const Sweep<armies::Game>&);
template std::string json_line_of(const std::string&, const Sweep<armies::Game>&);

}  // namespace skirmish::app
