#include "commands/request.hpp"

#include <algorithm>

#include "commands/input.hpp"
#include "report/diagnostics.hpp"
#include "report/format.hpp"

namespace skirmish::app {
namespace {

class MemoryHost final : public Host {
 public:
  MemoryHost(const Request& request, Response& response)
      : request_(&request), response_(&response) {}

  std::string read(const std::string& path, std::size_t limit) override {
    return request_->files.at(path).substr(0, limit + 1);
  }
  void print(std::string_view text) override { response_->text += text; }
  void tell(std::string_view text) override { response_->remarks += text; }
  void present(const Report& report, bool /*as_json*/, Spoilers spoilers) override {
    if (report.json) {
      response_->json += report.json();
    }
    if (report.document) {
      const Document document = report.document();
      response_->text += as_text(document, {}, spoilers);
      response_->html += as_html(document, spoilers);
    }
  }
  void remark(const Document& remarks) override {
    response_->remarks += as_text(remarks);
    response_->html += as_html(remarks);
  }
  void progress(std::string_view text) override {
    if (request_->on_progress) {
      request_->on_progress(announced_ + std::string(text));
    }
  }
  void announce(std::string_view sentence) override { announced_.append(sentence).append(" "); }
  Workers workers(std::optional<std::size_t> threads) override {
    if (request_->workers) {
      return request_->workers(threads);
    }
    return {1, [](std::size_t jobs, const Workers::Job& job) {
              for (std::size_t index = 0; index < jobs; ++index) {
                job(index);
              }
            }};
  }
  Project project(const SolverCommand& command) override {
    const auto source = request_->files.find(command.words.front());
    const bool has_source = source != request_->files.end();
    const std::string_view own_text = has_source ? std::string_view(source->second) : "";
    const auto run = [this, own_text](const Delivery& delivery, Seconds limit) {
      const auto swapped = delivery.files.find(0);
      const bool is_swapped = swapped != delivery.files.end() && swapped->second;
      return already_ended(
          request_->solver(delivery.input, is_swapped ? *swapped->second : own_text, limit));
    };
    Project project = {command.words, run};
    if (has_source) {
      project.files.push_back({source->first, own_text, true});
    }
    return project;
  }

 private:
  const Request* request_;
  Response* response_;
  std::string announced_;
};

}  // namespace

Response respond(const Command& command, const Request& request) {
  Response response;
  MemoryHost host(request, response);
  Call call = {host, request.operands};
  try {
    for (const auto& [name, values] : request.options) {
      if (std::ranges::find(command.options, name, &Option::name) == command.options.end()) {
        throw usage_error(formatted("'{}' is not a known option of '{}'", name, command.name));
      }
      if (!values.empty()) {
        call.values[name] = values;
      }
    }
    validate(call, command);
    response.status = command.run(call);
  } catch (const std::exception&) {
    const CommandError error = current_error("");
    host.remark(document_of(error));
    response.json = json_line(error);
  }
  return response;
}

}  // namespace skirmish::app
