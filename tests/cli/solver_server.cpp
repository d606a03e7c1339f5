#include "solver_server.hpp"

#include <array>
#include <cstddef>
#include <stdexcept>
#include <string>

#include <nlohmann/json.hpp>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/files.hpp"

namespace skirmish::test {

SolverServer::SolverServer() {
  const std::string script = in_project("tests/solvers/serve.py").string();
  std::array<int, 2> ends = {};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) {
    throw std::runtime_error("there is no socket for the solvers");
  }
  python_ = fork();
  if (python_ == 0) {
    dup2(ends[1], STDIN_FILENO);
    dup2(ends[1], STDOUT_FILENO);
    // NOLINTNEXTLINE(*-vararg): the system's own interface.
    execlp("python3", "python3", "-B", script.c_str(), nullptr);
    _exit(1);
  }
  close(ends[1]);
  socket_ = ends[0];
}

SolverServer::~SolverServer() {
  shutdown(socket_, SHUT_WR);
  if (python_ > 0) {
    waitpid(python_, nullptr, 0);
  }
  close(socket_);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the other process.
Run SolverServer::run(std::string_view battle, std::string_view switches, std::string_view input) {
  const nlohmann::json request = {{"battle", battle}, {"switches", switches}, {"input", input}};
  const std::string line = request.dump() + '\n';
  if (write(socket_, line.data(), line.size()) != std::ssize(line)) {
    throw std::runtime_error("the solvers cannot be reached");
  }
  std::string text;
  while (!text.ends_with('\n')) {
    std::array<char, 4096> piece = {};
    const ssize_t size = read(socket_, piece.data(), piece.size());
    if (size <= 0) {
      throw std::runtime_error("the solvers have ended");
    }
    text.append(piece.data(), static_cast<std::size_t>(size));
  }
  const auto reply = nlohmann::json::parse(text);
  Run result;
  result.output = reply.at("output");
  if (reply.at("end") != "finished") {
    result.end = reply.at("end") == "crashed" ? Run::End::crashed : Run::End::timed_out;
  }
  return result;
}

}  // namespace skirmish::test
