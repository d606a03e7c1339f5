// Prints a new data/probes/cave.txt or armies.txt. The lessons, which are not mined, stay.

#include <algorithm>
#include <cmath>
#include <iostream>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "locator/probes.hpp"
#include "locator/resizing.hpp"
#include "prediction.hpp"

namespace skirmish::app {
namespace {

constexpr int candidates_drawn = 700;
constexpr int draws_for_a_rare_deviation = 6000;
constexpr int times_exposed = 2;

/// The first part, from 1, whose answer a deviation changes; or 0.
using Exposure = std::vector<int>;

template <Battle Game>
class Mine {
 public:
  using Model = typename Game::Model;

  void dig() {
    for (int drawn = 0; drawn < candidates_drawn; ++drawn) {
      add(draw(drawn % 3 == 0 ? dice_.between(8, 12) : dice_.between(2, 6), Fitness::fit));
    }
    for (std::size_t habit = 0; habit < table_.size(); ++habit) {
      seek(habit);
    }
    for (const auto& list : {read_probes<Game>().lessons, suite(), reserve()}) {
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

  Model draw(int actors, Fitness needed) {
    for (;;) {
      if (Model model = random_probe(Game{}, actors, dice_); fitness_of(model) >= needed) {
        return model;
      }
    }
  }

  /// A battle that never ends shows nothing, unless that is the very mistake.
  [[nodiscard]] int part_changed(const Model& model, std::size_t habit) const {
    const auto least = Solver(model).part2().value();
    const Patience patience(model, least.advantage, {});
    for (const std::size_t part : {0U, 1U}) {
      const Number answer = predict(model, rules_with<Game>({habit}), part, patience.limits(part));
      if (answer != (part == 0 ? predict(model, {}, 0, {}) : least.answer)) {
        return answer || table_[habit].breaks == Rule::ending ? static_cast<int>(part) + 1 : 0;
      }
    }
    return 0;
  }

  void add(const Model& model) {
    Exposure exposure;
    for (std::size_t habit = 0; habit < table_.size(); ++habit) {
      exposure.push_back(part_changed(model, habit));
    }
    pool_.push_back({model, exposure});
  }

  /// Solvers of part 1 alone are common, so a deviation counts in part 2 only if it must.
  [[nodiscard]] int best_part(std::size_t habit) const {
    const auto in_part_1 =
        std::ranges::count(pool_, 1, [&](auto& each) { return each.exposure[habit]; });
    return in_part_1 > 0 ? 1 : 2;
  }

  void seek(std::size_t habit) {
    constexpr int wanted = 4;
    auto found = std::ranges::count(pool_, best_part(habit),
                                    [&](auto& each) { return each.exposure[habit]; });
    for (int drawn = 0; found < wanted && drawn < draws_for_a_rare_deviation; ++drawn) {
      const Model model = draw(dice_.between(2, 10), Fitness::pointed);
      const bool is_apt =
          fitness_of(model) == Fitness::fit || table_[habit].scope == MistakeScope::trials;
      if (is_apt && part_changed(model, habit) > 0) {
        add(smallest(model, habit));
        ++found;
      }
    }
    if (found < times_exposed) {
      std::cerr << "Exposed " << found << " times: " << table_[habit].does << '\n';
    }
  }

  [[nodiscard]] Model smallest(const Model& model, std::size_t habit) const {
    const int part = part_changed(model, habit);
    const Fitness needed = fitness_of(model);
    return shrunk(model, [&](const Model& edit) {
      return fitness_of(edit) >= needed && part_changed(edit, habit) == part;
    });
  }

  [[nodiscard]] double exposed_weight(const Candidate& candidate) const {
    double weight = 0;
    for (std::size_t habit = 0; habit < table_.size(); ++habit) {
      weight += candidate.exposure[habit] > 0 ? weight_of(table_[habit]) : 0;
    }
    return weight;
  }

  /// A greedy cover, in which the common deviations count for more and are exposed more often.
  [[nodiscard]] std::vector<Model> suite() const {
    std::vector<int> parts;
    std::vector<int> wanting;
    for (std::size_t habit = 0; habit < table_.size(); ++habit) {
      parts.push_back(best_part(habit));
      const bool is_common = table_[habit].solvers_seen > 1;
      wanting.push_back(times_exposed + (is_common ? 1 : 0));
    }
    std::vector<Candidate> left = pool_;
    const auto worth = [&](const Candidate& each) {
      double gain = 0;
      for (std::size_t habit = 0; habit < table_.size(); ++habit) {
        gain +=
            each.exposure[habit] == parts[habit] ? wanting[habit] * weight_of(table_[habit]) : 0;
      }
      return gain / std::pow(bulk_of(each.model), 0.15);
    };
    std::vector<Model> chosen;
    for (auto best = std::ranges::max_element(left, {}, worth); worth(*best) > 0;
         best = std::ranges::max_element(left, {}, worth)) {
      for (std::size_t habit = 0; habit < table_.size(); ++habit) {
        wanting[habit] -= best->exposure[habit] == parts[habit] && wanting[habit] > 0 ? 1 : 0;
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
    std::vector<Model> chosen;
    for (std::size_t habit = 0; habit < table_.size(); ++habit) {
      const int part = best_part(habit);
      int wanting = times_exposed + (table_[habit].name.empty() ? 0 : 1);
      for (auto each = plainest.begin(); each != plainest.end() && wanting > 0; ++each) {
        if (each->exposure[habit] == part) {
          const Model model = smallest(each->model, habit);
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
  Dice dice_{1};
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
