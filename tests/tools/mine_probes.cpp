// Prints a new data/probes/cave.txt or armies.txt: the present probes, and whatever more it takes
// to expose each deviation. A list that is empty, but for the plain one, is mined from nothing.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iostream>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "inputs/probes.hpp"
#include "inputs/resizing.hpp"
#include "search/catalogue.hpp"
#include "search/prediction.hpp"
#include "skirmish/internal/random_inputs.hpp"

namespace skirmish::app {
namespace {

constexpr int candidates_drawn = 700;
constexpr int draws_for_a_rare_deviation = 6000;
constexpr int times_exposed = 2;

/// The first part, from 1, whose answer a deviation changes; or 0.
using Exposure = std::vector<int>;

struct Between {
  std::int64_t least = 0;
  std::int64_t most = INT64_MAX;

  [[nodiscard]] bool holds(std::int64_t number) const { return least <= number && number <= most; }
};

/// What a real-sized probe must be like.
struct Extreme {
  int actors = 0;
  Between part_1_rounds = {};
  Between part_2_rounds = {};
  Between advantage = {};
  std::int64_t most_rounds = 0;  ///< Of all the battles that a solver fights.
};

/// Of 50 real caves, the longest battle has 149 rounds, and the highest power is 40.
std::vector<Extreme> extremes_of(cave::Game /*game*/) {
  return {{.actors = 6, .advantage = {41, 50}, .most_rounds = 1500},
          {.actors = 7, .part_1_rounds = {151, 199}, .most_rounds = 900},
          {.actors = 30, .advantage = {4, 20}, .most_rounds = 900}};
}

/// Of 47 real armies, the longest battles have 3,379 and 7,684 rounds, and the highest boost is
/// 215.
std::vector<Extreme> extremes_of(armies::Game /*game*/) {
  return {{.actors = 4, .advantage = {51, 69}, .most_rounds = 2000},
          {.actors = 4, .advantage = {216, 249}, .most_rounds = 5000},
          {.actors = 4,
           .part_1_rounds = {3400, 3999},
           .part_2_rounds = {2100, 2900},
           .advantage = {1, 3},
           .most_rounds = 12000},
          {.actors = 4, .part_2_rounds = {7700, 7999}, .advantage = {1, 3}, .most_rounds = 16000}};
}

/// The sides start apart, as they do in real caves. A crowd has little room, so that a slow solver
/// is soon done; a few units meet in a narrow passage, where they fight one after another.
std::optional<cave::Model> extreme_candidate(cave::Game /*game*/, int actors, Random& random) {
  constexpr int crowd = 30;
  const int elves = random.between(std::max(1, actors / 5), actors / 2);
  const auto model = random_cave({.width = 13,
                                  .height = actors == crowd ? 13 : random.between(3, 5),
                                  .elves = elves,
                                  .goblins = actors - elves},
                                 random);
  return model ? std::optional(cropped(*model)) : std::nullopt;
}

/// Tougher groups make a battle longer, and a larger infection needs a higher boost.
std::optional<armies::Model> extreme_candidate(armies::Game game, int actors, Random& random) {
  armies::Model model = random_probe(game, actors, random);
  const bool is_long = random.percent(50);
  for (const armies::Side side : armies::Game::sides) {
    for (armies::Group& group : model.army(side)) {
      group.hit_points *= is_long ? random.between(100, 400) : 1;
      group.units *= is_long || side == armies::Side::infection ? random.between(5, 15) : 1;
    }
  }
  return model;
}

template <class Model>
bool is_as_extreme(const Model& model, const Extreme& wanted) {
  using Game = typename Model::Game;
  constexpr std::int64_t highest_advantage = 250;
  Solver solver(model, {.last_advantage = std::min(wanted.advantage.most, highest_advantage)});
  const auto first = solver.part1();
  if (first.winner != Game::sides.back() || !wanted.part_1_rounds.holds(first.rounds)) {
    return false;
  }
  const auto least = solver.part2();
  if (!least || !wanted.advantage.holds(least->advantage) ||
      !wanted.part_2_rounds.holds(least->outcome.rounds)) {
    return false;
  }
  std::int64_t rounds = 0;
  for (std::int64_t advantage = Game::least_advantage; advantage <= least->advantage; ++advantage) {
    const auto trial = solver.part1(with_advantage(RulesOf<Model>{}, advantage));
    if (!trial.winner) {
      return false;
    }
    rounds += trial.rounds;
  }
  return rounds <= wanted.most_rounds;
}

template <Battle Game>
class Mine {
 public:
  using Model = typename Game::Model;

  void dig() {
    for (const auto* list : {&present_.suite, &present_.reserve}) {
      std::ranges::for_each(*list, [&](const Model& model) { add(model); });
    }
    for (int drawn = 0; present_.suite.empty() && drawn < candidates_drawn; ++drawn) {
      add(draw(drawn % 3 == 0 ? random_.between(8, 12) : random_.between(2, 6),
               Suitability::suitable));
    }
    for (std::size_t mistake = 0; mistake < table_.size(); ++mistake) {
      seek(mistake);
    }
    for (const auto& list : {present_.plain, suite(), reserve(), real_sized()}) {
      for (const Model& model : list) {
        std::cout << text_of_probe(model) << end_of_probe;
      }
      std::cout << end_of_list;
      std::cerr << list.size() << " probes\n";
    }
  }

 private:
  struct Candidate {
    Model model;
    Exposure exposure;
  };

  [[nodiscard]] int times_exposed_in(const std::vector<Model>& list, std::size_t mistake) const {
    const int part = best_part(mistake);
    return static_cast<int>(std::ranges::count_if(pool_, [&](const Candidate& each) {
      return each.exposure[mistake] == part && std::ranges::count(list, each.model) > 0;
    }));
  }

  std::vector<Model> real_sized() {
    std::vector<Model> chosen = present_.real_sized;
    const std::vector<Extreme> extremes = extremes_of(Game{});
    while (chosen.size() < extremes.size()) {
      const Extreme& wanted = extremes[chosen.size()];
      const auto model = extreme_candidate(Game{}, wanted.actors, random_);
      if (model && is_as_extreme(*model, wanted)) {
        chosen.push_back(*model);
        std::cerr << "Found real-sized probe " << chosen.size() << '\n';
      }
    }
    return chosen;
  }

  Model draw(int actors, Suitability needed) {
    for (;;) {
      if (Model model = random_probe(Game{}, actors, random_); suitability_of(model) >= needed) {
        return model;
      }
    }
  }

  /// A battle that never ends shows nothing, unless that is the very mistake.
  [[nodiscard]] int part_changed(const Model& model, std::size_t mistake) const {
    const auto least = Solver(model).part2().value();
    const HangLimits hang_limits(model, least.advantage, {});
    for (const std::size_t part : {0U, 1U}) {
      const Number answer =
          predict(model, catalogue_.rules_with({{mistake}}), part, hang_limits.limits(part));
      if (answer != (part == 0 ? predict(model, {}, 0, {}) : least.answer)) {
        return answer || table_[mistake].breaks == Rule::ending ? static_cast<int>(part) + 1 : 0;
      }
    }
    return 0;
  }

  void add(const Model& model) {
    Exposure exposure;
    for (std::size_t mistake = 0; mistake < table_.size(); ++mistake) {
      exposure.push_back(part_changed(model, mistake));
    }
    pool_.push_back({model, exposure});
  }

  /// Solvers of part 1 alone are common, so a deviation counts in part 2 only if it must.
  [[nodiscard]] int best_part(std::size_t mistake) const {
    const auto in_part_1 =
        std::ranges::count(pool_, 1, [&](auto& each) { return each.exposure[mistake]; });
    return in_part_1 > 0 ? 1 : 2;
  }

  void seek(std::size_t mistake) {
    const int wanted = present_.suite.empty() ? 2 * times_exposed : times_exposed;
    auto found = std::ranges::count(pool_, best_part(mistake),
                                    [&](auto& each) { return each.exposure[mistake]; });
    for (int drawn = 0; found < wanted && drawn < draws_for_a_rare_deviation; ++drawn) {
      const Model model = draw(random_.between(2, 10), Suitability::special);
      const bool is_apt = suitability_of(model) == Suitability::suitable ||
                          table_[mistake].scope == MistakeScope::trials;
      if (is_apt && part_changed(model, mistake) > 0) {
        add(smallest(model, mistake));
        ++found;
      }
    }
    if (found < times_exposed) {
      std::cerr << "Exposed " << found << " times: " << table_[mistake].does << '\n';
    }
  }

  [[nodiscard]] Model smallest(const Model& model, std::size_t mistake) const {
    const int part = part_changed(model, mistake);
    const Suitability needed = suitability_of(model);
    return shrunk(model, [&](const Model& edit) {
      return suitability_of(edit) >= needed && part_changed(edit, mistake) == part;
    });
  }

  [[nodiscard]] double exposed_weight(const Candidate& candidate) const {
    double weight = 0;
    for (std::size_t mistake = 0; mistake < table_.size(); ++mistake) {
      weight += candidate.exposure[mistake] > 0 ? weight_of(table_[mistake]) : 0;
    }
    return weight;
  }

  /// A greedy cover, in which the common deviations count for more and are exposed more often.
  [[nodiscard]] std::vector<Model> suite() const {
    std::vector<int> parts;
    std::vector<int> wanting;
    for (std::size_t mistake = 0; mistake < table_.size(); ++mistake) {
      parts.push_back(best_part(mistake));
      const bool is_common = table_[mistake].solvers_seen > 1;
      wanting.push_back(std::max(
          0, times_exposed + (is_common ? 1 : 0) - times_exposed_in(present_.suite, mistake)));
    }
    std::vector<Candidate> left = pool_;
    std::erase_if(left, [&](const Candidate& each) {
      return std::ranges::count(present_.suite, each.model) > 0;
    });
    const auto worth = [&](const Candidate& each) {
      double gain = 0;
      for (std::size_t mistake = 0; mistake < table_.size(); ++mistake) {
        gain += each.exposure[mistake] == parts[mistake]
                    ? wanting[mistake] * weight_of(table_[mistake])
                    : 0;
      }
      return gain / std::pow(bulk_of(each.model), 0.15);
    };
    std::vector<Model> chosen = present_.suite;
    for (auto best = std::ranges::max_element(left, {}, worth); worth(*best) > 0;
         best = std::ranges::max_element(left, {}, worth)) {
      for (std::size_t mistake = 0; mistake < table_.size(); ++mistake) {
        wanting[mistake] -=
            best->exposure[mistake] == parts[mistake] && wanting[mistake] > 0 ? 1 : 0;
      }
      chosen.push_back(best->model);
      left.erase(best);
    }
    return chosen;
  }

  /// For each deviation, the inputs that show it with the least else going on.
  [[nodiscard]] std::vector<Model> reserve() const {
    std::vector<Candidate> plainest = pool_;
    std::ranges::stable_sort(plainest, {}, [&](const Candidate& each) {
      return bulk_of(each.model) + exposed_weight(each);
    });
    const std::vector<Model> taken = suite();
    std::vector<Model> chosen = present_.reserve;
    std::erase_if(chosen, [&](const Model& model) { return std::ranges::count(taken, model) > 0; });
    for (std::size_t mistake = 0; mistake < table_.size(); ++mistake) {
      const int part = best_part(mistake);
      int wanting = times_exposed + (table_[mistake].name.empty() ? 0 : 1) -
                    times_exposed_in(present_.reserve, mistake);
      for (auto each = plainest.begin(); each != plainest.end() && wanting > 0; ++each) {
        if (each->exposure[mistake] == part) {
          const Model model = smallest(each->model, mistake);
          const bool is_new =
              std::ranges::count(chosen, model) + std::ranges::count(taken, model) == 0;
          chosen.insert(chosen.end(), is_new ? 1 : 0, model);
          --wanting;
        }
      }
    }
    return chosen;
  }

  std::span<const Mistake<typename Game::Rules>> table_ = Game::deviations();
  ProbeSet<Game> present_ = read_probes<Game>();
  GameCatalogue<Game> catalogue_;
  Random random_{1};
  std::vector<Candidate> pool_;
};

}  // namespace
}  // namespace skirmish::app

int main(int count, char** arguments) {
  const std::string_view battle = count == 2 ? arguments[1] : "";
  if (battle == "cave") {
    skirmish::app::Mine<skirmish::cave::Game>().dig();
  } else if (battle == "armies") {
    skirmish::app::Mine<skirmish::armies::Game>().dig();
  } else {
    std::cerr << "usage: mine_probes cave|armies\n";
    return 2;
  }
}
