#include "project/disk_project.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <memory>
#include <span>
#include <utility>

#include <uv.h>

#include "platform/child.hpp"
#include "platform/files.hpp"
#include "platform/held_signals.hpp"
#include "platform/threads.hpp"
#include "project/project_copy.hpp"
#include "report/command_error.hpp"

namespace skirmish::app {
namespace {

using Environment = std::map<std::string, std::string>;

/// For the first run of a build tool, which may have all to build.
constexpr Seconds time_to_build(120);
constexpr char list_separator = Path::preferred_separator == '/' ? ':' : ';';

Environment inherited_environment() {
  // Python leaves no files beside its modules, and on Windows can print any character to a pipe.
  Environment variables = {{"PYTHONDONTWRITEBYTECODE", "1"}, {"PYTHONIOENCODING", "utf-8"}};
  uv_env_item_t* items = nullptr;
  int count = 0;
  if (uv_os_environ(&items, &count) == 0) {
    for (const uv_env_item_t& item : std::span(items, static_cast<std::size_t>(count))) {
      variables[item.name] = item.value;
    }
    uv_os_free_environ(items, count);
  }
  return variables;
}

void add_to_list(std::string& list, const Path& folder) {
  if (!list.empty()) {
    list += list_separator;
  }
  list += name_of(folder);
}

Path checked_input_name(const SolverCommand& command) {
  Path name = path_named(command.input_name.value_or("input.txt")).lexically_normal();
  if (name.has_root_path() || !name.has_filename() || name == "." || *name.begin() == "..") {
    throw usage_error(
        "the input's name must be a file within the scratch folder, such as 'input.txt'");
  }
  return name;
}

Environment environment_in(const ProjectCopy& copy, const Survey& survey) {
  Environment variables = inherited_environment();
  for (auto& [name, value] : variables) {
    if (name == "TMPDIR") {
      continue;
    }
    const std::string original = std::exchange(value, copy.leading_into_copy(value));
    // A program that was too large to copy is still found where it stands.
    if ((name == "PATH" || name == "Path") && value != original) {
      value += list_separator + original;
    }
  }
  // These come before a package that pip has installed from the original, with -e.
  for (const Survey::File& file : survey.files) {
    if (file.path.filename() == "pyproject.toml" || file.path.filename() == "setup.py") {
      add_to_list(variables["PYTHONPATH"], copy.copy_of(file.path.parent_path() / "src"));
      add_to_list(variables["PYTHONPATH"], copy.copy_of(file.path.parent_path()));
    }
  }
  // This serves where no link could be made.
  for (const Path& packages : survey.node_modules) {
    add_to_list(variables["NODE_PATH"], packages);
  }
  return variables;
}

Launch launch_of(std::vector<std::string> command, Environment variables, const Path& folder,
                 const Path& input) {
  for (std::string& word : command) {
    word = replaced(std::move(word), "{}", name_of(input));
  }
  variables["PWD"] = name_of(folder);
  std::vector<std::string> environment;
  for (const auto& [name, value] : variables) {
    environment.push_back(std::string(name).append("=").append(value));
  }
  return {std::move(command), std::move(environment), folder, input};
}

/// Where one run at a time takes place.
struct Workspace {
  Workspace(const Survey& survey, const Path& folder)
      : copy(survey, folder / "p"),
        environment(environment_in(copy, survey)),
        input_folder(folder / "in") {}

  ProjectCopy copy;
  Environment environment;
  Path input_folder;
  std::weak_ptr<StartedRun> run;  ///< The workspace is free once that is gone.
  bool needs_reset = false;
  std::vector<Path> delivered;  ///< The files that we changed for that run.
};

class DiskProject : public std::enable_shared_from_this<DiskProject> {
 public:
  explicit DiskProject(const SolverCommand& command)
      : command_(command),
        input_name_(checked_input_name(command)),
        wanted_(command, folder_),
        survey_(survey_project(folder_, wanted_)) {}

  Project project() {
    const auto self = shared_from_this();
    Project project = {command_.words, [self](const Delivery& delivery, Seconds limit) {
                         return self->start(delivery, limit);
                       }};
    for (const Survey::File& file : survey_.files) {
      project.files.push_back({as_typed(file.path), file.bytes ? std::string_view(*file.bytes) : "",
                               file.is_named, file.is_near});
    }
    project.copy = {name_of(folder_.filename()), {}, [self] { return self->was_written_to_; }};
    for (const Path& path : survey_.left_out) {
      project.copy->left_out.push_back(as_typed(path));
    }
    project.redirected_input = peek_at_standard_input();
    project.most_at_once = most_copies();
    return project;
  }

 private:
  [[nodiscard]] std::string as_typed(const Path& path) const {
    const Path relative = path.lexically_relative(folder_);
    const std::u8string name = (relative.empty() ? path : relative).generic_u8string();
    return {name.begin(), name.end()};
  }

  /// A build tool would build in each copy, and shares its locks and caches among them.
  [[nodiscard]] std::size_t most_copies() const {
    constexpr std::size_t most_files_in_all = 20'000;
    const std::size_t affordable = 1 + (most_files_in_all / (1 + survey_.files.size()));
    const std::size_t wanted = command_.most_at_once.value_or(core_count());
    return wanted_.names_build_tool() ? 1 : std::min(wanted, affordable);
  }

  /// A word that names something in the current folder, but not in `folder`, gets its whole path.
  [[nodiscard]] std::vector<std::string> command_for(const Path& folder) const {
    std::vector<std::string> words = command_.words;
    for (std::string& word : words) {
      const Path path = path_named(word);
      const bool is_path = &word != words.data() || path.has_parent_path();
      if (is_path && status_of(folder_ / path).exists() && !status_of(folder / path).exists()) {
        word = name_of((folder_ / path).lexically_normal());
      }
    }
    return words;
  }

  Workspace& free_workspace() {
    for (Workspace& workspace : workspaces_) {
      if (workspace.run.expired()) {
        reset(workspace);  // Its last run may have been given up.
        return workspace;
      }
    }
    return workspaces_.emplace_back(survey_, scratch_.path() / std::to_string(workspaces_.size()));
  }

  StartedRun start(const Delivery& delivery, Seconds limit) {
    HeldSignals::heed();
    Workspace& workspace = free_workspace();
    workspace.needs_reset = true;
    create_file(workspace.input_folder / input_name_, delivery.input);
    const bool may_build_all = !std::exchange(has_run_, true) && lacks_a_build();
    const auto child = std::make_shared<StartedRun>(
        delivery.is_in_place
            ? start_in_place(workspace.input_folder, limit)
            : start_in_copy(workspace, delivery, may_build_all ? time_to_build : limit));
    workspace.run = child;
    const auto result = [this, &workspace, child, may_build_all] {
      std::optional<Run> run = child->result();
      if (run) {
        if (may_build_all && run->has_ended()) {
          run->time = {};
        }
        run->output = workspace.copy.leading_back(std::move(run->output));
        run->errors = workspace.copy.leading_back(std::move(run->errors));
        reset(workspace);
      }
      return run;
    };
    return {result, child->wait};
  }

  /// With `--input-name`, the user's own folder is not the place: that file would be read.
  [[nodiscard]] StartedRun start_in_place(const Path& input_folder, Seconds limit) const {
    const Path& folder = command_.input_name ? input_folder : folder_;
    return start_child(
        launch_of(command_for(folder), inherited_environment(), folder, input_folder / input_name_),
        limit);
  }

  /// Returns the path of the solver's input.
  Path deliver(const Delivery& delivery, Workspace& workspace) {
    swaps_files_ = !delivery.files.empty();
    for (const auto& [index, text] : delivery.files) {
      workspace.delivered.push_back(workspace.copy.copy_of(survey_.files[index].path));
      if (text) {
        workspace.copy.write(survey_.files[index], *text);
      } else {
        remove_tree(workspace.delivered.back());
      }
    }
    const Path named = workspace.copy.copy_of(folder_) / input_name_;
    if (!command_.input_name || std::ranges::count(workspace.delivered, named) > 0) {
      return workspace.input_folder / input_name_;
    }
    create_file(named, delivery.input);
    return workspace.delivered.emplace_back(named);
  }

  StartedRun start_in_copy(Workspace& workspace, const Delivery& delivery, Seconds limit) {
    const Path input = deliver(delivery, workspace);
    const Path folder = workspace.copy.copy_of(folder_);
    std::vector<std::string> command = command_for(folder);
    for (std::string& word : command) {
      word = workspace.copy.leading_into_copy(std::move(word));
    }
    try {
      return start_child(launch_of(std::move(command), workspace.environment, folder, input),
                         limit);
    } catch (const CommandError& error) {
      // A program of the project's may not start in the copy, and yet start where it stands.
      if (!status_of(folder_ / path_named(command_.words.front())).is_executable()) {
        throw;
      }
      return already_ended({Run::End::crashed, error.diagnostics.front().message, "", ""});
    }
  }

  void reset(Workspace& workspace) {
    if (!std::exchange(workspace.needs_reset, false)) {
      return;
    }
    remove_tree(workspace.input_folder);
    const std::vector<Path> delivered = std::exchange(workspace.delivered, {});
    for (const Path& path : workspace.copy.reset(what_to_keep())) {
      const auto is_or_holds = [&](const Path& each) { return lies_in(each, path); };
      was_written_to_ = was_written_to_ || std::ranges::none_of(delivered, is_or_holds);
    }
  }

  [[nodiscard]] bool lacks_a_build() const {
    return wanted_.names_build_tool() &&
           std::ranges::any_of(survey_.left_out, [](const Path& path) {
             return std::ranges::any_of(path, is_build_folder);
           });
  }

  /// A build tool knows what is out of date; but some makes tell time only to the second.
  [[nodiscard]] ProjectCopy::Keep what_to_keep() const {
    using enum ProjectCopy::Keep;
    if (!wanted_.names_build_tool()) {
      return nothing;
    }
    return swaps_files_ ? build_folders : all_that_is_compiled;
  }

  HeldSignals held_signals_;  ///< First, so that it outlives the scratch folder.
  SolverCommand command_;
  Path input_name_;
  Path folder_ = std::filesystem::current_path();
  Wanted wanted_;
  Survey survey_;
  ScratchFolder scratch_;
  std::deque<Workspace> workspaces_;
  bool has_run_ = false;
  bool swaps_files_ = false;
  bool was_written_to_ = false;
};

}  // namespace

Project project_on_disk(const SolverCommand& command) {
  return std::make_shared<DiskProject>(command)->project();
}

}  // namespace skirmish::app
