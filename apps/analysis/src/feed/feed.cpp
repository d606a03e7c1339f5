#include "skirmish/internal/feed.hpp"

#include <algorithm>
#include <utility>

#include "feed/feeder.hpp"
#include "feed/large_numbers.hpp"
#include "feed/obstacles.hpp"
#include "feed/project_inputs.hpp"
#include "inputs/probes.hpp"

namespace skirmish::app {
namespace {

using Places = ProjectInputs::Places;

constexpr std::size_t most_inputs_tried_alone = 3;
constexpr std::size_t most_examples_tried_alone = 8;
constexpr std::size_t most_places_told_apart = 12;
constexpr std::size_t inputs_for_a_later_try = 3;

std::string plain_input_for(BattleKind battle) {
  return battle == BattleKind::cave ? text_of_probe(read_probes<cave::Game>().plain.front())
                                    : text_of_probe(read_probes<armies::Game>().plain.front());
}

/// Tries one way after another to feed a solver the inputs of one battle.
class FeedSearch {
 public:
  FeedSearch(const Project& project, const FeedOptions& options, BattleKind battle,
             const ProjectInputs& found, RunQueue& queue)
      : project_(&project),
        options_(&options),
        battle_(battle),
        found_(found.of(battle)),
        possible_(possible_inputs(project, found_)),
        queue_(&queue) {
    if (options.input) {
      // Text that was pasted has lost the style of its file.
      style_ = project.copy ? style_of(options.input->text) : std::nullopt;
    } else if (possible_.size() == 1) {
      style_ = style_of(project.files[possible_.front().listings.front().file].text);
    }
  }

  /// A wrong guess at the battle would cost the time of a real input, unless the `rivals` are made
  /// small.
  bool try_in_copy(const Places& rivals) {
    Feeder everywhere = {project_, found_.inputs, style_};
    for (const grammar::FoundPuzzle& rival : rivals) {
      std::ranges::move(
          grammar::replacements_for(rival, plain_input_for(grammar::kind_of(rival.puzzle))),
          std::back_inserter(everywhere.constant_replacements));
    }
    const bool is_proved = prove(everywhere);
    const auto succeeds = [&](const Feeder& feeder) {
      return queue_->time_left() > Seconds(0) && prove(feeder, inputs_for_a_later_try);
    };
    return is_proved || std::ranges::any_of(later_tries(), succeeds);
  }

  /// Only if the copy seems to be at fault, and the user's files seem safe.
  bool try_in_place() {
    if (!project_->copy) {
      return false;
    }
    const auto& left_out = project_->copy->left_out;
    const Run& run = as_it_stands_ ? *as_it_stands_ : on_test_.run;
    const bool has_no_result =
        run.end == Run::End::crashed || (!left_out.empty() && large_numbers_in(run.output).empty());
    const bool misses_something = std::ranges::any_of(left_out, [&](const std::string& path) {
      return run.errors.find(path.substr(path.rfind('/') + 1)) != std::string::npos;
    });
    return has_no_result && (misses_something || !project_->copy->was_written_to()) &&
           prove({.project = project_, .style = given_style(), .is_in_place = true});
  }

  /// After a try that has succeeded.
  FedSolver success() {
    const std::optional<grammar::FoundPuzzle> read = place_that_is_read();
    FedSolver result = outline(read);
    if (read) {
      result.feed.swapped = lines_of(*read, *project_);
    } else if (!feeder_.places.empty()) {
      feeder_ = {.project = project_, .style = feeder_.style};
      queue_->use(feeder_.launcher());
    }
    for (const std::size_t file : feeder_.removed_files) {
      result.feed.saved_answers.push_back(project_->files[file].path);
    }
    result.feed.is_in_place = feeder_.is_in_place;
    result.feed.is_in_copy = project_->copy && !feeder_.is_in_place;
    result.proof = proof_;
    return result;
  }

  [[nodiscard]] FedSolver failure() const {
    FedSolver result = outline(std::nullopt);
    for (const grammar::FoundPuzzle& place : found_.inputs) {
      std::ranges::move(lines_of(place, *project_), std::back_inserter(result.feed.swapped));
    }
    result.feed.is_in_copy = project_->copy.has_value();
    result.feed.obstacle = obstacle_from(symptoms());
    result.proof.first = on_test_;
    return result;
  }

 private:
  [[nodiscard]] bool is_first_try() const { return on_test_.input.empty(); }
  /// An input that was only found may not be this solver's, and its style may be the wrong one.
  [[nodiscard]] std::optional<InputStyle> given_style() const {
    return options_->input ? style_ : std::nullopt;
  }
  [[nodiscard]] Symptoms symptoms() const { return {project_, &found_, on_test_, as_it_stands_}; }

  bool prove(Feeder feeder, std::size_t most_inputs = ProofOptions().most_inputs) {
    feeder_ = std::move(feeder);
    ProofOptions options = options_->proof;
    options.real_size |=
        std::ranges::any_of(feeder_.places, &grammar::FoundPuzzle::is_split_by_count);
    options.varies_end = !feeder_.style && (is_first_try() || feeder_.places.empty());
    options.most_inputs = most_inputs;
    queue_->use(feeder_.launcher());
    proof_ = battle_ == BattleKind::cave ? prove_feed<cave::Game>(*queue_, options)
                                         : prove_feed<armies::Game>(*queue_, options);
    if (is_first_try()) {
      on_test_ = proof_.first;
    }
    const bool is_in_doubt = proof_.always_crashed || !proof_.holds();
    if (is_in_doubt && on_test_.run.end == Run::End::crashed && !as_it_stands_) {
      run_as_it_stands();
    }
    // A solver may print its answer, and only then assert that it is its owner's.
    return proof_.holds() && !(proof_.always_crashed && own_answer_asserted(symptoms()));
  }

  void run_as_it_stands() {
    const std::string& input = style_ ? style_->text : on_test_.input;
    const auto start = [&] { return project_->start({input}, options_->proof.run_limit); };
    as_it_stands_ = queue_->run_alone(start, "running it with nothing swapped");
  }

  [[nodiscard]] bool crashes_whatever_is_swapped() const {
    return as_it_stands_ && as_it_stands_->end == Run::End::crashed &&
           as_it_stands_->errors == on_test_.run.errors;
  }

  /// For a solver that keeps its answers, that also checks some input against known answers, or
  /// that has been left reading an example.
  [[nodiscard]] std::vector<Feeder> later_tries() const {
    std::vector<Feeder> tries;
    const auto add_each_alone = [&](const Places& places, std::size_t most) {
      for (const auto& place : std::span(places).first(std::min(places.size(), most))) {
        tries.push_back({project_, {place}, style_});
      }
    };
    if (auto files = saved_answers(*project_, on_test_.run); !files.empty()) {
      tries.push_back({project_, found_.inputs, style_, {}, std::move(files)});
    }
    if (!found_.inputs.empty()) {
      tries.push_back({project_, {}, given_style()});
    }
    if (crashes_whatever_is_swapped()) {
      return tries;
    }
    if (found_.inputs.size() > 1 || !feeder_.constant_replacements.empty()) {
      add_each_alone(found_.inputs, most_inputs_tried_alone);
    }
    if (!found_.examples.empty()) {
      Places all = found_.inputs;
      all.insert(all.end(), found_.examples.begin(), found_.examples.end());
      tries.push_back({project_, std::move(all), style_});
    }
    if (found_.examples.size() > 1) {
      add_each_alone(found_.examples, most_examples_tried_alone);
    }
    return tries;
  }

  bool follows_input_at(std::size_t place) {
    const auto start = [&] {
      return feeder_.start_with_input_at(place, proof_.marked_input, proof_.other_input,
                                         options_->proof.run_limit);
    };
    return proof_.is_marked(queue_->run_alone(start, "seeing where it reads its input"));
  }

  /// Nothing if the solver reads `Delivery::input`. If no one place decides the output, the
  /// nearest.
  std::optional<grammar::FoundPuzzle> place_that_is_read() {
    const Places& places = feeder_.places;
    if (places.empty() || follows_input_at(places.size())) {
      return std::nullopt;
    }
    for (std::size_t index = 0; index < std::min(places.size(), most_places_told_apart); ++index) {
      if (places.size() == 1 || follows_input_at(index)) {
        return places[index];
      }
    }
    is_place_guessed_ = true;
    return places.front();
  }

  /// With the user's own input: the one that was given, or else the one that the solver reads,
  /// unless that is an example beside a real one.
  [[nodiscard]] FedSolver outline(const std::optional<grammar::FoundPuzzle>& read) const {
    FedSolver result = {.feed = {.battle = battle_}, .proof = {}, .real_input = {}};
    if (project_->copy) {
      result.feed.left_out = project_->copy->left_out;
    }
    const auto take = [&](const grammar::FoundPuzzle& place) {
      result.feed.real_input = lines_of(place, *project_);
      result.real_input = place.puzzle;
    };
    if (options_->input) {
      result.feed.real_input = {{options_->input->path}};
      result.real_input = options_->input->puzzle;
    } else if (read && !is_place_guessed_ && (read->is_real_size || possible_.empty())) {
      take(*read);
    } else if (possible_.size() == 1) {
      take(possible_.front());
    } else {
      for (const grammar::FoundPuzzle& place : possible_) {
        result.feed.possible_inputs.push_back(lines_of(place, *project_).front());
      }
    }
    return result;
  }

  const Project* project_;
  const FeedOptions* options_;
  BattleKind battle_;
  ProjectInputs found_;
  Places possible_;
  RunQueue* queue_;
  std::optional<InputStyle> style_;

  Feeder feeder_;  ///< Of the last try.
  FeedProof proof_;
  Attempt on_test_;  ///< From the first try.
  std::optional<Run> as_it_stands_;
  bool is_place_guessed_ = false;
};

}  // namespace

std::optional<FedSolver> feed_solver(const Project& project, const FeedOptions& options,
                                     RunQueue& queue) {
  const ProjectInputs found(project, options.input);
  const std::vector<BattleKind> battles =
      options.battle ? std::vector{*options.battle} : likely_battles(project, found);
  std::vector<FeedSearch> searches;
  for (const BattleKind battle : battles) {
    const BattleKind other = battle == BattleKind::cave ? BattleKind::armies : BattleKind::cave;
    FeedSearch& search = searches.emplace_back(project, options, battle, found, queue);
    if (search.try_in_copy(battles.size() > 1 ? found.of(other).inputs : Places())) {
      return search.success();
    }
  }
  for (FeedSearch& search : searches) {
    if (search.try_in_place()) {
      return search.success();
    }
  }
  return searches.empty() ? std::nullopt : std::optional(searches.front().failure());
}

}  // namespace skirmish::app
