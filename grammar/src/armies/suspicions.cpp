#include "armies/suspicions.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "armies/checks.hpp"
#include "armies/misspellings.hpp"

namespace skirmish::grammar {
namespace {

// Every real input has ten groups in each army, and gives out the initiatives 1 to 20.
constexpr std::size_t real_army_size = 10;
constexpr std::int64_t real_group_count = 20;
/// Fewer groups, with no army whole, are more likely somebody's own example.
constexpr std::size_t fewest_groups_of_a_damaged_input = 14;

class Initiatives {
 public:
  explicit Initiatives(const armies::Model& model) {
    for (const armies::Side side : both_armies) {
      for (std::size_t index = 0; index < model.army(side).size(); ++index) {
        const GroupPlace place = {side, index, GroupPart::initiative};
        if (!first_holders_.try_emplace(model.army(side)[index].initiative, place).second) {
          repeats_.push_back(place);
        }
      }
    }
  }

  /// The groups whose initiative an earlier group has.
  [[nodiscard]] const std::vector<GroupPlace>& repeats() const { return repeats_; }
  [[nodiscard]] GroupPlace first_holder(std::int64_t value) const {
    return first_holders_.at(value);
  }
  [[nodiscard]] std::int64_t highest() const { return first_holders_.rbegin()->first; }
  [[nodiscard]] bool are_in_real_range() const {
    return first_holders_.begin()->first >= 1 && highest() <= real_group_count;
  }
  /// Those that a real input has, and this one has not.
  [[nodiscard]] std::vector<std::string> missing() const {
    std::vector<std::string> values;
    for (std::int64_t value = 1; value <= real_group_count; ++value) {
      if (!first_holders_.contains(value)) {
        values.push_back(std::to_string(value));
      }
    }
    return values;
  }

 private:
  std::map<std::int64_t, GroupPlace> first_holders_;
  std::vector<GroupPlace> repeats_;
};

const armies::Group& group_at(const armies::Model& model, const GroupPlace& place) {
  return model.army(place.side)[place.group];
}

std::optional<Suspicion> equal_initiatives(const armies::Model& model,
                                           const Initiatives& initiatives) {
  if (initiatives.repeats().empty()) {
    return std::nullopt;
  }
  const GroupPlace place = initiatives.repeats().front();
  return Suspicion{
      place,
      {.severity = Severity::warning,
       .code = "equal-initiatives",
       .message = "two groups have initiative " +
                  std::to_string(group_at(model, place).initiative) +
                  "; equal initiatives rank in the order written, the immune system's first"}};
}

/// A whole real input, and copies of some of its groups.
std::optional<Suspicion> group_pasted_twice(const armies::Model& model,
                                            const Initiatives& initiatives) {
  const auto is_copy = [&](const GroupPlace& place) {
    armies::Group copy = group_at(model, place);
    const armies::Group& original = group_at(model, initiatives.first_holder(copy.initiative));
    copy.number = original.number;
    return copy == original;
  };
  if (initiatives.repeats().empty() || !initiatives.missing().empty() ||
      !std::ranges::all_of(initiatives.repeats(), is_copy)) {
    return std::nullopt;
  }
  return Suspicion{initiatives.repeats().front(),
                   {.code = "repeated-group",
                    .message = "this group is a copy of an earlier one, initiative and all",
                    .suggestion = "delete the copy or, if it is meant, give it an initiative of "
                                  "its own"}};
}

/// A real input that ends in "initiative 1" where it had "initiative 14".
std::optional<Suspicion> last_digit_lost(const armies::Model& model,
                                         const Initiatives& initiatives) {
  const bool only_the_last_repeats =
      initiatives.repeats().size() == 1 &&
      &group_at(model, initiatives.repeats().front()) == &model.infection.back();
  if (!only_the_last_repeats || model.immune_system.size() != real_army_size ||
      model.infection.size() > real_army_size) {
    return std::nullopt;
  }
  const std::string last = std::to_string(model.infection.back().initiative);
  const std::vector<std::string> missing = initiatives.missing();
  const auto whole = std::ranges::find_if(
      missing, [&](const std::string& value) { return value.starts_with(last); });
  if (whole == missing.end()) {
    return std::nullopt;
  }
  return Suspicion{
      initiatives.repeats().front(),
      {.code = "cut-off",
       .message = "the input is cut off in its last number: another group has initiative " + last +
                  ", and none has " + *whole,
       .suggestion = "copy the whole input again"}};
}

/// Armies that are smaller by design have the initiatives from 1 up, with none left out.
std::optional<Suspicion> group_lost(const armies::Model& model, const Initiatives& initiatives) {
  const std::size_t immune = model.immune_system.size();
  const std::size_t infection = model.infection.size();
  const std::size_t larger = std::max(immune, infection);
  const std::size_t total = immune + infection;
  const bool one_army_is_short = larger == real_army_size && immune != infection;
  const bool both_are_short = larger < real_army_size &&
                              total >= fewest_groups_of_a_damaged_input &&
                              std::cmp_greater(initiatives.highest(), total);
  if (!initiatives.repeats().empty() || (!one_army_is_short && !both_are_short)) {
    return std::nullopt;
  }
  std::string missing;
  for (const std::string& value : initiatives.missing()) {
    missing += (missing.empty() ? "" : ", ") + value;
  }
  const armies::Side shorter =
      immune < infection ? armies::Side::immune_system : armies::Side::infection;
  return Suspicion{
      {shorter, model.army(shorter).size() - 1, GroupPart::initiative},
      {.severity = Severity::warning,
       .code = "missing-group",
       .message = "a group is probably missing: the immune system has " + counted(immune, "group") +
                  " and the infection " + std::to_string(infection) +
                  ", and no group has initiative " + missing,
       .suggestion = "a real input has 10 groups in each army; unless you deleted some, copy the "
                     "whole input again"}};
}

}  // namespace

std::vector<Suspicion> suspicions_of_model(const armies::Model& model) {
  std::vector<Suspicion> suspicions = misspelt_types(model);
  for (Suspicion& suspicion : suspicions) {
    suspicion.diagnostic.severity = Severity::warning;
  }
  if (const auto equal = equal_initiatives(model, Initiatives(model))) {
    suspicions.push_back(*equal);
  }
  return suspicions;
}

std::vector<Suspicion> suspicions_of_text(const armies::Model& model) {
  std::vector<Suspicion> suspicions = misspelt_types(model);
  const Initiatives initiatives(model);
  if (initiatives.are_in_real_range()) {
    for (const auto find_error : {group_pasted_twice, last_digit_lost}) {
      if (const auto error = find_error(model, initiatives)) {
        suspicions.push_back(*error);
        return suspicions;
      }
    }
    if (const auto lost = group_lost(model, initiatives)) {
      suspicions.push_back(*lost);
    }
  }
  if (const auto equal = equal_initiatives(model, initiatives)) {
    suspicions.push_back(*equal);
  }
  return suspicions;
}

}  // namespace skirmish::grammar
