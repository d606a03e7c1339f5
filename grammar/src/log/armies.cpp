#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "log/labels.hpp"
#include "skirmish/internal/log.hpp"

namespace skirmish::grammar {
namespace {

using armies::Side;

void count_from_one(ArmiesSnapshot& snapshot) {
  const auto next = [](std::int64_t number) { return std::min(number, armies::max_units) + 1; };
  for (LoggedGroup& group : snapshot.groups) {
    group.number = group.number ? std::optional(next(*group.number)) : std::nullopt;
  }
  for (LoggedAttack& attack : snapshot.attacks) {
    attack = {attack.side, next(attack.attacker), next(attack.defender), attack.kills};
  }
}

/// A snapshot ends where something that it holds already comes again.
class ArmiesLogReader : public LabelReader {
 public:
  void on_immune_system(Span text) { name_ = {Side::immune_system, text}; }
  void on_infection(Span text) { name_ = {Side::infection, text}; }
  void on_number(Span text) {
    // Numbers are heard again in each alternative that is tried, so only rising places are kept.
    while (!numbers_.empty() && numbers_.back().data() >= text.data()) {
      numbers_.pop_back();
    }
    numbers_.push_back(text);
  }

  void on_army_line(Span text) {
    side_ = name_.side;
    if (has_round_label() || !current().attacks.empty() || headed_.contains(name_.side)) {
      begin_snapshot();
    }
    headed_.insert(name_.side);
    for (const std::int64_t units : numbers_in(text)) {
      current().groups.push_back({name_.side, std::nullopt, units});
    }
  }

  void on_count(Span text) {
    const std::vector<std::int64_t> numbers = numbers_in(text);
    const std::optional<Side> side = name_.text.data() == text.data() ? name_.side : side_;
    if (!side) {
      return;
    }
    if (has_round_label() || !current().attacks.empty() ||
        !listed_.emplace(*side, numbers.at(0)).second) {
      begin_snapshot();
      listed_.emplace(*side, numbers.at(0));
    }
    counts_from_zero_ |= numbers.at(0) == 0;
    current().groups.push_back({*side, numbers.at(0), numbers.at(1)});
  }

  void on_group(Span text) {
    const std::vector<std::int64_t> numbers = numbers_in(text);
    if (side_) {
      current().groups.push_back({*side_, std::nullopt, numbers.at(0)});
    }
  }

  void on_attack(Span text) {
    const std::vector<std::int64_t> numbers = numbers_in(text);
    const bool is_new_round = has_round_label() && !current().attacks.empty();
    if (is_new_round || attacked_.contains({name_.side, numbers.at(0)})) {
      begin_snapshot();
    }
    counts_from_zero_ |= numbers.at(0) == 0;
    attacked_.emplace(name_.side, numbers.at(0));
    current().attacks.push_back({name_.side, numbers.at(0), numbers.at(1), numbers.at(2)});
  }

  [[nodiscard]] std::vector<ArmiesSnapshot> finish() {
    std::erase_if(snapshots_, [](const ArmiesSnapshot& snapshot) {
      return snapshot.groups.empty() && snapshot.attacks.empty();
    });
    if (counts_from_zero_) {
      std::ranges::for_each(snapshots_, count_from_one);
    }
    return std::move(snapshots_);
  }

 private:
  struct Name {
    Side side = Side::immune_system;
    Span text;
  };

  std::vector<std::int64_t> numbers_in(Span text) {
    std::vector<std::int64_t> values;
    for (const Span number : std::exchange(numbers_, {})) {
      if (number.data() >= text.data() && number.data() < end_of(text).data()) {
        values.push_back(value_of_digits(match<rules::digits>(number).value()));
      }
    }
    return values;
  }

  void begin_snapshot() {
    snapshots_.push_back({take_labels(), {}, {}});
    headed_.clear();
    listed_.clear();
    attacked_.clear();
  }

  ArmiesSnapshot& current() {
    if (snapshots_.empty()) {
      begin_snapshot();
    }
    return snapshots_.back();
  }

  Name name_;                 ///< The army named last.
  std::optional<Side> side_;  ///< The army whose heading came last.
  bool counts_from_zero_ = false;
  std::vector<Span> numbers_;
  std::set<Side> headed_;
  std::set<std::pair<Side, std::int64_t>> listed_;
  std::set<std::pair<Side, std::int64_t>> attacked_;
  std::vector<ArmiesSnapshot> snapshots_;
};

// clang-format off
template <class Rule> struct Read : ReadLabels<Rule> {};
template <> struct Read<rules::logged_immune_system> : Call<&ArmiesLogReader::on_immune_system> {};
template <> struct Read<rules::logged_infection> : Call<&ArmiesLogReader::on_infection> {};
template <> struct Read<rules::logged_number> : Call<&ArmiesLogReader::on_number> {};
template <> struct Read<rules::logged_army_line> : Call<&ArmiesLogReader::on_army_line> {};
template <> struct Read<rules::logged_count> : Call<&ArmiesLogReader::on_count> {};
template <> struct Read<rules::logged_group> : Call<&ArmiesLogReader::on_group> {};
template <> struct Read<rules::logged_attack> : Call<&ArmiesLogReader::on_attack> {};
// clang-format on

}  // namespace

std::vector<ArmiesSnapshot> read_log(std::string_view bytes, const armies::Model& /*model*/) {
  const Source source(bytes);
  ArmiesLogReader reader;
  match<rules::armies_log, Read>(source.text(), reader);
  return reader.finish();
}

}  // namespace skirmish::grammar
