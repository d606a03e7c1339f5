#include "armies/muster.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "skirmish/internal/text.hpp"
#include "source/unicode.hpp"

namespace skirmish::grammar {
namespace {

constexpr std::array sides = {armies::Side::immune_system, armies::Side::infection};

/// Bounds the search for misspellings, which compares types in pairs.
constexpr std::size_t max_comparisons = 20'000;
constexpr std::size_t longest_compared = 40;

}  // namespace

std::string type_named(std::string_view spelling, Span at, Source& source) {
  std::string type = spelling.size() > max_type_bytes ? std::string(spelling) : folded(spelling);
  if (type.size() > max_type_bytes) {
    source.abandon(at, over_limit("bytes in the name of a type", max_type_bytes));
  }
  if (type.empty()) {
    source.report(at, {.code = "bad-type", .message = "a damage type needs a visible name"});
  }
  return type;
}

std::vector<std::size_t> contradictions(const std::vector<std::string>& weak_to,
                                        const std::vector<std::string>& immune_to) {
  const std::set<std::string_view> weak(weak_to.begin(), weak_to.end());
  std::vector<std::size_t> indices;
  for (std::size_t index = 0; index < immune_to.size(); ++index) {
    if (weak.contains(immune_to[index])) {
      indices.push_back(index);
    }
  }
  return indices;
}

Diagnostic weak_and_immune(std::string_view type) {
  return {.code = "weak-and-immune",
          .message = "a group cannot be both weak and immune to " + cited(type)};
}

Diagnostic too_many_listed_types() {
  return over_limit("weaknesses and immunities in all", max_listed_types);
}

void Muster::add(armies::Side side, armies::Group group, GroupSpans spans) {
  listed_types_ += group.weak_to.size() + group.immune_to.size();
  if (listed_types_ > max_listed_types) {
    source_->abandon(spans.initiative, too_many_listed_types());
  }
  if (model_.army(side).size() == armies::max_groups) {
    source_->abandon(spans.initiative, over_limit("groups in an army", armies::max_groups));
  }
  model_.army(side).push_back(std::move(group));
  spans_.at(static_cast<std::size_t>(side)).push_back(std::move(spans));
}

void Muster::warn_of_equal_initiatives() {
  std::vector<std::pair<std::int64_t, Span>> initiatives;
  for (const armies::Side side : sides) {
    for (std::size_t index = 0; index < model_.army(side).size(); ++index) {
      initiatives.emplace_back(model_.army(side)[index].initiative,
                               spans_.at(static_cast<std::size_t>(side))[index].initiative);
    }
  }
  const auto value = &std::pair<std::int64_t, Span>::first;
  std::ranges::sort(initiatives, {},
                    [](const auto& each) { return std::pair(each.first, each.second.data()); });
  if (const auto equal = std::ranges::adjacent_find(initiatives, {}, value);
      equal != initiatives.end()) {
    source_->report(
        std::next(equal)->second,
        {.severity = Severity::warning,
         .code = "equal-initiatives",
         .message = "two groups have initiative " + std::to_string(equal->first) +
                    "; equal initiatives rank in the order written, the immune system's first"});
  }
}

void Muster::warn_of_misspelt_types() {
  std::set<std::string_view> dealt;
  for (const armies::Side side : sides) {
    for (const armies::Group& group : model_.army(side)) {
      dealt.insert(group.damage_type);
    }
  }
  std::size_t comparisons = 0;
  const auto check = [&](const std::vector<std::string>& types, const std::vector<Span>& spans) {
    for (std::size_t index = 0; index < types.size(); ++index) {
      const std::string& type = types[index];
      if (dealt.contains(type) || type.size() > longest_compared || comparisons > max_comparisons) {
        continue;
      }
      comparisons += dealt.size();
      const auto near = std::ranges::find_if(dealt, [&](std::string_view other) {
        return other.size() <= longest_compared && typing_distance(type, other) == 1;
      });
      if (near != dealt.end()) {
        source_->report(spans[index], {.severity = Severity::warning,
                                       .code = "unknown-type",
                                       .message = "no group deals " + cited(type) + " damage",
                                       .suggestion = "did you mean " + cited(*near) + "?"});
      }
    }
  };
  for (const armies::Side side : sides) {
    for (std::size_t index = 0; index < model_.army(side).size(); ++index) {
      const GroupSpans& spans = spans_.at(static_cast<std::size_t>(side))[index];
      check(model_.army(side)[index].weak_to, spans.weak_to);
      check(model_.army(side)[index].immune_to, spans.immune_to);
    }
  }
}

armies::Model Muster::finish() {
  if (!source_->has_errors()) {
    warn_of_equal_initiatives();
    warn_of_misspelt_types();
  }
  for (const armies::Side side : sides) {
    std::ranges::sort(model_.army(side), {}, &armies::Group::number);
  }
  return std::move(model_);
}

}  // namespace skirmish::grammar
