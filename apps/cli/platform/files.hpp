#pragma once

// Files, by their names in UTF-8. Host says what the like-named functions promise.

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace skirmish::app {

inline constexpr int standard_input = 0;
inline constexpr int standard_output = 1;
inline constexpr int standard_errors = 2;

/// An open file descriptor, or libuv's error, which is below 0.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(const Descriptor&) = delete;
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] static Descriptor open(const std::string& path, int flags);
  [[nodiscard]] int get() const { return number_; }

 private:
  int number_;
};

[[nodiscard]] std::filesystem::path path_named(std::string_view name);
[[nodiscard]] std::string name_of(const std::filesystem::path& path);

/// The words for one of libuv's errors.
[[nodiscard]] std::string error_text(int error);

[[nodiscard]] std::string read_file(const std::string& path, std::size_t limit);
/// Nothing if it cannot be read, or has more bytes than the limit.
[[nodiscard]] std::optional<std::string> try_to_read(const std::filesystem::path& path,
                                                     std::size_t limit);
/// The start of the file that standard input comes from, which stays unread. Empty if there is
/// none.
[[nodiscard]] std::string peek_at_standard_input();
void replace_file(const std::string& path, std::string_view bytes);
[[nodiscard]] std::string unused_stem(const std::string& folder, std::string_view name,
                                      std::span<const std::string_view> endings);
[[nodiscard]] bool is_same_file(const std::string& input, const std::string& output);

/// Returns 0, or libuv's error.
[[nodiscard]] int write_all(int descriptor, std::string_view bytes);

[[nodiscard]] bool is_terminal(int descriptor);

}  // namespace skirmish::app
