#include <algorithm>
#include <optional>
#include <utility>

#include "log/maps.hpp"
#include "log/sorter.hpp"
#include "skirmish/internal/log.hpp"
#include "skirmish/internal/output.hpp"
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
    for (std::string_view rest = text; !rest.empty();) {
      add_line(take_line(rest));
    }
    while (!waiting_.empty()) {
      pass_on();
    }
    Log log = sorter_.finish();
    log.lines = lines_;
    log.whole_lines = lines_ - (text.empty() || text.ends_with('\n') ? 0 : 1);
    log.is_of_a_cave = finder_.has_value();
    log.first_map_row = finder_ ? finder_->top() : 0;
    return log;
  }

 private:
  void add_line(std::string_view text) {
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

std::string quotation_of(std::string_view line) {
  std::string quotation;
  while (!line.empty() && quotation.size() < quoted_cells) {
    const std::string_view glyph = take_glyph(line);
    quotation += glyph == "\t" ? " " : printable(glyph);
  }
  return quotation;
}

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
  std::string_view rest = decode(bytes, storage);
  std::vector<std::string> quotations(lines.size());
  for (std::size_t number = 1; !rest.empty(); ++number) {
    const std::string_view line = take_line(rest);
    for (std::size_t index = 0; index < lines.size(); ++index) {
      if (lines[index] == number) {
        quotations[index] = quotation_of(line);
      }
    }
  }
  return quotations;
}

}  // namespace skirmish::grammar
