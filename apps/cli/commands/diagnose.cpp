#include <limits>

#include "commands/commands.hpp"
#include "commands/input.hpp"
#include "platform/files.hpp"
#include "report/diagnosis.hpp"
#include "report/json_writing.hpp"

namespace skirmish::app {
namespace {

constexpr std::size_t fits_shown_in_full = 3;

template <Battle Game>
Status report(const std::string& file, const Scenario<Game>& scenario, const Claims& claims,
              bool as_json) {
  const Diagnosis<Game> diagnosis = diagnose(scenario, claims);
  const bool is_right = claims == diagnosis.right;
  std::vector<std::vector<Evidence<Game>>> evidence(
      std::min(diagnosis.fits.size(), fits_shown_in_full));
  scenario.options.workers.run(evidence.size(), [&](std::size_t rank) {
    for (const auto* mistake : diagnosis.fits[rank].suspect.mistakes) {
      evidence[rank].push_back(evidence_of(*mistake, diagnosis.fits[rank], scenario, claims));
    }
  });
  if (as_json) {
    Json json = Json::object({{"file", file}, {"battle", words<Game>.battle}, {"right", is_right}});
    for (std::size_t part = 0; part < claims.size(); ++part) {
      if (claims.at(part)) {
        json[formatted("part{}", part + 1)] =
            Json::object({{"given", claims.at(part)}, {"answer", diagnosis.right.at(part)}});
      }
    }
    evidence.resize(diagnosis.fits.size());
    auto each = evidence.begin();
    json["candidates"] =
        array_of(diagnosis.fits, [&](const Fit<Game>& fit) { return to_json(fit, *each++); });
    json["tried"] = diagnosis.tried;
    json["unfinished"] = diagnosis.unfinished;
    print(json_line(json));
  } else {
    print(render_claims(diagnosis, claims, output_style()) +
          (is_right ? "" : render_fits(diagnosis, evidence, output_style())));
  }
  if (is_right || !diagnosis.fits.empty()) {
    return Status::yes;
  }
  return diagnosis.unfinished > 0 ? Status::trouble : Status::no;
}

Status run(const Arguments& arguments) {
  constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();
  const Claims claims = {arguments.number("--part1", -most, most),
                         arguments.number("--part2", -most, most)};
  if (claims == Claims{}) {
    throw usage_error("there is no answer to diagnose",
                      "give yours with --part1 N, --part2 N or both");
  }
  return with_scenario(arguments, [&](const std::string& file, const auto& scenario) {
    return report(file, scenario, claims, arguments.has("--json"));
  });
}

}  // namespace

Command diagnose_command() {
  return {
      .name = "diagnose",
      .operands = "FILE",
      .summary = "Find the bug that gives your wrong answer",
      .description =
          "Finds the known mistakes, alone or in pairs, that give exactly your answers on this "
          "input, and shows where each first matters. "
          "Give both answers if you have them, a right one too: that rules out most chance fits.",
      .options = {{"--part1", "N", "Your answer to part 1"},
                  {"--part2", "N", "Your answer to part 2"},
                  option::json,
                  option::threads,
                  option::budget},
      .examples = {{"input.txt --part1 203101", "Why part 1 is wrong."},
                   {"input.txt --part1 201638 --part2 97438",
                    "Part 1 was accepted, and part 2 was not."}},
      .run = run,
  };
}

}  // namespace skirmish::app
