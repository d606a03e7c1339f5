#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "report/layout.hpp"

namespace skirmish::app {

/// An open file descriptor, or -1.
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

/// The system's words for the last failure.
[[nodiscard]] std::string last_error();

/// Reads a file, or standard input for "-". It stops a byte past `limit`, so that the caller can
/// tell.
[[nodiscard]] std::string read_file(const std::string& path, std::size_t limit);

/// If this fails, a file that was there stays as it was.
void replace_file(const std::string& path, std::string_view bytes);

/// A path in the folder, which is made if need be, that no file has with any of these endings.
[[nodiscard]] std::string unused_stem(const std::string& folder, std::string_view name,
                                      std::initializer_list<std::string_view> endings);

/// Whether standard input and output are both a terminal.
[[nodiscard]] bool has_keyboard();
/// From standard input; nothing at its end.
[[nodiscard]] std::optional<std::string> read_line();

/// `input` may be "-".
[[nodiscard]] bool is_same_file(const std::string& input, const std::string& output);

[[nodiscard]] bool write_all(int descriptor, std::string_view bytes);

/// To standard output, at once. Throws Trouble or OutputClosed.
void print(std::string_view text);
/// To standard error.
void tell(std::string_view text);

[[nodiscard]] bool is_terminal(int descriptor);
[[nodiscard]] Style output_style();
[[nodiscard]] Style error_style();

}  // namespace skirmish::app
