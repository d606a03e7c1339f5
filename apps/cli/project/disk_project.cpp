#include "project/disk_project.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <span>
#include <utility>

#include "platform/child.hpp"
#include "platform/files.hpp"
#include "platform/held_signals.hpp"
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

class DiskProject {
 public:
  explicit DiskProject(const SolverCommand& command)
      : command_(command),
        input_name_(checked_input_name(command)),
        wanted_(command, folder_),
        copy_(survey_project(folder_, wanted_), scratch_.path() / "p"),
        environment_in_copy_(environment_for_copy()) {}

  [[nodiscard]] std::vector<ProjectFile> files() const {
    std::vector<ProjectFile> files;
    for (const auto& [original, bytes, untouched] : copy_.files()) {
      files.push_back({as_typed(original.path), bytes ? std::string_view(*bytes) : "",
                       original.is_named, original.is_near});
    }
    return files;
  }

  [[nodiscard]] std::vector<std::string> left_out() const {
    std::vector<std::string> paths;
    for (const Path& path : copy_.survey().left_out) {
      paths.push_back(as_typed(path));
    }
    return paths;
  }

  [[nodiscard]] std::string folder_name() const { return name_of(folder_.filename()); }
  [[nodiscard]] bool was_written_to() const { return was_written_to_; }

  Run run(const Delivery& delivery, Seconds limit) {
    HeldSignals::heed();
    const Path input_folder = scratch_.path() / "in";
    create_file(input_folder / input_name_, delivery.input);
    Run run = delivery.is_in_place ? run_in_place(input_folder, limit)
                                   : run_in_copy(delivery, input_folder / input_name_, limit);
    remove_tree(input_folder);
    HeldSignals::heed();
    return run;
  }

 private:
  [[nodiscard]] std::string as_typed(const Path& path) const {
    const Path relative = path.lexically_relative(folder_);
    const std::u8string name = (relative.empty() ? path : relative).generic_u8string();
    return {name.begin(), name.end()};
  }

  [[nodiscard]] Environment environment_for_copy() const {
    Environment variables = inherited_environment();
    for (auto& [name, value] : variables) {
      if (name == "TMPDIR") {
        continue;
      }
      const std::string original = std::exchange(value, copy_.leading_into_copy(value));
      // A program that was too large to copy is still found where it stands.
      if ((name == "PATH" || name == "Path") && value != original) {
        value += list_separator + original;
      }
    }
    // These come before a package that pip has installed from the original, with -e.
    for (const Survey::File& file : copy_.survey().files) {
      if (file.path.filename() == "pyproject.toml" || file.path.filename() == "setup.py") {
        add_to_list(variables["PYTHONPATH"], copy_.copy_of(file.path.parent_path() / "src"));
        add_to_list(variables["PYTHONPATH"], copy_.copy_of(file.path.parent_path()));
      }
    }
    // This serves where no link could be made.
    for (const Path& packages : copy_.survey().node_modules) {
      add_to_list(variables["NODE_PATH"], packages);
    }
    return variables;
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

  static Run launch(std::vector<std::string> command, Environment variables, const Path& folder,
                    const Path& input, Seconds limit) {
    for (std::string& word : command) {
      word = replaced(std::move(word), "{}", name_of(input));
    }
    variables["PWD"] = name_of(folder);
    std::vector<std::string> environment;
    for (const auto& [name, value] : variables) {
      environment.push_back(std::string(name).append("=").append(value));
    }
    Child child;
    child.start({std::move(command), std::move(environment), folder, input});
    return child.finish(limit);
  }

  /// With `--input-name`, the user's own folder is not the place: that file would be read.
  [[nodiscard]] Run run_in_place(const Path& input_folder, Seconds limit) const {
    const Path& folder = command_.input_name ? input_folder : folder_;
    return launch(command_for(folder), inherited_environment(), folder, input_folder / input_name_,
                  limit);
  }

  Run run_in_copy(const Delivery& delivery, Path input, Seconds limit) {
    const Path folder = copy_.copy_of(folder_);
    std::vector<Path> ours;
    for (const auto& [index, text] : delivery.files) {
      const Survey::File& original = copy_.files()[index].original;
      const Path& path = ours.emplace_back(copy_.copy_of(original.path));
      if (text) {
        create_file(path, *text, original.status.permissions);
      } else {
        remove_tree(path);
      }
    }
    if (command_.input_name && std::ranges::count(ours, folder / input_name_) == 0) {
      input = ours.emplace_back(folder / input_name_);
      create_file(input, delivery.input);
    }
    std::vector<std::string> command = command_for(folder);
    for (std::string& word : command) {
      word = copy_.leading_into_copy(std::move(word));
    }
    const bool may_build_all = !std::exchange(has_run_, true) && lacks_a_build();
    Run run = launch_in_copy(std::move(command), input, may_build_all ? time_to_build : limit);
    if (may_build_all && run.has_ended()) {
      run.time = {};
    }
    run.output = copy_.leading_back(std::move(run.output));
    run.errors = copy_.leading_back(std::move(run.errors));
    for (const Path& path : copy_.reset(what_to_keep(delivery))) {
      const auto is_or_holds = [&](const Path& each) { return lies_in(each, path); };
      was_written_to_ = was_written_to_ || std::ranges::none_of(ours, is_or_holds);
    }
    return run;
  }

  /// A program of the project's may not start in the copy, and yet start where it stands.
  [[nodiscard]] Run launch_in_copy(std::vector<std::string> command, const Path& input,
                                   Seconds limit) const {
    const bool is_in_project =
        status_of(folder_ / path_named(command_.words.front())).is_executable();
    try {
      return launch(std::move(command), environment_in_copy_, copy_.copy_of(folder_), input, limit);
    } catch (const CommandError& trouble) {
      if (!is_in_project) {
        throw;
      }
      return {Run::End::crashed, trouble.diagnostics.front().message, "", ""};
    }
  }

  [[nodiscard]] bool lacks_a_build() const {
    return wanted_.names_build_tool() &&
           std::ranges::any_of(copy_.survey().left_out, [](const Path& path) {
             return std::ranges::any_of(path, is_build_folder);
           });
  }

  /// A build tool knows what is out of date; but some makes tell time only to the second.
  [[nodiscard]] ProjectCopy::Keep what_to_keep(const Delivery& delivery) const {
    using enum ProjectCopy::Keep;
    if (!wanted_.names_build_tool()) {
      return nothing;
    }
    return delivery.files.empty() ? all_that_is_compiled : build_folders;
  }

  HeldSignals held_signals_;  ///< First, so that it outlives the scratch folder.
  SolverCommand command_;
  Path input_name_;
  Path folder_ = std::filesystem::current_path();
  Wanted wanted_;
  ScratchFolder scratch_;
  ProjectCopy copy_;
  Environment environment_in_copy_;
  bool has_run_ = false;
  bool was_written_to_ = false;
};

}  // namespace

Project project_on_disk(const SolverCommand& command) {
  const auto disk = std::make_shared<DiskProject>(command);
  const auto run = [disk](const Delivery& delivery, Seconds limit) {
    return disk->run(delivery, limit);
  };
  const auto was_written_to = [disk] { return disk->was_written_to(); };
  return {command.words, run, disk->files(),
          Project::Copy{disk->folder_name(), disk->left_out(), was_written_to},
          peek_at_standard_input()};
}

}  // namespace skirmish::app
