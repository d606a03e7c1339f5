#include "project/project_copy.hpp"

#include <algorithm>
#include <cstdlib>
#include <system_error>
#include <utility>

#include "platform/files.hpp"
#include "platform/held_signals.hpp"

namespace skirmish::app {
namespace {

bool is_part_of_a_name(char letter) {
  constexpr std::string_view others = " \t\r\n\"'`:;,=<>|&(){}[]/\\";
  return others.find(letter) == std::string_view::npos;
}

/// What follows a folder's path in a text, up to where the whole path seems to end.
std::string_view rest_of_path(std::string_view text) {
  const auto end = std::ranges::find_if_not(text, [](char letter) {
    const bool is_ascii = static_cast<unsigned char>(letter) < 0x80U;
    return letter == '/' || letter == '\\' || (is_ascii && is_part_of_a_name(letter));
  });
  return {text.begin(), end};
}

Path shells_folder() {
  const char* const name = std::getenv("PWD");  // NOLINT(concurrency-mt-unsafe): nothing sets any.
  return name != nullptr && Path::preferred_separator == '/' ? path_named(name) : Path();
}

/// Tools find the top of a project by its repository, so the copy gets an empty one.
void make_empty_repository(const Path& folder) {
  std::error_code ignored;
  std::filesystem::create_directories(folder / "objects", ignored);
  std::filesystem::create_directories(folder / "refs", ignored);
  create_file(folder / "HEAD", "ref: refs/heads/main\n");
}

}  // namespace

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  std::string result;
  std::size_t done = 0;
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
    result.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  return done == 0 ? std::move(text) : std::move(result.append(text, done));
}

ProjectCopy::ProjectCopy(const Survey& survey, Path folder)
    : survey_(&survey), folder_(std::move(folder)), untouched_(survey.files.size()) {
  for (const Path& original : survey_->folders) {
    for (Path copy = copy_of(original); lies_in(copy, folder_); copy = copy.parent_path()) {
      folders_.insert(copy.native());
    }
  }
  make_folders();
  for (const Path& package : survey_->linked) {
    link_folder(package, copy_of(package));
    never_reset_.insert(copy_of(package).native());
  }
  for (const Path& top : survey_->tops) {
    add_spellings_of(top);
    if (is_repository(top)) {
      make_empty_repository(copy_of(top / ".git"));
      never_reset_.insert(copy_of(top / ".git").native());
    }
  }
  for (const Survey::File& original : survey_->files) {
    file_indices_.emplace(copy_of(original.path).native(), file_indices_.size());
  }
  for (std::size_t file = 0; file < untouched_.size(); ++file) {
    HeldSignals::heed();
    restore(file);
  }
}

Path ProjectCopy::copy_of(const Path& original) const {
  std::string drive = name_of(original.root_name());
  std::erase_if(drive, [](char letter) { return !is_part_of_a_name(letter); });
  Path copy = drive.empty() ? folder_ : folder_ / path_named(drive);
  for (const Path& name : original.relative_path()) {
    copy /= name;
  }
  return copy;
}

void ProjectCopy::add_spellings_of(const Path& top) {
  if (!top.has_relative_path()) {
    return;
  }
  const std::string original = name_of(top);
  const std::string copy = name_of(copy_of(top));
  const auto add = [&](const std::string& spelling, std::string_view slash) {
    const Spelling next = {top, replaced(spelling, "\\", slash), replaced(copy, "\\", slash),
                           is_general_folder(top)};
    if (std::ranges::count(spellings_, next.original, &Spelling::original) == 0) {
      spellings_.push_back(next);
    }
  };
  // A Windows path may be escaped, or written with forward slashes or a small drive letter.
  std::string with_small_drive = original;
  if (top.has_root_name() && original.front() >= 'A' && original.front() <= 'Z') {
    with_small_drive.front() = static_cast<char>(original.front() - 'A' + 'a');
  }
  for (const std::string_view slash : {"\\", "\\\\", "/"}) {
    add(original, slash);
    add(with_small_drive, slash);
  }
  // The shell may have come here by a link, as it does to /tmp on a Mac.
  for (Path alias = shells_folder(); alias.has_relative_path(); alias = alias.parent_path()) {
    if (real_path(alias) == top) {
      add(name_of(alias), "/");
    }
  }
  if (const Path home = home_folder(); top != home && !home.empty() && lies_in(top, home)) {
    add("~/" + name_of(top.lexically_relative(home)), "/");
  }
}

std::string ProjectCopy::redirected(std::string text, bool spares_what_is_left_out) const {
  for (const Spelling& spelling : spellings_) {
    for (auto at = text.find(spelling.original); at != std::string::npos;
         at = text.find(spelling.original, at)) {
      const std::string_view rest =
          rest_of_path(std::string_view(text).substr(at + spelling.original.size()));
      // This also passes over a path that leads into the copy already.
      const bool is_within_other_path = (at > 0 && is_part_of_a_name(text[at - 1])) ||
                                        (!rest.empty() && is_part_of_a_name(rest.front()));
      const Path target =
          path_named(name_of(spelling.top) + replaced(std::string(rest), "\\\\", "/"))
              .lexically_normal();
      const Path copy = copy_of(target.has_filename() ? target : target.parent_path());
      const bool is_copied = file_indices_.contains(copy.native()) ||
                             (folders_.contains(copy.native()) && !is_general_folder(target));
      const bool stays = !is_copied && (spelling.is_general ||
                                        (spares_what_is_left_out && status_of(target).exists()));
      if (is_within_other_path || stays || !lies_in(target, spelling.top)) {
        at += spelling.original.size();
      } else {
        text.replace(at, spelling.original.size(), spelling.copy);
        at += spelling.copy.size();
      }
    }
  }
  return text;
}

std::string ProjectCopy::leading_into_copy(std::string text) const {
  return redirected(std::move(text), true);
}

std::string ProjectCopy::leading_back(std::string text) const {
  for (const Path& top : survey_->tops) {
    text = replaced(std::move(text), name_of(copy_of(top)), name_of(top));
  }
  return text;
}

void ProjectCopy::make_folders() const {
  for (const Path::string_type& folder : folders_) {
    std::error_code ignored;  // The first file that cannot be made says so.
    std::filesystem::create_directories(folder, ignored);
  }
}

void ProjectCopy::write(const Survey::File& file, const std::string& bytes) const {
  const bool is_text = bytes.find('\0') == std::string::npos;
  create_file(copy_of(file.path), is_text ? redirected(bytes, false) : bytes,
              file.status.permissions);
}

/// It keeps its time, so that a build tool finds nothing out of date.
void ProjectCopy::restore(std::size_t file) {
  const Survey::File& original = survey_->files[file];
  const Path copy = copy_of(original.path);
  if (original.bytes) {
    write(original, *original.bytes);
  } else {
    duplicate_file(original.path, copy);
  }
  set_time_modified(copy, original.status.modified);
  untouched_[file] = own_status_of(copy);
}

std::vector<Path> ProjectCopy::reset(Keep keep) {
  std::vector<Path> changed;
  std::vector<bool> is_intact(untouched_.size());
  std::vector<Path> kept_folders;
  std::size_t folders_seen = 0;
  const auto holds_a_top = [&](const Path& folder) {
    return std::ranges::any_of(survey_->tops,
                               [&](const Path& top) { return lies_in(copy_of(top), folder); });
  };
  for (std::vector<Path> waiting = {folder_}; !waiting.empty(); ++folders_seen) {
    const Path folder = std::move(waiting.back());
    waiting.pop_back();
    for (Path& path : entries_of(folder)) {
      const FileStatus status = own_status_of(path);
      const auto known = file_indices_.find(path.native());
      const bool is_kept = (keep == Keep::all_that_is_compiled && is_compiled(path, status)) ||
                           never_reset_.contains(path.native());
      if (known != file_indices_.end() && (is_kept || status == untouched_[known->second])) {
        is_intact[known->second] = true;
      } else if (status.is_folder() && keep != Keep::nothing && is_build_folder(path) &&
                 !holds_a_top(path)) {
        kept_folders.push_back(std::move(path));
      } else if (status.is_folder() && folders_.contains(path.native())) {
        waiting.push_back(std::move(path));
      } else if (!is_kept) {
        remove_tree(path);
        changed.push_back(std::move(path));
      }
    }
  }
  if (folders_seen < folders_.size()) {
    make_folders();
  }
  for (std::size_t index = 0; index < untouched_.size(); ++index) {
    if (!is_intact[index] && untouched_[index].exists()) {
      const Path copy = copy_of(survey_->files[index].path);
      if (std::ranges::none_of(kept_folders,
                               [&](const Path& kept) { return lies_in(copy, kept); })) {
        restore(index);
        changed.push_back(copy);
      }
    }
  }
  return changed;
}

}  // namespace skirmish::app
