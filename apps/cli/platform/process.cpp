#include "platform/process.hpp"

#include <system_error>
#include <utility>

#include "platform/child.hpp"
#include "platform/files.hpp"
#include "report/trouble.hpp"

namespace skirmish::app {
namespace {

namespace fs = std::filesystem;

class ScratchFolder {
 public:
  ScratchFolder() {
    const std::string pattern =
        name_of(fs::absolute(fs::temp_directory_path() / "skirmish-XXXXXX"));
    uv_fs_t request = {};
    const int error = uv_fs_mkdtemp(nullptr, &request, pattern.c_str(), nullptr);
    path_ = path_named(error == 0 ? request.path : "");
    uv_fs_req_cleanup(&request);
    if (error != 0) {
      throw Trouble(pattern, "io",
                    std::string("cannot make a scratch folder: ") + uv_strerror(error));
    }
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder(ScratchFolder&&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ScratchFolder& operator=(ScratchFolder&&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

void write_input(const fs::path& path, std::string_view input) {
  fs::create_directories(path.parent_path());
  const Descriptor file = Descriptor::open(name_of(path), UV_FS_O_WRONLY | UV_FS_O_CREAT);
  if (const int error = file.get() < 0 ? file.get() : write_all(file.get(), input); error != 0) {
    throw Trouble(name_of(path), "io", "cannot write it: " + error_text(error));
  }
}

std::vector<std::string> with_path(std::vector<std::string> words, const std::string& path) {
  for (std::string& word : words) {
    for (std::size_t at = word.find("{}"); at != std::string::npos;
         at = word.find("{}", at + path.size())) {
      word.replace(at, 2, path);
    }
  }
  return words;
}

}  // namespace

Subject::Subject(std::vector<std::string> command, const std::optional<std::string>& input_name)
    : command_(std::move(command)),
      input_name_(path_named(input_name.value_or("input.txt")).lexically_normal()),
      runs_in_scratch_(input_name.has_value()) {
  if (input_name_.has_root_path() || !input_name_.has_filename() || input_name_ == "." ||
      *input_name_.begin() == "..") {
    throw usage_error(
        "the input's name must be a file within the scratch folder, such as 'input.txt'");
  }
  for (std::string& word : command_) {
    std::error_code ignored;
    const fs::path path = path_named(word);
    const bool is_path = &word != command_.data() || path.has_parent_path();
    if (runs_in_scratch_ && is_path && path.lexically_normal() != input_name_ &&
        fs::exists(path, ignored)) {
      word = name_of(fs::absolute(path));
    }
  }
}

Run Subject::run(std::string_view input, Seconds limit) const {
  Child child;
  Run run;
  {
    const ScratchFolder scratch;
    const fs::path path = scratch.path() / input_name_;
    write_input(path, input);
    child.start(with_path(command_, name_of(path)), path,
                runs_in_scratch_ ? std::optional(scratch.path()) : std::nullopt);
    run = child.finish(limit);
  }
  child.heed_signals();
  return run;
}

}  // namespace skirmish::app
