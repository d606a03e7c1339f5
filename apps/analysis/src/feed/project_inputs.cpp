#include "feed/project_inputs.hpp"

#include <algorithm>
#include <utility>

namespace skirmish::app {
namespace {

using grammar::FoundPuzzle;

/// By the last word that has the number of just one of the two days.
std::optional<BattleKind> battle_hinted_by(const Project& project) {
  std::vector<std::string> words = {project.copy ? project.copy->folder_name : ""};
  words.insert(words.end(), project.command.begin(), project.command.end());
  std::optional<BattleKind> hint;
  for (const std::string& word : words) {
    const bool is_cave = mentions_number(word, "15");
    if (is_cave != mentions_number(word, "24")) {
      hint = is_cave ? BattleKind::cave : BattleKind::armies;
    }
  }
  return hint;
}

const ProjectFile& file_of(const FoundPuzzle& place, const Project& project) {
  return project.files[place.listings.front().file];
}

}  // namespace

ProjectInputs::ProjectInputs(const Project& project, const std::optional<GivenInput>& given) {
  std::vector<grammar::NamedText> texts;
  texts.reserve(project.files.size());
  for (const ProjectFile& file : project.files) {
    texts.push_back({file.path, file.is_binary() ? "" : file.text});
  }
  for (FoundPuzzle& found : grammar::find_puzzles(texts)) {
    const bool is_argument = found.is_bare && file_of(found, project).is_named;
    const bool is_given = given && found.puzzle == given->puzzle;
    (found.is_real_size || is_argument || is_given ? inputs : examples).push_back(std::move(found));
  }
}

ProjectInputs ProjectInputs::of(BattleKind battle) const {
  ProjectInputs result = *this;
  for (Places* places : {&result.inputs, &result.examples}) {
    std::erase_if(*places,
                  [&](const FoundPuzzle& each) { return grammar::kind_of(each.puzzle) != battle; });
  }
  return result;
}

std::vector<BattleKind> likely_battles(const Project& project, const ProjectInputs& found) {
  std::vector<BattleKind> battles;
  const auto add = [&](BattleKind battle) {
    if (std::ranges::count(battles, battle) == 0) {
      battles.push_back(battle);
    }
  };
  for (const FoundPuzzle& each : found.inputs) {
    if (file_of(each, project).is_named) {
      add(grammar::kind_of(each.puzzle));
    }
  }
  if (const auto hint = battle_hinted_by(project)) {
    add(*hint);
  }
  if (!battles.empty() && !found.of(battles.front()).inputs.empty()) {
    return battles;
  }
  for (const FoundPuzzle& each : found.inputs.empty() ? found.examples : found.inputs) {
    add(grammar::kind_of(each.puzzle));
  }
  return battles;
}

ProjectInputs::Places possible_inputs(const Project& project, const ProjectInputs& found) {
  ProjectInputs::Places places = found.inputs;
  std::ranges::stable_partition(places, &FoundPuzzle::is_bare);
  ProjectInputs::Places distinct;
  for (FoundPuzzle& each : places) {
    if (file_of(each, project).is_near &&
        std::ranges::count(distinct, each.puzzle, &FoundPuzzle::puzzle) == 0) {
      distinct.push_back(std::move(each));
    }
  }
  return distinct;
}

}  // namespace skirmish::app
