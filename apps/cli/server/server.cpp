#include "server/server.hpp"

#include <csignal>

#include "commands/commands.hpp"
#include "commands/request.hpp"
#include "platform/threads.hpp"
#include "report/json_writing.hpp"
#include "server/channel.hpp"
#include "server/timeline.hpp"

namespace skirmish::app {
namespace {

Run run_clients_function(std::string_view input, std::string_view /*source*/, Seconds limit) {
  send_message({{"input", input}, {"limit", limit.count()}});
  const Json run = Json::parse(receive_block());
  return {static_cast<Run::End>(run.at("end").get<int>()), run.at("how"), run.at("output"),
          run.at("errors"), Seconds(run.at("seconds").get<double>())};
}

Request receive_request(const Json& question) {
  Request request = {.operands = question.at("operands"),
                     .options = question.at("options"),
                     .files = {},
                     .solver = run_clients_function,
                     .workers = workers};
  for (const Json& name : question.at("files")) {
    request.files[name.get<std::string>()] = receive_block();
  }
  return request;
}

Command served_command(std::string_view name, NextMoment& timeline) {
  if (name == "timeline") {
    return timeline_command(timeline);
  }
  return name == "next" ? next_command(timeline) : command_named(name);
}

Json answer_to(const Json& question, NextMoment& timeline) {
  const Request request = receive_request(question);
  const Heartbeat heartbeat;
  const Response response =
      respond(served_command(question.at("command").get<std::string>(), timeline), request);
  return {{"status", static_cast<int>(response.status)},
          {"json", response.json},
          {"text", response.text},
          {"html", response.html},
          {"remarks", response.remarks}};
}

}  // namespace

void serve() {
  // A terminal sends Ctrl-C to both programs, and the client decides what it ends.
  static_cast<void>(std::signal(SIGINT, SIG_IGN));
  NextMoment timeline = [] { return std::nullopt; };
  for (;;) {
    send_message({{"answer", answer_to(Json::parse(receive_block()), timeline)}});
  }
}

}  // namespace skirmish::app
