#include "report/feed.hpp"

#include <algorithm>
#include <array>

#include "attempt.hpp"
#include "report/format.hpp"
#include "report/json_writing.hpp"
#include "skirmish/internal/text.hpp"

namespace skirmish::app {
namespace {

constexpr std::size_t most_paths_listed = 4;

/// In the order of Obstacle::Kind.
constexpr auto obstacle_keys =
    std::to_array<std::string_view>({"compiled_in", "own_answer", "fails_on_tests", "fails_anyway",
                                     "never_ends", "prints_nothing", "ignores_input"});

std::string place_text(const FileLine& place) {
  const std::string path = grammar::printable(place.path);
  return place.line == 0 ? path : formatted("{}:{}", path, place.line);
}

std::string list_of_places(const std::vector<FileLine>& places) {
  return listed(each_as_text(places, place_text), "and", most_paths_listed);
}

std::string list_of_paths(const std::vector<std::string>& paths) {
  return listed(each_as_text(paths, grammar::printable), "and", most_paths_listed);
}

bool takes_a_path(const FeedReport& report) {
  return std::ranges::any_of(
      report.command, [](const std::string& word) { return word.find("{}") != std::string::npos; });
}

/// A function of the Python package, or a program in the page.
bool is_in_memory(const Feed& feed) { return !feed.is_in_copy && !feed.is_in_place; }

std::string input_sentence(const Feed& feed) {
  const std::string_view battle =
      feed.battle == BattleKind::cave ? "cave (day 15)" : "armies (day 24)";
  if (!feed.real_input.empty()) {
    return formatted("Your input is the {} in {}.", battle, list_of_places(feed.real_input));
  }
  if (!feed.possible_inputs.empty()) {
    return formatted("There are inputs for the {} in {}. Say with --input which is yours.", battle,
                     list_of_places(feed.possible_inputs));
  }
  return formatted("No input of yours was found for the {}.", battle);
}

std::string direct_route(const FeedReport& report) {
  if (report.input_name) {
    return "in the file " + grammar::printable(*report.input_name);
  }
  if (is_in_memory(report.feed)) {
    return "as its input";
  }
  return takes_a_path(report) ? "as a path in place of {}" : "on standard input";
}

std::string route_sentences(const FeedReport& report) {
  const Feed& feed = report.feed;
  std::string route = direct_route(report);
  if (!feed.swapped.empty()) {
    const std::string places = feed.swapped == feed.real_input
                                   ? "in that place"
                                   : "in place of the puzzle in " + list_of_places(feed.swapped);
    route = feed.obstacle ? formatted("{} and {}", places, route) : places;
  }
  std::string text = "The solver was given each test " + route;
  if (feed.is_in_place) {
    return text +
           ". It does not work in a copy of the project, so it was run in place, where it stands.";
  }
  text += feed.is_in_copy ? ", in a private copy of the project." : ".";
  if (!feed.saved_answers.empty()) {
    text += formatted(" The copy lacked {}, from which it takes an earlier answer.",
                      list_of_paths(feed.saved_answers));
  }
  return text;
}

std::string left_out_sentence(const Feed& feed) {
  const bool may_matter = feed.obstacle || feed.is_in_place || feed.real_input.empty();
  return feed.left_out.empty() || !may_matter
             ? ""
             : formatted(" To keep the copy small, all or part of {} was left out.",
                         list_of_paths(feed.left_out));
}

std::string reason_for(const Obstacle& obstacle) {
  const Run& run = obstacle.attempt.run;
  switch (obstacle.kind) {
    using enum Obstacle::Kind;
    case compiled_in:
      return formatted("Your input is compiled into {}.", place_text(obstacle.place));
    case own_answer:
      return formatted("It crashes on the tests, since {} asserts your own answer.",
                       place_text(obstacle.place));
    case fails_on_tests:
      return formatted("It crashes on the tests ({}), though not as it stands.", run.how);
    case fails_anyway:
      return formatted("It crashes ({}), even with none of its files changed.", run.how);
    case never_ends:
      return run.end == Run::End::flooded
                 ? "It prints endless output."
                 : formatted("It hangs (timed out after {:.1f} s).", run.time.count());
    case prints_nothing:
      return "It prints nothing.";
    case ignores_input:
      break;
  }
  return "What it prints does not change with the input.";
}

std::string remedy_for(const Feed& feed) {
  const bool has_options = !is_in_memory(feed);
  const std::string elsewhere =
      has_options ? " If it opens a file outside the project, name that with --input." : "";
  switch (feed.obstacle->kind) {
    using enum Obstacle::Kind;
    case compiled_in:
      return "Give the command that builds it and then runs it, such as 'make run' or 'cargo run'.";
    case own_answer:
      return "Take that assertion out, or let it print the answer instead.";
    case fails_on_tests:
      return "Take out what it assumes of your own input, such as its size or its answer.";
    case fails_anyway:
      return has_options ? "Mend that first. If it opens a file that is not there, put your input "
                           "there or give --input-name; if it takes a path, put {} in the command."
                         : "Mend that first.";
    case never_ends:
      return "The tests are small, so it may be fighting a battle of its own: let it read the "
             "puzzle's text. If it is only slow, raise the timeout." +
             elsewhere;
    case prints_nothing:
      return "It may have no entry point: add a line that calls the solver on your input and "
             "prints the answer, or give the command that does so.";
    case ignores_input:
      break;
  }
  return "If your input is retyped as code or compiled in, let the solver read the puzzle's own "
         "text from a file or from standard input." +
         elsewhere;
}

std::string render_obstacle(const Feed& feed, bool hides_truth, Style style) {
  const Obstacle& obstacle = *feed.obstacle;
  const Run& run = obstacle.attempt.run;
  std::string text =
      paragraph(formatted("{} The solver's output was not seen to follow its input. {}",
                          style(Ink::caution, "No verdict."), reason_for(obstacle)));
  if (run.end != Run::End::finished && obstacle.place.path.empty()) {
    text += "\nThe first test was:\n\n" + block(lines_of(obstacle.attempt.input));
  }
  // A solver that ignores the test prints the answer to its own input, and an assertion quotes it.
  const bool may_show_truth = run.end != Run::End::crashed || !obstacle.place.path.empty();
  if (!hides_truth || !may_show_truth) {
    text += render_printed(run);
  }
  return text + '\n' + paragraph(remedy_for(feed));
}

Json json_of_place(const FileLine& place) {
  return {{"file", place.path}, {"line", place.line == 0 ? Json() : Json(place.line)}};
}

}  // namespace

std::string render(const FeedReport& report, bool hides_truth, Style style) {
  const Feed& feed = report.feed;
  // Whoever hands over a function, or pastes a program, knows how it gets its input.
  const bool is_obvious = is_in_memory(feed) && feed.swapped.empty();
  std::string text;
  if (!is_obvious) {
    text =
        paragraph(input_sentence(feed) + ' ' + route_sentences(report) + left_out_sentence(feed)) +
        '\n';
  }
  return feed.obstacle ? text + render_obstacle(feed, hides_truth, style) : text;
}

std::string with_feed(const std::string& line, const FeedReport& report) {
  const Feed& feed = report.feed;
  Json json = Json::parse(line);
  json["feed"] = {{"proved", !feed.obstacle},
                  {"battle", feed.battle == BattleKind::cave ? "cave" : "armies"},
                  {"input", array_of(feed.real_input, json_of_place)},
                  {"swapped", array_of(feed.swapped, json_of_place)},
                  {"in_place", feed.is_in_place},
                  {"left_out", feed.left_out},
                  {"obstacle", nullptr}};
  if (const auto& obstacle = feed.obstacle) {
    json["feed"]["obstacle"] = {
        {"kind", obstacle_keys.at(static_cast<std::size_t>(obstacle->kind))},
        {"message", reason_for(*obstacle)},
        {"suggestion", remedy_for(feed)}};
  }
  return json_line(json);
}

}  // namespace skirmish::app
