#include "armies/checks.hpp"

#include <set>

#include "source/unicode.hpp"

namespace skirmish::grammar {

std::string type_named(std::string_view spelling) {
  return spelling.size() > max_type_bytes ? std::string(spelling) : folded(spelling);
}

std::optional<Diagnostic> fault_in_type(std::string_view name) {
  if (name.size() > max_type_bytes) {
    return over_limit("bytes in the name of a type", max_type_bytes);
  }
  if (name.empty()) {
    return Diagnostic{.code = "bad-type", .message = "a damage type needs a visible name"};
  }
  return std::nullopt;
}

std::vector<std::size_t> contradictions(const std::vector<std::string>& weak_to,
                                        const std::vector<std::string>& immune_to) {
  const std::set<std::string_view> weak(weak_to.begin(), weak_to.end());
  std::vector<std::size_t> indices;
  for (std::size_t index = 0; index < immune_to.size(); ++index) {
    const bool has_been_refused = immune_to[index].empty();
    if (weak.contains(immune_to[index]) && !has_been_refused) {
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

std::optional<Diagnostic> ArmiesSize::add(armies::Side side, const armies::Group& group) {
  listed_types_ += group.weak_to.size() + group.immune_to.size();
  if (listed_types_ > max_listed_types) {
    return too_many_listed_types();
  }
  if (++groups_.at(static_cast<std::size_t>(side)) > armies::max_groups) {
    return over_limit("groups in an army", armies::max_groups);
  }
  return std::nullopt;
}

}  // namespace skirmish::grammar
