#include "armies/misspellings.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

#include "armies/checks.hpp"
#include "skirmish/internal/text.hpp"
#include "source/unicode.hpp"

namespace skirmish::grammar {
namespace {

constexpr auto puzzle_types =
    std::to_array<std::string_view>({"bludgeoning", "cold", "fire", "radiation", "slashing"});

constexpr std::size_t fewest_letters_to_judge = 3;
constexpr std::size_t most_bytes_to_judge = 40;
constexpr std::size_t fewest_letters_for_two_slips = 8;
/// With more, they are compared only with the puzzle's, since comparing all pairs would be slow.
constexpr std::size_t most_own_types_compared = 150;

/// A type that is none of the puzzle's.
struct OwnType {
  std::string_view name;
  GroupPlace first_use;
  std::size_t uses = 0;
  bool is_dealt = false;
};

/// In the order of their first use.
std::vector<OwnType> own_types(const armies::Model& model) {
  std::vector<OwnType> types;
  std::map<std::string_view, std::size_t> index_by_name;
  const auto note_use = [&](std::string_view name, const GroupPlace& place) {
    if (is_puzzle_type(name) || name.size() > most_bytes_to_judge) {
      return;
    }
    const auto [entry, is_new] = index_by_name.try_emplace(name, types.size());
    OwnType& type = is_new ? types.emplace_back(OwnType{name, place}) : types[entry->second];
    ++type.uses;
    type.is_dealt = type.is_dealt || place.part == GroupPart::damage_type;
  };
  for (const armies::Side side : both_armies) {
    for (std::size_t index = 0; index < model.army(side).size(); ++index) {
      const armies::Group& group = model.army(side)[index];
      for (std::size_t item = 0; item < group.weak_to.size(); ++item) {
        note_use(group.weak_to[item], {side, index, GroupPart::weakness, item});
      }
      for (std::size_t item = 0; item < group.immune_to.size(); ++item) {
        note_use(group.immune_to[item], {side, index, GroupPart::immunity, item});
      }
      note_use(group.damage_type, {side, index, GroupPart::damage_type});
    }
  }
  return types;
}

std::size_t letters_in(std::string_view word) { return typing_distance(word, ""); }

/// Such as "type1" and "type12".
bool are_numbered_alike(std::string_view one, std::string_view other) {
  const auto stem = [](std::string_view word) {
    return word.substr(0, word.find_last_not_of("0123456789") + 1);
  };
  return stem(one) != one && stem(other) != other && stem(one) == stem(other);
}

/// Two slips may make another word, such as "bashing", so they count only after a right beginning.
bool is_slip_of(std::string_view word, std::string_view meant) {
  const bool allows_two =
      word.front() == meant.front() && letters_in(meant) >= fewest_letters_for_two_slips;
  return typing_distance(word, meant) <= (allows_two ? 2U : 1U);
}

/// Of two spellings, the right one is the commoner, or else the one that is dealt, or the first.
bool is_likelier_right(const OwnType& one, const OwnType& other) {
  return std::tuple(one.uses, one.is_dealt, &other) > std::tuple(other.uses, other.is_dealt, &one);
}

std::optional<std::string_view> meant_by(const OwnType& type, const std::vector<OwnType>& all) {
  for (const std::string_view known : puzzle_types) {
    if (known.starts_with(type.name) || is_slip_of(type.name, known)) {
      return known;
    }
  }
  if (all.size() > most_own_types_compared) {
    return std::nullopt;
  }
  for (const OwnType& other : all) {
    if (&other == &type || are_numbered_alike(type.name, other.name)) {
      continue;
    }
    if (is_slip_of(type.name, other.name) ? is_likelier_right(other, type)
                                          : other.name.starts_with(type.name)) {
      return other.name;
    }
  }
  return std::nullopt;
}

Diagnostic misspelt(const OwnType& type, std::string_view meant) {
  const bool is_used_once = type.uses == 1;
  return {.severity = is_used_once ? Severity::error : Severity::warning,
          .code = "unknown-type",
          .message = is_used_once ? "the damage type " + cited(type.name) +
                                        " is used only here, and looks misspelt"
                                  : "no group deals " + cited(type.name) + " damage",
          .expected = cited(meant),
          .found = cited(type.name),
          .suggestion = "did you mean " + cited(meant) + "?"};
}

}  // namespace

bool is_puzzle_type(std::string_view name) {
  return std::ranges::find(puzzle_types, name) != puzzle_types.end();
}

std::vector<Suspicion> misspelt_types(const armies::Model& model) {
  const std::vector<OwnType> types = own_types(model);
  std::vector<Suspicion> suspicions;
  for (const OwnType& type : types) {
    const bool is_established = type.uses > 1 && type.is_dealt;
    if (is_established || letters_in(type.name) < fewest_letters_to_judge) {
      continue;
    }
    if (const auto meant = meant_by(type, types)) {
      suspicions.push_back({type.first_use, misspelt(type, *meant)});
    }
  }
  return suspicions;
}

}  // namespace skirmish::grammar
