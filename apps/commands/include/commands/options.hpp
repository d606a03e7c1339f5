#pragma once

// The options that several commands share, and what they mean.

#include <cstddef>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "commands/command.hpp"
#include "skirmish/evidence.hpp"

namespace skirmish::app {

[[nodiscard]] std::vector<std::string_view> battle_names();
[[nodiscard]] std::vector<std::string_view> mistake_names();
[[nodiscard]] std::vector<std::string_view> part_names();
[[nodiscard]] std::vector<std::string_view> kernel_names();

namespace option {

inline constexpr Option json = {"--json", "", "Print JSON, one line for each result"};
inline constexpr Option elf_power = {"--elf-power", "N", "Give every elf this attack power"};
inline constexpr Option boost = {"--boost", "N",
                                 "Add this to the damage of each immune system group"};
inline constexpr Option which_battle = {
    "--part", "N", "Use the battle that gives this part's answer", "", part_names};
inline constexpr Option mistake = {
    "--mistake", "NAME",        "Fight as a solver with this mistake would; you can give several",
    "",          mistake_names, true};
inline constexpr Option budget = {"--budget", "STEPS",
                                  "Give up after this many steps of work (default 10000000000)"};
inline constexpr Option threads = {"--threads", "N",
                                   "Use this many threads (default: one for each core)"};
inline constexpr Option kernel = {
    "--kernel", "NAME", "Choose the code that fights (the results are the same)", "", kernel_names};
inline constexpr Option no_spoilers = {"--no-spoilers", "",
                                       "Do not show the true answers to your input"};
inline constexpr Option seed = {"--seed", "N", "Choose other random inputs (default 1)"};

}  // namespace option

/// A command's own options, then those that choose one battle.
[[nodiscard]] std::vector<Option> with_battle_options(std::initializer_list<Option> own);

/// "cave" or "armies", for either of those words or for its day: "15", "day15", "24" or "day24".
[[nodiscard]] std::optional<std::string_view> battle_called(std::string_view word);
/// By the first operand.
[[nodiscard]] std::string_view battle_named_in(const Call& call);

/// A whole number, or "hang".
[[nodiscard]] std::optional<Reply> to_reply(std::string_view text);

[[nodiscard]] SolverOptions options_from(const Call& call);

/// Throws a usage error if it is the other game's.
template <Battle Game>
[[nodiscard]] const Mistake<typename Game::Rules>& mistake_named(std::string_view name);

/// The rules with the mistakes and the attack power or boost that were asked for.
template <Battle Game>
[[nodiscard]] typename Game::Rules rules_from(const Call& call);

/// Throws a usage error if an option that belongs to the other game is given.
template <Battle Game>
void forbid_for(const Call& call, std::initializer_list<std::string_view> cave_only,
                std::initializer_list<std::string_view> armies_only);

/// Throws if both of --from and --to are given, the wrong way round.
void require_in_order(std::optional<std::int64_t> from, std::optional<std::int64_t> to);

}  // namespace skirmish::app
