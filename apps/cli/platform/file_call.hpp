#pragma once

#include <cstdint>

#include <uv.h>

namespace skirmish::app {

/// One of libuv's calls on files, made at once.
class FileCall {
 public:
  template <class Function, class... Operands>
  explicit FileCall(Function function, Operands... operands)
      : result_(function(nullptr, &request_, operands..., nullptr)) {}
  FileCall(const FileCall&) = delete;
  FileCall(FileCall&&) = delete;
  FileCall& operator=(const FileCall&) = delete;
  FileCall& operator=(FileCall&&) = delete;
  ~FileCall() { uv_fs_req_cleanup(&request_); }

  /// Below 0, it is an error.
  [[nodiscard]] int result() const { return result_; }
  [[nodiscard]] const uv_stat_t& status() const { return request_.statbuf; }
  [[nodiscard]] const char* made_path() const { return request_.path; }
  [[nodiscard]] const char* resolved_path() const { return static_cast<const char*>(request_.ptr); }
  [[nodiscard]] bool is_of_kind(std::uint64_t kind) const {
    return result_ == 0 && (status().st_mode & std::uint64_t{S_IFMT}) == kind;
  }

 private:
  uv_fs_t request_ = {};
  int result_;
};

}  // namespace skirmish::app
