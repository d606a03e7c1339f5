#include "report/feed.hpp"

#include <algorithm>

#include "attempt.hpp"
#include "report/json_writing.hpp"

namespace skirmish::app {
namespace {

constexpr std::size_t most_paths_listed = 4;
constexpr std::ptrdiff_t most_paths_in_json = 20;

struct ObstacleWording {
  std::string_view key;
  std::string_view cause;  ///< {0} is its place, and {1} what the solver does.
  std::string_view fix;
  std::vector<NextStep> steps = {};
};

ObstacleWording wording_of(Obstacle::Kind kind) {
  switch (kind) {
    using enum Obstacle::Kind;
    case compiled_in:
      return {
          "compiled_in", "Your input is compiled into {0}.",
          "Give the command that builds it and then runs it, such as 'make run' or 'cargo run'."};
    case own_answer:
      return {"own_answer", "It crashes on the tests, since {0} asserts your own answer.",
              "Take that assertion out, or let it print the answer instead."};
    case fails_on_tests:
      return {"fails_on_tests", "It {1} on the tests, but not on your own input.",
              "Take out what it assumes of your own input, such as its size or its answer."};
    case fails_anyway:
      return {"fails_anyway",
              "It {1}, even with none of its files changed.",
              "Mend that first. If it opens a file that is not there, put your input there.",
              {{Action::name_input_file}, {Action::pass_path}}};
    case never_ends:
      return {"never_ends",
              "It {1}.",
              "The tests are small, so it may be fighting a battle of its own: let it read the "
              "puzzle's text. Or it may only be slow.",
              {{Action::raise_timeout}, {Action::name_input}}};
    case prints_nothing:
      return {"prints_nothing", "It prints nothing.",
              "It may have no entry point: add a line that calls the solver on your input and "
              "prints the answer, or give the command that does so."};
    case ignores_input:
      break;
  }
  return {"ignores_input",
          "What it prints does not change with the input.",
          "If your input is retyped as code or compiled in, let the solver read the puzzle's own "
          "text from a file or from standard input.",
          {{Action::name_input}}};
}

std::string place_text(const FileLine& place) {
  return place.line == 0 ? place.path : formatted("{}:{}", place.path, place.line);
}

std::string list_of_places(const std::vector<FileLine>& places) {
  return listed(each_as_text(places, place_text), "and", most_paths_listed);
}

std::string list_of_paths(const std::vector<std::string>& paths) {
  return listed(paths, "and", most_paths_listed);
}

bool takes_a_path(const FeedReport& report) {
  return std::ranges::any_of(
      report.command, [](const std::string& word) { return word.find("{}") != std::string::npos; });
}

/// A function of the Python package, or a program in the page.
bool is_in_memory(const Feed& feed) { return !feed.is_in_copy && !feed.is_in_place; }

/// Whoever hands over a function, or pastes a program, knows how it gets its input.
bool is_obvious(const Feed& feed) { return is_in_memory(feed) && feed.swapped.empty(); }

const Words& words_for(const Feed& feed) {
  return feed.battle == BattleKind::cave ? words<cave::Game> : words<armies::Game>;
}

std::string direct_route(const FeedReport& report) {
  if (report.input_name) {
    return "in the file " + *report.input_name;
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
                                   ? "in place of your input"
                                   : "in place of the puzzle in " + list_of_places(feed.swapped);
    route = feed.obstacle ? formatted("{} and {}", places, route) : places;
  }
  std::string text = "Your solver was given each test " + route;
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

std::string cause_of(const Obstacle& obstacle) {
  return formatted(fmt::runtime(wording_of(obstacle.kind).cause), place_text(obstacle.place),
                   symptom_of(obstacle.attempt));
}

/// Each needs a command and its files.
std::vector<NextStep> steps_for(const Feed& feed) {
  return is_in_memory(feed) ? std::vector<NextStep>() : wording_of(feed.obstacle->kind).steps;
}

Json json_of_place(const FileLine& place) {
  return {{"file", place.path}, {"line", place.line == 0 ? Json() : Json(place.line)}};
}

}  // namespace

std::string where_the_input_is(const Feed& feed) {
  const std::string_view battle = words_for(feed).title;
  if (is_obvious(feed)) {
    return "";
  }
  if (!feed.real_input.empty()) {
    return formatted("Your input is {} in {}.", battle, list_of_places(feed.real_input));
  }
  if (!feed.possible_inputs.empty()) {
    return formatted("There are inputs for {} in {}, and none was taken for your own.", battle,
                     list_of_places(feed.possible_inputs));
  }
  return formatted("No input of yours was found for {}.", battle);
}

std::string how_it_was_fed(const FeedReport& report) {
  return is_obvious(report.feed) ? "" : route_sentences(report) + left_out_sentence(report.feed);
}

Document document_of_obstacle(const FeedReport& report) {
  const Obstacle& obstacle = report.feed.obstacle.value();
  const Run& run = obstacle.attempt.run;
  const bool has_known_place = !obstacle.place.path.empty();

  Document document;
  document.verdict(
      phrase("{}: your solver did not answer the test inputs.", Text(Ink::caution, "No verdict")));
  document.paragraph(where_the_input_is(report.feed));
  document.paragraph(how_it_was_fed(report));
  if (run.end != Run::End::finished && !has_known_place) {
    document.paragraph("This was the first test:");
    document.add(doc::Input{obstacle.attempt.input});
  }
  // A solver that ignores the test prints the answer to its own input, and an assertion quotes it.
  document.add_spoiler_if(run.end != Run::End::crashed || has_known_place, printed_by(run));
  document.fact("The cause", cause_of(obstacle));
  document.fix(wording_of(obstacle.kind).fix);
  for (const NextStep& step : steps_for(report.feed)) {
    document.add(step);
  }
  document.next_step(Action::quiz, words_for(report.feed).battle);
  return document;
}

Json json_of_feed(const Feed& feed) {
  Json json = {{"proved", !feed.obstacle},
               {"battle", words_for(feed).battle},
               {"input", array_of(feed.real_input, json_of_place)},
               {"swapped", array_of(feed.swapped, json_of_place)},
               {"in_place", feed.is_in_place},
               {"left_out", std::vector(feed.left_out.begin(),
                                        feed.left_out.begin() + std::min(std::ssize(feed.left_out),
                                                                         most_paths_in_json))},
               {"left_out_count", feed.left_out.size()},
               {"obstacle", nullptr}};
  if (const auto& obstacle = feed.obstacle) {
    const ObstacleWording wording = wording_of(obstacle->kind);
    const std::string steps = instructions_for(steps_for(feed));
    json["obstacle"] = {
        {"kind", wording.key},
        {"message", cause_of(*obstacle)},
        {"suggestion", formatted("{}{}{}", wording.fix, steps.empty() ? "" : " ", steps)}};
  }
  return json;
}

}  // namespace skirmish::app
