#include "log_layouts.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "skirmish/internal/random.hpp"

namespace skirmish::test {
namespace {

using app::Random;
using Slots = std::map<char, std::string>;

/// A wrong battle may never end.
constexpr int most_rounds_printed = 400;

/// Each `$x` is replaced.
std::string filled(std::string_view pattern, const Slots& slots) {
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    text += pattern[at] == '$' ? slots.at(pattern[++at]) : std::string(1, pattern[at]);
  }
  return text;
}

std::string digits(armies::Power number) {
  return std::to_string(static_cast<std::int64_t>(number));
}

std::string one_of(Random& random, std::initializer_list<const char*> choices) {
  return choices.begin()[random.between<std::size_t>(0, choices.size() - 1)];
}

std::string maybe(Random& random, int chance, std::initializer_list<const char*> choices) {
  return random.percent(chance) ? one_of(random, choices) : "";
}

/// What both games' layouts have.
struct Habits {
  explicit Habits(Random& random)
      : heading(
            maybe(random, 70, {"After $r rounds:\n", "== Round $r ==\n", "$r\n", "\n", "t=$r\n"})),
        trial(maybe(random, 70, {"Trying $a\n", "power: $a\n", "--- $a ---\n"})),
        prefix(maybe(random, 15, {"[debug] ", "12:00:07 INFO ", "> "})),
        every(random.percent(80) ? 1 : random.between(2, 10)),
        has_start(random.percent(60)),
        has_end(random.percent(70)),
        has_dead(random.percent(25)),
        is_one_line(random.percent(35)),
        is_shuffled(random.percent(30)),
        chatter(random.percent(50) ? 0 : random.between(1, 40)),
        kept(random.percent(85) ? 100 : random.between(40, 99)) {}

  std::string heading, trial, prefix;
  int every;
  bool has_start, has_end, has_dead, is_one_line, is_shuffled;
  int chatter;
  int kept;  ///< Per cent of the text.
};

std::string list_of(std::vector<std::string> items, const Habits& habits, Random& random) {
  if (habits.is_shuffled) {
    random.shuffle(items);
  }
  std::string text;
  for (const std::string& item : items) {
    text += habits.is_one_line ? (text.empty() ? "[" : ", ") + item : item + "\n";
  }
  std::ranges::replace(text, '\n', habits.is_one_line ? ' ' : '\n');
  return habits.is_one_line ? text + "]\n" : text;
}

class CavePrinter {
 public:
  CavePrinter(const cave::Model& model, const Habits& habits, Random& random)
      : map_(&model.map),
        habits_(&habits),
        random_(&random),
        glyphs_(maybe(random, 65, {"#.EG", "#.EG", "# EG", "X_eg", "1023"})),
        gap_(maybe(random, 15, {" "})),
        colour_(maybe(random, 15, {"\x1B[1;31m"})),
        row_(one_of(random, {"$m", "$m", "$m", "$y $m", "$m $y"})),
        beside_(maybe(random, 50, {" $s($h),", " $h", " $s:$h", " $s@$x,$y=$h", " [$n hp=$h]"})),
        unit_(maybe(random, glyphs_.empty() ? 70 : 25,
                    {"$n(x=$x, y=$y, hp=$h, power=$p)", "($x, $y, $h)", "$s $h @ $x/$y",
                     "{\n  side: '$s',\n  x: $x,\n  y: $y,\n  hp: $h\n}"})),
        move_(maybe(random, 25, {"$n moves from $x,$y to $X,$Y\n", "step ($X, $Y)\n"})),
        blow_(maybe(random, glyphs_.empty() && unit_.empty() ? 100 : 25,
                    {"$s at $X,$Y hits, leaving $v\n", "$n($h) attacks: $v hp left\n"})),
        death_(maybe(random, 30, {"a unit dies in round $r\n", "RIP $X $Y\n"})),
        totals_(maybe(random, 25, {"elves $e, goblins $g\n", "total hp: $t\n"})),
        border_(random.percent(80) ? 0 : 1),
        origin_(random.percent(80) ? 0 : 1),
        stops_at_a_loss_(random.percent(60)) {}

  [[nodiscard]] bool shows_all() const {
    // Squares in a list are followed only until the dead join it.
    return glyphs_.empty() ? !unit_.empty() && !habits_->has_dead
                           : !unit_.empty() || !beside_.empty();
  }
  [[nodiscard]] bool has_given_up(const cave::Rules& rules) const {
    return stops_at_a_loss_ && rules.elf_power &&
           std::ranges::count(dead_, cave::Side::elves, &cave::Unit::side) > 0;
  }
  void begin() { dead_.clear(); }

  std::string of(const cave::Turn& turn, const cave::State& before) {
    Slots slots = slots_of(turn.unit);
    slots.insert({{'X', digits(turn.to.x + origin_)},
                  {'Y', digits(turn.to.y + origin_)},
                  {'r', digits(before.rounds)},
                  {'v', digits(turn.blow ? turn.blow->hit_points_left : 0)}});
    const bool kills = turn.blow && turn.blow->fatal;
    if (kills) {
      dead_.push_back(turn.blow->victim);
      dead_.back().hit_points = turn.blow->hit_points_left;
    }
    return filled((turn.to != turn.unit.position ? move_ : "") + (turn.blow ? blow_ : "") +
                      (kills ? death_ : ""),
                  slots);
  }

  [[nodiscard]] std::string of(const cave::State& state) const {
    std::string text;
    for (int y = border_; y < map_->height - border_ && !glyphs_.empty(); ++y) {
      text += row_of(state, y);
    }
    std::vector<std::string> items;
    for (const auto& units : {state.units, habits_->has_dead ? dead_ : std::vector<cave::Unit>()}) {
      for (const cave::Unit& unit : units) {
        items.push_back(filled(unit_, slots_of(unit)));
      }
    }
    const std::int64_t elves = strength(state, cave::Side::elves);
    const std::int64_t goblins = strength(state, cave::Side::goblins);
    return text + (unit_.empty() ? "" : list_of(items, *habits_, *random_)) +
           filled(totals_,
                  {{'e', digits(elves)}, {'g', digits(goblins)}, {'t', digits(elves + goblins)}});
  }

 private:
  [[nodiscard]] Slots slots_of(const cave::Unit& unit) const {
    const bool is_elf = unit.side == cave::Side::elves;
    return {{'s', is_elf ? "E" : "G"},
            {'n', is_elf ? "Elf" : "Goblin"},
            {'h', digits(unit.hit_points)},
            {'p', digits(unit.attack_power)},
            {'x', digits(unit.position.x + origin_)},
            {'y', digits(unit.position.y + origin_)}};
  }

  [[nodiscard]] std::string row_of(const cave::State& state, int y) const {
    std::string squares;
    std::string healths;
    for (int x = border_; x < map_->width - border_; ++x) {
      const auto unit = std::ranges::find(state.units, cave::Position{x, y}, &cave::Unit::position);
      if (unit == state.units.end()) {
        squares += glyphs_[map_->is_wall({x, y}) ? 0 : 1] + gap_;
      } else {
        squares += colour_ + glyphs_[2 + static_cast<std::size_t>(unit->side)] +
                   (colour_.empty() ? "" : "\x1B[0m") + gap_;
        healths += filled(beside_, slots_of(*unit));
      }
    }
    return filled(row_, {{'m', squares}, {'y', digits(y)}}) + "  " + healths + "\n";
  }

  const cave::Map* map_;
  const Habits* habits_;
  Random* random_;
  std::string glyphs_, gap_, colour_, row_, beside_, unit_, move_, blow_, death_, totals_;
  int border_, origin_;
  bool stops_at_a_loss_;
  std::vector<cave::Unit> dead_;
};

class ArmiesPrinter {
 public:
  ArmiesPrinter(const armies::Model& model, const Habits& habits, Random& random)
      : model_(&model),
        habits_(&habits),
        random_(&random),
        group_(maybe(random, 70,
                     {"Group $n contains $u units", "$u", "$s/$i: $u x $h",
                      "Group(id=$n, type='$t', count=$u, hp=$h)",
                      "{\n  \"initiative\": $i,\n  \"units\": $u,\n  \"attack\": \"$t\"\n}"})),
        choice_(maybe(random, 25, {"$s $n picks $N\n", "chooser with power $p takes #$N\n"})),
        attack_(maybe(random, group_.empty() ? 80 : 25,
                      {"$s group $n attacks group $N, killing $k units\n",
                       "$n -> $N: $d damage, $l left\n"})),
        totals_(maybe(random, group_.empty() && attack_.empty() ? 100 : 25,
                      {"immune $e vs infection $g\n", "$t alive\n"})),
        origin_(random.between(0, 1)),
        hides_harmless_(random.percent(30)),
        caps_kills_(random.percent(70)) {}

  [[nodiscard]] bool shows_all() const { return !group_.empty(); }
  [[nodiscard]] static bool has_given_up(const armies::Rules& /*rules*/) { return false; }
  void begin() {}

  [[nodiscard]] std::string of(const armies::Event& event, const armies::State& /*before*/) const {
    if (const auto* choice = std::get_if<armies::Choice>(&event)) {
      Slots slots = slots_of(choice->attacker, choice->target.value_or(armies::GroupId()));
      slots['p'] = digits(choice->effective_power);
      return choice->target ? filled(choice_, slots) : "";
    }
    const auto& attack = std::get<armies::Attack>(event);
    Slots slots = slots_of(attack.attacker, attack.defender);
    slots.insert({{'k', digits(caps_kills_ ? attack.kills
                                           : std::max<armies::Power>(
                                                 attack.kills, attack.damage / attack.hit_points))},
                  {'d', digits(attack.damage)},
                  {'l', digits(attack.defending_units - attack.kills)}});
    return hides_harmless_ && attack.kills == 0 ? "" : filled(attack_, slots);
  }

  [[nodiscard]] std::string of(const armies::State& state) const {
    std::string text;
    auto units = state.units.begin();
    for (const armies::Side side : armies::Game::sides) {
      std::vector<std::string> items;
      for (const armies::Group& group : model_->army(side)) {
        Slots slots = slots_of({side, group.number}, {});
        slots.insert({{'u', digits(*units)},
                      {'h', digits(group.hit_points)},
                      {'i', digits(group.initiative)},
                      {'t', group.damage_type}});
        if (*units++ > 0 || habits_->has_dead) {
          items.push_back(filled(group_, slots));
        }
      }
      text += group_.empty() ? "" : list_of(items, *habits_, *random_);
    }
    const std::int64_t immune = strength(state, armies::Side::immune_system);
    const std::int64_t infection = strength(state, armies::Side::infection);
    return text + filled(totals_, {{'e', digits(immune)},
                                   {'g', digits(infection)},
                                   {'t', digits(immune + infection)}});
  }

 private:
  [[nodiscard]] Slots slots_of(armies::GroupId actor, armies::GroupId target) const {
    return {{'s', actor.side == armies::Side::infection ? "Infection" : "Immune System"},
            {'n', digits(actor.number - 1 + origin_)},
            {'N', digits(target.number - 1 + origin_)}};
  }

  const armies::Model* model_;
  const Habits* habits_;
  Random* random_;
  std::string group_, choice_, attack_, totals_;
  int origin_;
  bool hides_harmless_, caps_kills_;
};

std::string advantage_in(const cave::Rules& rules) { return digits(rules.elf_power.value_or(3)); }
std::string advantage_in(const armies::Rules& rules) { return digits(rules.boost); }

std::string chatter(const Habits& habits, Random& random) {
  return filled(maybe(random, habits.chatter,
                      {"searched $a squares in $b ms\n", "Thinking...\n", "queue size $a\n",
                       "<Node at 0x7f3a9c$b00>\n"}),
                {{'a', digits(random.between(0, 300))}, {'b', digits(random.between(0, 20))}});
}

std::string finished(const std::string& text, const Habits& habits) {
  std::string lines;
  for (const char character :
       text.substr(0, text.size() * static_cast<std::size_t>(habits.kept) / 100)) {
    lines += (lines.empty() || lines.back() == '\n' ? habits.prefix : "") + character;
  }
  return lines;
}

template <class Printer, class Model, class Rules>
PrintedLog print_with(const Model& model, std::span<const Rules> battles, std::uint64_t seed) {
  Random random(seed);
  const Habits habits(random);
  Printer printer(model, habits, random);
  std::string text;
  for (const Rules& rules : battles) {
    auto state = start(model, rules);
    const auto show = [&] {
      text += filled(habits.heading, {{'r', digits(state.rounds)}}) + printer.of(state) +
              chatter(habits, random);
    };
    const auto tell = [&](const auto& event) {
      text += printer.of(event, state) + chatter(habits, random);
    };
    text += filled(habits.trial, {{'a', advantage_in(rules)}});
    printer.begin();
    for (int round = 0;
         !state.ending && !printer.has_given_up(rules) && round < most_rounds_printed; ++round) {
      if (round % habits.every == 0 && (round > 0 || habits.has_start)) {
        show();
      }
      state = step(state, rules, {tell});
    }
    if (habits.has_end && state.ending) {
      show();
      text += "Outcome: " + digits(outcome(state, rules).answer.value_or(0)) + "\n";
    }
  }
  return {finished(text, habits),
          printer.shows_all() && habits.every == 1 && habits.kept == 100 && habits.has_end};
}

}  // namespace

PrintedLog print_log(const cave::Model& model, std::span<const cave::Rules> battles,
                     std::uint64_t seed) {
  return print_with<CavePrinter>(model, battles, seed);
}

PrintedLog print_log(const armies::Model& model, std::span<const armies::Rules> battles,
                     std::uint64_t seed) {
  return print_with<ArmiesPrinter>(model, battles, seed);
}

}  // namespace skirmish::test
