#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "armies/checks.hpp"
#include "skirmish/fragment.hpp"

namespace skirmish::grammar {

/// Where the parts of a group stand that the other groups can make suspect.
struct GroupSpans {
  std::vector<Span> weak_to;
  std::vector<Span> immune_to;
  Span damage_type;
  Span initiative;
};

/// Hears the phrases of a group or a heading. A rule may match inside one that then fails, so it
/// only notes where things stand, and judges them when a value is asked for.
class PhraseBuilder {
 public:
  explicit PhraseBuilder(Source& source) : source_(&source) {}

  void on_number(Span number) { number_ = number; }
  void on_word(Span word) { word_ = word; }
  void on_unit_count(Span /*text*/) { draft_ = {.units = number_}; }
  void on_hit_points(Span /*text*/) { draft_.hit_points = number_; }
  void on_damage(Span /*text*/) { draft_.damage = number_; }
  void on_listed_type(Span text);
  void on_weaknesses(Span /*text*/) { draft_.weak_to = std::exchange(draft_.listed, {}); }
  void on_immunities(Span /*text*/) { draft_.immune_to = std::exchange(draft_.listed, {}); }
  void on_immunities_first(Span /*text*/) { draft_.immunities_first = !draft_.weak_to.empty(); }
  void on_immune_system(Span /*text*/) { named_ = armies::Side::immune_system; }
  void on_infection(Span /*text*/) { named_ = armies::Side::infection; }

  [[nodiscard]] std::int64_t number() const { return read_number(number_, any_number, *source_); }
  [[nodiscard]] std::int64_t units() const;
  [[nodiscard]] std::int64_t hit_points() const;
  [[nodiscard]] std::int64_t initiative() const;
  [[nodiscard]] std::string damage_type() const { return type_at(word_); }
  [[nodiscard]] Types listed() const { return types_at(draft_.listed); }
  [[nodiscard]] Types weaknesses() const { return types_at(draft_.weak_to); }
  [[nodiscard]] Types immunities() const { return types_at(draft_.immune_to); }
  [[nodiscard]] Strength strength() const { return {units(), hit_points()}; }
  [[nodiscard]] Modifiers modifiers() const;
  [[nodiscard]] Attack attack() const;
  [[nodiscard]] armies::Group group() const;
  [[nodiscard]] armies::Side named_army() const { return named_; }

  [[nodiscard]] GroupSpans take_spans() {
    return {std::move(draft_.weak_to), std::move(draft_.immune_to), word_, number_};
  }

 private:
  struct Draft {
    Span units = {};
    Span hit_points = {};
    Span damage = {};
    std::vector<Span> listed = {};
    std::vector<Span> weak_to = {};
    std::vector<Span> immune_to = {};
    bool immunities_first = false;
  };

  [[nodiscard]] std::string type_at(Span word) const;
  [[nodiscard]] Types types_at(const std::vector<Span>& words) const;

  Source* source_;
  Span number_;
  Span word_;
  Draft draft_;
  armies::Side named_ = armies::Side::immune_system;
};

}  // namespace skirmish::grammar
