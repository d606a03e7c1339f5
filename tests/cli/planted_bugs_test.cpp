// What each command says of each bug in tests/solvers. Those solvers share no code with the engine,
// and many of their bugs are in no table. A command may do better than its column says, but never
// worse, and it may never be sure of a rule that the bug does not break.

#include <algorithm>
#include <array>
#include <cstdint>
#include <ostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "skirmish/check.hpp"
#include "skirmish/quiz.hpp"
#include "solver_server.hpp"
#include "support/files.hpp"

namespace skirmish::test::planted {
namespace {

/// How well a command finds the planted rule.
enum class Finding : std::uint8_t { missed, listed, first };

std::ostream& operator<<(std::ostream& out, Finding finding) {
  return out << std::array{"missed", "listed", "first"}.at(static_cast<std::size_t>(finding));
}

struct PlantedBug {
  std::string_view battle;
  std::string_view name;
  std::string_view rule;
  int part = 1;  ///< The last that the solver answers: part 2 is slow, so only if the bug needs it.
  Finding check = Finding::missed;
  Finding diagnose = Finding::missed;
  Finding quiz = Finding::missed;
  Finding compare = Finding::missed;
};

std::ostream& operator<<(std::ostream& out, const PlantedBug& bug) {
  return out << bug.battle << ' ' << bug.name;
}

using enum Finding;

// clang-format off
constexpr auto planted_bugs = std::to_array<PlantedBug>({
  // battle  bug                            rule                part  check   diagnose  quiz    compare
  {"cave",   "eats-first-column",           "reading",          1,    first,  missed,   first,  missed},
  {"cave",   "elves-go-first",              "turn-order",       1,    first,  first,    first,  first},
  {"cave",   "sorts-by-column",             "turn-order",       1,    first,  first,    first,  first},
  {"cave",   "moves-or-attacks",            "when-to-move",     1,    first,  first,    first,  first},
  {"cave",   "chases-the-weakest",          "when-to-move",     1,    first,  missed,   first,  first},
  {"cave",   "walks-past-friends",          "obstacles",        1,    first,  missed,   missed, missed},
  {"cave",   "first-square-found",          "destination",      1,    first,  first,    first,  first},
  {"cave",   "last-square-wins",            "destination",      1,    first,  first,    first,  first},
  {"cave",   "steps-sideways-first",        "step",             1,    first,  first,    first,  first},
  {"cave",   "hits-the-strongest",          "victim",           1,    first,  first,    first,  first},
  {"cave",   "victim-by-birth",             "victim",           1,    first,  first,    first,  first},
  {"cave",   "goblins-hit-for-four",        "damage",           1,    first,  first,    first,  first},
  {"cave",   "survives-at-zero",            "death",            2,    first,  first,    first,  first},
  {"cave",   "corpses-block",               "death",            1,    first,  first,    first,  first},
  {"cave",   "counts-last-round",           "ending",           1,    first,  first,    first,  first},
  {"cave",   "scores-the-dead",             "score",            1,    first,  first,    first,  first},
  {"cave",   "one-elf-may-die",             "search",           2,    first,  first,    first,  missed},
  {"cave",   "even-powers-only",            "search",           2,    first,  first,    first,  missed},
  {"armies", "reads-one-clause",            "reading",          1,    first,  first,    first,  first},
  {"armies", "keeps-the-comma",             "reading",          1,    first,  first,    first,  first},
  {"armies", "chooses-by-units",            "choosing-order",   1,    first,  first,    first,  first},
  {"armies", "orders-choosers-once",        "choosing-order",   1,    first,  missed,   missed, missed},
  {"armies", "shares-targets",              "eligible-targets", 1,    first,  first,    first,  first},
  {"armies", "picks-the-immune",            "eligible-targets", 1,    first,  first,    first,  first},
  {"armies", "targets-by-kills",            "target",           1,    first,  first,    first,  first},
  {"armies", "tie-to-most-units",           "target",           1,    first,  first,    first,  first},
  {"armies", "immune-system-strikes-first", "attack-order",     1,    first,  first,    first,  first},
  {"armies", "strikes-in-choosing-order",   "attack-order",     1,    first,  first,    first,  first},
  {"armies", "damage-fixed-at-choosing",    "damage",           1,    first,  first,    first,  first},
  {"armies", "weakness-triples",            "damage",           1,    first,  missed,   first,  missed},
  {"armies", "rounds-kills",                "kills",            1,    first,  first,    first,  first},
  {"armies", "wounds-carry-over",           "kills",            1,    first,  missed,   first,  missed},
  {"armies", "negative-units-attack",       "death",            1,    first,  first,    first,  first},
  {"armies", "stalemate-is-a-win",          "ending",           2,    first,  first,    first,  missed},
  {"armies", "gives-up-on-a-lull",          "ending",           2,    first,  first,    missed, missed},
  {"armies", "scores-largest-group",        "score",            1,    first,  missed,   first,  missed},
  {"armies", "boosts-in-tens",              "search",           2,    first,  first,    first,  missed},
  {"armies", "boosts-add-up",               "search",           2,    first,  first,    first,  missed},
});
// clang-format on

/// The rules that a command names, the likeliest first, and those of them that it is sure of.
struct Verdict {
  std::vector<std::string> named;
  std::vector<std::string> certain = {};
};

/// The numbers of the lines "Part 1: N" and "Part 2: N".
Replies replies_in(const Run& run, int parts) {
  Replies replies;
  std::istringstream lines(run.output);
  for (std::size_t part = 0; std::cmp_less(part, parts); ++part) {
    std::string word;
    std::int64_t number = 0;
    if (!(lines >> word >> word >> number)) {
      replies.at(part) = hang;
      break;
    }
    replies.at(part) = number;
  }
  return replies;
}

template <Battle Game>
Verdict verdict_of(const Examination<Game>& examination) {
  Verdict verdict;
  for (const Breach<Game>& breach : examination.breaches) {
    verdict.certain.emplace_back(name_of(breach.evidence.mistake.breaks));
  }
  verdict.named = verdict.certain;
  for (const Rule suspect : examination.suspects) {
    verdict.named.emplace_back(name_of(suspect));
  }
  EXPECT_FALSE(examination.passed);
  return verdict;
}

class PlantedBugs : public testing::TestWithParam<PlantedBug> {
 protected:
  static void expect(Finding expected, const Verdict& verdict) {
    const std::string_view rule = GetParam().rule;
    Finding found = std::ranges::count(verdict.named, rule) > 0 ? listed : missed;
    if (found == listed && verdict.named.front() == rule) {
      found = first;
    }
    EXPECT_GE(found, expected) << testing::PrintToString(verdict.named);
    EXPECT_THAT(verdict.certain, testing::Each(std::string(rule)));
  }

  static bool is_cave() { return GetParam().battle == "cave"; }

  skirmish::Run run(std::string_view input, const std::string& switches) {
    return server_.run(GetParam().battle, switches + (GetParam().part == 1 ? " part-1-only" : ""),
                       input);
  }

  skirmish::Run run_with_bug(std::string_view input) {
    return run(input, std::string(GetParam().name));
  }

  /// The probes after the plain ones, each followed by a line "--".
  static std::string probes() {
    const std::string battle(GetParam().battle);
    return shell("sed '1,/^==/d; /^==/d' data/probes/" + battle + ".txt").out;
  }

  /// Likewise, inputs whose battles are long enough to make a telling log.
  static std::string middling_inputs() {
    const std::string shape = is_cave() ? "cave --size 12 --units 9" : "armies --groups 4";
    return shell("for seed in $(seq 12); do skirmish generate " + shape +
                 " --seed $seed; echo --; done")
        .out;
  }

  /// The first of these inputs on which the bug gives a wrong number.
  std::string first_spoilt(const std::string& inputs) {
    std::istringstream lines(inputs);
    std::string input;
    for (std::string line; std::getline(lines, line);) {
      if (line != "--") {
        input += line + '\n';
      } else if (is_spoilt(input)) {
        return input;
      } else {
        input.clear();
      }
    }
    throw std::runtime_error("no input shows the bug");
  }

  bool is_spoilt(std::string_view input) {
    const skirmish::Run wrong = run_with_bug(input);
    return wrong.end == skirmish::Run::End::finished && wrong.output != run(input, "").output;
  }

  template <class Check, class Options>
  Verdict checked(const Check& check, Options options) {
    constexpr Seconds no_limit(100'000);
    options.random_inputs = 3;
    options.time_limit = no_limit;
    return verdict_of(check(
        [&](std::string_view input, Seconds /*limit*/) { return run_with_bug(input); }, options));
  }

  template <class QuizAfter>
  Verdict quizzed(const QuizAfter& quiz_after) {
    std::vector<Replies> answers;
    auto quiz = quiz_after(answers);
    while (quiz.question) {
      answers.push_back(replies_in(run_with_bug(*quiz.question), GetParam().part));
      quiz = quiz_after(answers);
    }
    Verdict verdict;
    for (const auto& suspect : quiz.suspects) {
      verdict.named.emplace_back(name_of(suspect.rule.rule));
    }
    if (GetParam().part == 1) {
      EXPECT_THAT(verdict.named, testing::Not(testing::Contains("search")));
    }
    return verdict;
  }

 private:
  SolverServer server_;
};

TEST_P(PlantedBugs, Check) {
  expect(GetParam().check, is_cave() ? checked(check_cave, CheckOptions<cave::Game>{})
                                     : checked(check_armies, CheckOptions<armies::Game>{}));
}

TEST_P(PlantedBugs, Diagnose) {
  const std::string input = first_spoilt(probes());
  const Replies replies = replies_in(run_with_bug(input), GetParam().part);
  std::string line = "skirmish diagnose --json --threads 1";
  for (std::size_t part = 0; part < replies.size() && replies.at(part); ++part) {
    line += " --part" + std::to_string(part + 1) + "=" +
            std::to_string(replies.at(part)->number.value());
  }
  const auto diagnosis = nlohmann::json::parse(shell(line, input).out);
  Verdict verdict;
  for (const auto& fit : diagnosis.at("candidates")) {
    const std::vector<std::string> rules = fit.at("rules");
    verdict.named.insert(verdict.named.end(), rules.begin(), rules.end());
    if (fit.at("could_be_chance") == false) {
      verdict.certain = rules;
    }
  }
  expect(GetParam().diagnose, verdict);
}

TEST_P(PlantedBugs, Quiz) {
  expect(GetParam().quiz, is_cave() ? quizzed(quiz_cave) : quizzed(quiz_armies));
}

TEST_P(PlantedBugs, Compare) {
  const std::string input =
      first_spoilt(GetParam().part == 1 ? middling_inputs() + probes() : probes());
  const std::string log = run(input, std::string(GetParam().name) + " chatty").output;
  const auto comparison = nlohmann::json::parse(
      shell("cat >input <<'END'\n" + input + "END\nskirmish compare --json input -", log).out);
  Verdict verdict;
  if (comparison.contains("rules") && comparison.at("rules").is_array()) {
    verdict.named = comparison.at("rules");
  }
  expect(GetParam().compare, verdict);
}

INSTANTIATE_TEST_SUITE_P(Solvers, PlantedBugs, testing::ValuesIn(planted_bugs),
                         [](const auto& row) {
                           std::string name =
                               std::string(row.param.battle) + "_" + std::string(row.param.name);
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

TEST(PlantedBugTable, HasEveryBugOfTheSolversWithItsRule) {
  std::string table;
  for (const PlantedBug& bug : planted_bugs) {
    table += std::string(bug.name) + " " + std::string(bug.rule) + "\n";
  }
  EXPECT_EQ(
      table,
      shell("python3 tests/solvers/cave.py --list; python3 tests/solvers/armies.py --list").out);
}

}  // namespace
}  // namespace skirmish::test::planted
