#include <algorithm>
#include <optional>
#include <utility>

#include "log/maps.hpp"
#include "log/sorter.hpp"
#include "log/tokens.hpp"
#include "skirmish/internal/log.hpp"
#include "skirmish/internal/text.hpp"
#include "source/decode.hpp"

namespace skirmish::grammar {
namespace {

constexpr std::size_t quoted_cells = 160;

/// Holds back as many lines as a map has, so as to see each map whole.
class LogReader {
 public:
  LogReader(LogSorter sorter, std::optional<MapFinder> finder)
      : sorter_(std::move(sorter)), finder_(std::move(finder)) {}

  [[nodiscard]] Log read(std::string_view bytes) {
    std::string storage;
    std::string_view text = decode(bytes, storage);
    // A log that was cut off may end in half a number.
    text = text.substr(0, text.find_last_not_of("0123456789") + 1);
    log_tokens::scan<log_tokens::lines>(text, *this);
    while (!waiting_.empty()) {
      pass_on();
    }
    Log log = sorter_.finish();
    log.lines = lines_;
    log.whole_lines = lines_ - (text.empty() || text.ends_with('\n') ? 0 : 1);
    log.first_map_row = finder_ ? finder_->top() : 0;
    return log;
  }

  void on(log_tokens::line /*rule*/, std::string_view text) {
    ++lines_;
    if (text.empty()) {
      return;
    }
    if (!finder_) {
      sorter_.add_text(text, lines_);
      return;
    }
    waiting_.emplace_back(text, lines_, finder_->most_cells());
    if (waiting_.size() == finder_->height()) {
      pass_on();
    }
  }

 private:
  void pass_on() {
    const std::vector<Drawing> drawings = finder_->find(waiting_);
    if (drawings.empty()) {
      sorter_.add_text(waiting_.front().text, waiting_.front().number);
      waiting_.pop_front();
      return;
    }
    for (const Drawing& drawing : drawings) {
      sorter_.add_map(drawing, waiting_.front().number);
    }
    for (int y = finder_->top(); const std::size_t end : drawings.back().ends) {
      const DrawnLine& row = waiting_.front();
      sorter_.add_text(row.from(end), row.number, static_cast<std::int16_t>(y++));
      waiting_.pop_front();
    }
  }

  LogSorter sorter_;
  std::optional<MapFinder> finder_;
  std::deque<DrawnLine> waiting_;
  std::uint32_t lines_ = 0;
};

struct LineQuoter {
  void on(log_tokens::line /*rule*/, std::string_view text) {
    ++lines;
    for (std::size_t index = 0; index < wanted->size(); ++index) {
      if ((*wanted)[index] == lines) {
        quote = &quotes[index];
        log_tokens::scan<log_tokens::drawing>(text, *this);
      }
    }
  }
  void on(log_tokens::glyph /*rule*/, std::string_view glyph) const {
    if (quote->size() < quoted_cells) {
      *quote += glyph == "\t" ? " " : printable(glyph);
    }
  }

  const std::vector<std::size_t>* wanted;
  std::vector<std::string> quotes;
  std::string* quote = nullptr;
  std::size_t lines = 0;
};

}  // namespace

Log read_log(std::string_view bytes, const cave::Model& model) {
  return LogReader(LogSorter({}), MapFinder(model)).read(bytes);
}

Log read_log(std::string_view bytes, const armies::Model& model) {
  std::vector<std::string_view> types;
  for (const auto* army : {&model.immune_system, &model.infection}) {
    for (const armies::Group& group : *army) {
      types.emplace_back(group.damage_type);
      types.insert(types.end(), group.weak_to.begin(), group.weak_to.end());
      types.insert(types.end(), group.immune_to.begin(), group.immune_to.end());
    }
  }
  return LogReader(LogSorter(types), std::nullopt).read(bytes);
}

std::vector<std::string> quote_log(std::string_view bytes, const std::vector<std::size_t>& lines) {
  std::string storage;
  LineQuoter quoter = {&lines, std::vector<std::string>(lines.size())};
  log_tokens::scan<log_tokens::lines>(decode(bytes, storage), quoter);
  return std::move(quoter.quotes);
}

}  // namespace skirmish::grammar
