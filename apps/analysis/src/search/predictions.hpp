#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "search/predictor.hpp"

namespace skirmish::app {

/// Keeps a game's probes, and fights them under whatever rules are asked about.
template <Battle Game>
class Predictions final : public Predictor {
 public:
  using Model = typename Game::Model;
  using Rules = typename Game::Rules;

  /// Returns the probe's number. An input that is there already keeps its own.
  std::size_t add(Model model);
  [[nodiscard]] const Model& model(std::size_t probe) const { return probes_[probe].model; }
  [[nodiscard]] SolverOptions limits(std::size_t probe, std::size_t part);

  /// Adds a setting that the solver is known to have.
  MistakeId add(const Mistake<Rules>& setting) {
    return catalogue_.add(setting, weight_of(setting));
  }
  [[nodiscard]] const Mistake<Rules>& mistake(MistakeId id) const { return catalogue_.mistake(id); }

  /// From now on the true answer to this part is that of the battle at this advantage.
  void fix_advantage(std::size_t part, std::int64_t advantage);
  [[nodiscard]] bool is_fixed(std::size_t part) const { return fixed_.at(part).has_value(); }
  [[nodiscard]] Rules rules_for(const MistakeSet& given, std::size_t part) const;

  [[nodiscard]] const Catalogue& mistakes() const override { return catalogue_; }
  [[nodiscard]] int size_of(std::size_t probe) const override;
  [[nodiscard]] Number answer(std::size_t probe, const MistakeSet& given,
                              std::size_t part) override;
  [[nodiscard]] std::span<const OneOffResults> one_offs(std::size_t probe, const MistakeSet& given,
                                                        std::size_t part,
                                                        std::size_t samples) override;

  /// The given mistakes' rules with a one-off of one rule that gives this answer, if one is found.
  [[nodiscard]] std::optional<Rules> one_off_giving(std::size_t probe, const MistakeSet& given,
                                                    std::size_t part, Rule rule, Number wanted);

 private:
  struct Probe {
    Model model;
    std::optional<HangLimits> hang_limits = {};
    std::array<std::map<MistakeSet, Number>, 2> answers = {};
    std::array<std::map<std::pair<MistakeSet, std::size_t>, std::vector<OneOffResults>>, 2>
        one_offs = {};
  };

  /// Throws LimitReached.
  [[nodiscard]] std::vector<OneOffResults> try_one_offs(std::size_t probe, const MistakeSet& given,
                                                        std::size_t part, std::size_t samples);

  GameCatalogue<Game> catalogue_;
  std::array<std::optional<Mistake<Rules>>, 2> fixed_;
  std::deque<Probe> probes_;
};

extern template class Predictions<cave::Game>;
extern template class Predictions<armies::Game>;

}  // namespace skirmish::app
