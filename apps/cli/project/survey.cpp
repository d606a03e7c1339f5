#include "project/survey.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "platform/files.hpp"
#include "platform/held_signals.hpp"

namespace skirmish::app {
namespace {

constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20U;

/// How much may still be copied.
struct Allowance {
  std::size_t entries = 0;
  std::uint64_t bytes = 0;
  std::uint64_t largest_file = 0;

  bool take(std::uint64_t size) {
    if (entries == 0 || size > bytes || size > largest_file) {
      return false;
    }
    --entries;
    bytes -= size;
    return true;
  }
};

// Every run looks at each entry of the copy, so their number is what costs time.
constexpr Allowance for_any_entries = {2000, 32 * mebibyte, mebibyte};
constexpr Allowance for_suggested_entries = {1500, 64 * mebibyte, 32 * mebibyte};
constexpr Allowance for_programs_and_builds = {4000, 256 * mebibyte, 128 * mebibyte};
constexpr Allowance for_packages = {500, 8 * mebibyte, mebibyte};
constexpr std::size_t most_entries_listed = 100'000;
constexpr std::size_t most_listed_in_a_folder = 20'000;
constexpr std::size_t most_taken_from_a_folder = 500;

/// Within a folder that is too full to copy whole.
enum class Priority : std::uint8_t { suggested, script_or_folder, other };

class Surveyor {
 public:
  Surveyor(const Path& current_folder, const Wanted& wanted)
      : wanted_(&wanted), starts_{current_folder} {
    for (const Path& path : wanted.named()) {
      const FileStatus status = status_of(path);
      starts_.push_back(status.is_folder() ? path : path.parent_path());
      if (status.is_file() && builds_.take(status.size)) {
        add_file(path, status, true);
      }
    }
    for (const Path& start : starts_) {
      if (const Path top = top_of_project(start); std::ranges::count(survey_.tops, top) == 0) {
        survey_.tops.push_back(top);
      }
      waiting_.push_back(start);
    }
    std::ranges::copy_if(survey_.tops, std::back_inserter(near_folders_), is_repository);
    near_folders_.insert(near_folders_.end(), starts_.begin(), starts_.end());
    for (const Path& input : wanted.inputs_elsewhere()) {
      if (!seen_.contains(input)) {
        add_file(input, status_of(input), true);
        survey_.tops.push_back(input);
        survey_.folders.push_back(input.parent_path());
        near_folders_.push_back(input);
      }
    }
  }

  Survey survey() {
    while (!waiting_.empty() || !last_.empty()) {
      std::deque<Path>& queue = waiting_.empty() ? last_ : waiting_;
      const Path folder = std::move(queue.front());
      queue.pop_front();
      if (seen_.insert(folder).second) {
        visit(folder);
      }
    }
    for (Survey::File& file : survey_.files) {
      HeldSignals::heed();
      file.is_near = std::ranges::any_of(
          near_folders_, [&](const Path& folder) { return lies_in(file.path, folder); });
      const std::size_t limit = file.is_named ? 32 * mebibyte : mebibyte;
      if (file.status.size <= limit) {
        file.bytes = try_to_read(file.path, limit);
      }
    }
    for (const Path& folder : survey_.node_modules) {
      add_packages_of(folder);
    }
    // A folder that was passed over from above may have been reached from within.
    std::erase_if(survey_.left_out, [&](const Path& path) { return whole_.contains(path); });
    return std::move(survey_);
  }

 private:
  void add_file(const Path& path, const FileStatus& status, bool is_named) {
    seen_.insert(path);
    survey_.files.push_back({path, status, is_named});
  }

  [[nodiscard]] bool is_needed_build(const Path& path) const {
    const auto is_within_build = [&](const Path& top) {
      return lies_in(path, top) &&
             std::ranges::any_of(path.lexically_relative(top), is_build_folder);
    };
    return wanted_->names_build_tool() && std::ranges::any_of(survey_.tops, is_within_build);
  }

  std::vector<std::pair<Priority, Path>> ranked_entries_of(const Path& folder) {
    std::vector<std::pair<Priority, Path>> entries;
    for (Path& path : entries_of(folder, std::min(most_listed_in_a_folder, entries_left_))) {
      const Path ending = path.extension();
      Priority priority = Priority::other;
      if (wanted_->suggests(path)) {
        priority = Priority::suggested;
      } else if (ending.empty() || ending == ".py" || ending == ".js") {
        priority = Priority::script_or_folder;
      }
      entries.emplace_back(priority, std::move(path));
    }
    entries_left_ -= entries.size();
    std::ranges::sort(entries);
    return entries;
  }

  void visit(const Path& folder) {
    HeldSignals::heed();
    survey_.folders.push_back(folder);
    const bool is_general = is_general_folder(folder);
    if (std::ranges::count(survey_.tops, folder) == 0 && !is_general) {
      waiting_.push_back(folder.parent_path());
    }
    const bool is_build = is_needed_build(folder);
    bool is_whole = entries_left_ > 0;
    std::size_t looked_at = 0;
    for (const auto& [priority, path] : ranked_entries_of(folder)) {
      const bool is_suggested = priority == Priority::suggested;
      const bool is_full = (looked_at >= most_taken_from_a_folder || any_.entries == 0) &&
                           (!is_suggested || suggested_.entries == 0);
      if (is_full && !is_build) {
        is_whole = false;
        break;
      }
      if (!seen_.contains(path) && !(is_general && is_hidden(path))) {
        ++looked_at;
        consider(path, is_suggested, is_general, is_build);
      }
    }
    if (is_whole) {
      whole_.insert(folder);
    } else {
      survey_.left_out.push_back(folder);
    }
  }

  void consider(const Path& path, bool is_suggested, bool is_in_general_folder, bool is_in_build) {
    const FileStatus status = status_of(path);
    const auto take = [&](std::uint64_t size, bool is_built) {
      return (!is_in_build && any_.take(size)) || (is_suggested && suggested_.take(size)) ||
             ((is_built || is_in_build) && builds_.take(size));
    };
    if (status.is_file()) {
      if (take(status.size, is_compiled(path, status) && is_start(path.parent_path()))) {
        add_file(path, status, false);
      } else {
        survey_.left_out.push_back(path);
      }
    } else if (status.is_folder() && !is_of_no_use(path)) {
      if (path.filename() == "node_modules") {
        survey_.node_modules.push_back(path);
      } else if (is_package_folder(path) || (is_in_general_folder && !is_suggested) ||
                 !take(0, false)) {
        survey_.left_out.push_back(path);
      } else {
        (is_hidden(path) || is_build_folder(path) ? last_ : waiting_).push_back(path);
      }
    }
  }

  /// The folder itself is the copy's own, since tools keep their caches in it.
  void add_packages_of(const Path& node_modules) {
    survey_.folders.push_back(node_modules);
    for (const auto& [priority, package] : ranked_entries_of(node_modules)) {
      if (package.filename() != ".cache" && !add_whole(package)) {
        survey_.linked.push_back(package);
      }
    }
  }

  /// Adds nothing if it is too large, or has a link, which would not work in a copy.
  bool add_whole(const Path& package) {
    std::vector<Path> folders;
    std::vector<Survey::File> files;
    for (std::deque<Path> waiting = {package}; !waiting.empty(); waiting.pop_front()) {
      const Path& path = waiting.front();
      const FileStatus status = own_status_of(path);
      if (status.is_folder() && packages_.take(0)) {
        folders.push_back(path);
        std::ranges::move(entries_of(path, for_packages.entries), std::back_inserter(waiting));
      } else if (status.is_file() && packages_.take(status.size)) {
        files.push_back({path, status});
      } else {
        return false;
      }
    }
    std::ranges::move(folders, std::back_inserter(survey_.folders));
    std::ranges::move(files, std::back_inserter(survey_.files));
    return true;
  }

  [[nodiscard]] bool is_start(const Path& folder) const {
    return std::ranges::count(starts_, folder) > 0;
  }

  static bool is_of_no_use(const Path& folder) {
    const Path name = folder.filename();
    if (name == ".git" || name == ".hg" || name == "__pycache__") {
      return true;
    }
    const bool is_link = own_status_of(folder).kind == FileStatus::Kind::link;
    return is_link && (is_general_folder(real_path(folder)) ||
                       lies_in(real_path(folder.parent_path()), real_path(folder)));
  }

  const Wanted* wanted_;
  std::vector<Path> starts_;
  std::vector<Path> near_folders_;
  std::deque<Path> waiting_;
  std::deque<Path> last_;  ///< Folders that are seldom needed.
  std::set<Path> seen_;
  std::set<Path> whole_;
  Allowance any_ = for_any_entries;
  Allowance suggested_ = for_suggested_entries;
  Allowance builds_ = for_programs_and_builds;
  Allowance packages_ = for_packages;
  std::size_t entries_left_ = most_entries_listed;
  Survey survey_;
};

}  // namespace

Survey survey_project(const Path& current_folder, const Wanted& wanted) {
  return Surveyor(current_folder, wanted).survey();
}

}  // namespace skirmish::app
