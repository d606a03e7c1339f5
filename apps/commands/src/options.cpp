#include "commands/options.hpp"

#include <algorithm>
#include <map>

#include "report/format.hpp"
#include "report/words.hpp"

namespace skirmish::app {
namespace {

constexpr std::int64_t max_threads = 1024;

Kernel kernel_from(const Call& call) {
  const std::vector<std::string_view> names = kernel_names();
  const std::string name = call.text("--kernel").value_or("auto");
  const auto kernel = static_cast<Kernel>(std::ranges::find(names, name) - names.begin());
  if (!is_available(kernel)) {
    throw usage_error(formatted("this processor cannot run the {} kernel", name));
  }
  return kernel;
}

}  // namespace

std::vector<std::string_view> battle_names() {
  return {words<cave::Game>.battle, words<armies::Game>.battle};
}

std::vector<std::string_view> mistake_names() {
  std::vector<std::string_view> names;
  const auto add = [&](const auto& mistake) { names.push_back(mistake.name); };
  std::ranges::for_each(cave::Game::mistakes(), add);
  std::ranges::for_each(armies::Game::mistakes(), add);
  return names;
}

std::vector<std::string_view> part_names() { return {"1", "2"}; }

std::vector<std::string_view> kernel_names() {
  return {"auto", "plain", "portable", "avx2", "avx512"};
}

std::vector<Option> with_battle_options(std::initializer_list<Option> own) {
  std::vector<Option> options = own;
  options.insert(options.end(), {option::which_battle, option::elf_power, option::boost,
                                 option::mistake, option::budget});
  return options;
}

std::optional<std::string_view> battle_called(std::string_view word) {
  if (word == words<cave::Game>.battle || word == "15" || word == "day15") {
    return words<cave::Game>.battle;
  }
  if (word == words<armies::Game>.battle || word == "24" || word == "day24") {
    return words<armies::Game>.battle;
  }
  return std::nullopt;
}

std::string_view battle_named_in(const Call& call) {
  if (call.operands.empty()) {
    throw usage_error("name the battle: 'cave' for day 15, or 'armies' for day 24");
  }
  return battle_called(call.operands.front()).value();
}

void require_in_order(std::optional<std::int64_t> from, std::optional<std::int64_t> to) {
  if (from && to && *from > *to) {
    throw usage_error("--from is above --to");
  }
}

std::optional<Reply> to_reply(std::string_view text) {
  if (text == "hang") {
    return hang;
  }
  const std::optional<std::int64_t> number = to_number(text);
  return number ? std::optional<Reply>(*number) : std::nullopt;
}

SolverOptions options_from(const Call& call) {
  const std::int64_t budget =
      call.number("--budget", 1, Budget::max_limit).value_or(Budget::default_limit);
  const auto heartbeat = [budget, &host = call.host](std::int64_t spent) {
    host.progress(formatted("Working: {:.1f}% of the budget is spent",
                            100 * static_cast<double>(spent) / static_cast<double>(budget)));
  };
  const std::optional<std::int64_t> threads = call.number("--threads", 1, max_threads);
  return {kernel_from(call), budget, heartbeat,
          call.host.workers(threads ? std::optional(static_cast<std::size_t>(*threads))
                                    : std::nullopt)};
}

template <Battle Game>
const Mistake<typename Game::Rules>& mistake_named(std::string_view name) {
  const auto mistakes = Game::mistakes();
  const auto mistake = std::ranges::find(mistakes, name, &Mistake<typename Game::Rules>::name);
  if (mistake == mistakes.end()) {
    throw usage_error(
        formatted("{} is a mistake of the other battle, not of the {}", name, words<Game>.battle))
        .with_next_steps({{Action::list_mistakes, std::string(words<Game>.battle)}});
  }
  return *mistake;
}

template <Battle Game>
void forbid_for(const Call& call, std::initializer_list<std::string_view> cave_only,
                std::initializer_list<std::string_view> armies_only) {
  constexpr bool is_cave = std::same_as<Game, cave::Game>;
  for (const std::string_view name : is_cave ? armies_only : cave_only) {
    if (call.has(name)) {
      throw usage_error(
          formatted("{} is for {}", name,
                    is_cave ? "armies, and this is a cave" : "a cave, and these are armies"),
          formatted("use {}", *(is_cave ? cave_only : armies_only).begin()));
    }
  }
}

template <Battle Game>
typename Game::Rules rules_from(const Call& call) {
  forbid_for<Game>(call, {"--elf-power"}, {"--boost"});
  typename Game::Rules rules;  // NOLINT(misc-const-correctness): commit changes it.
  std::map<std::string_view, std::string_view> edits;
  for (const std::string& name : call.all("--mistake")) {
    const auto& mistake = mistake_named<Game>(name);
    if (const std::string_view first = edits.emplace(mistake.decision, mistake.name).first->second;
        first != name) {
      throw usage_error(formatted("{} and {} exclude each other: both change one decision ({})",
                                  first, name, mistake.decision));
    }
    mistake.commit(rules);
  }
  const auto advantage =
      call.number(words<Game>.advantage_option, Game::least_advantage, Game::greatest_advantage);
  return advantage ? with_advantage(rules, *advantage) : rules;
}

template const Mistake<cave::Rules>& mistake_named<cave::Game>(std::string_view);
template const Mistake<armies::Rules>& mistake_named<armies::Game>(std::string_view);
template cave::Rules rules_from<cave::Game>(const Call&);
template armies::Rules rules_from<armies::Game>(const Call&);
template void forbid_for<cave::Game>(const Call&, std::initializer_list<std::string_view>,
                                     std::initializer_list<std::string_view>);
template void forbid_for<armies::Game>(const Call&, std::initializer_list<std::string_view>,
                                       std::initializer_list<std::string_view>);

}  // namespace skirmish::app
