#include <algorithm>
#include <array>
#include <deque>
#include <string>
#include <utility>

#include "cave/checks.hpp"
#include "log/labels.hpp"
#include "skirmish/internal/log.hpp"

namespace skirmish::grammar {
namespace {

struct Health {
  std::optional<cave::Side> side;
  std::int64_t hit_points = 0;
};

struct Row {
  Labels labels;
  std::string squares;
  std::vector<Health> healths;
};

/// Gives each unit one of its row's hit points, if the list fits the row.
void assign(std::span<LoggedUnit> units, std::vector<Health> healths) {
  if (std::ranges::any_of(healths, [](const Health& health) { return health.side.has_value(); })) {
    std::erase_if(healths, [](const Health& health) { return !health.side; });
  }
  if (healths.size() != units.size()) {
    return;
  }
  for (LoggedUnit& unit : units) {
    const auto own = std::ranges::find(healths, unit.side, &Health::side);
    const auto health = own == healths.end() ? healths.begin() : own;
    unit.hit_points = health->hit_points;
    unit.side_is_known = health->side == unit.side;
    healths.erase(health);
  }
}

/// Finds the cave in a stream of rows by its walls. Rows that are all wall are passed over on both
/// sides, so that a missing border and a rule of '#' between rounds do no harm.
class CaveLogReader : public LabelReader {
 public:
  explicit CaveLogReader(const cave::Map& map) {
    for (int y = 0; y < map.height; ++y) {
      std::string walls;
      for (int x = 0; x < map.width; ++x) {
        walls += map.is_wall({x, y}) ? '#' : '.';
      }
      if (walls.find('.') != std::string::npos) {
        map_rows_.emplace_back(y, std::move(walls));
      }
    }
  }

  void on_square(Span square) { squares_.push_back(square); }
  void on_squares(Span text) {
    // Squares of an alternative that failed have been heard too; they come first, and start over.
    const auto restart =
        std::ranges::find(squares_.rbegin(), squares_.rend(), text.data(), &Span::data);
    for (auto square = std::prev(restart.base());
         square != squares_.end() && square->data() < end_of(text).data(); ++square) {
      row_.squares += square->front();
    }
    squares_.clear();
  }
  void on_hit_points(Span digits) { hit_points_ = value_of_digits(digits); }
  void on_lettered_health(Span text) {
    row_.healths.push_back({side_of(text.front()), hit_points_});
  }
  void on_bare_health(Span /*text*/) { row_.healths.push_back({std::nullopt, hit_points_}); }

  void on_row(Span text) {
    Row row = std::exchange(row_, {});
    if (!could_be_a_row(row.squares)) {
      read_labels(text);
      return;
    }
    row.labels = take_labels();
    window_.push_back(std::move(row));
    if (window_.size() == map_rows_.size()) {
      if (auto snapshot = snapshot_in_window()) {
        snapshots_.push_back(std::move(*snapshot));
        window_.clear();
      } else {
        window_.pop_front();
      }
    }
  }

  [[nodiscard]] std::vector<CaveSnapshot> finish() { return std::move(snapshots_); }

 private:
  /// Where a drawing may begin: as the map does, without its border, or with one more.
  static constexpr std::array columns = {0, 1, -1};

  /// A heading such as "### Round 5 ###" looks like a row at first.
  void read_labels(Span line) { match<rules::labelled_line, ReadLabels>(line, *this); }

  /// The squares in which a drawn row, set at this column, has wall and the map none or the
  /// reverse.
  static std::size_t flaws_in(std::string_view drawn, std::string_view walls, int column) {
    const auto is_wall = [](std::string_view row, std::ptrdiff_t x) {
      return x < 0 || x >= std::ssize(row) || row[static_cast<std::size_t>(x)] == '#';
    };
    if (std::abs(std::ssize(drawn) - std::ssize(walls)) > 2) {
      return walls.size() + 2;
    }
    std::size_t flaws = 0;
    for (std::ptrdiff_t x = -1; x <= std::ssize(walls) + 2; ++x) {
      flaws += is_wall(drawn, x - column) == is_wall(walls, x) ? 0U : 1U;
    }
    return flaws;
  }

  /// A bug may walk a unit into a wall or leave a hole in one, and that must not hide the map.
  [[nodiscard]] std::size_t flaws_allowed() const { return (map_rows_.size() + 1) / 4; }

  [[nodiscard]] bool could_be_a_row(std::string_view drawn) const {
    const auto fits = [&](const auto& row) {
      return std::ranges::any_of(columns, [&](int column) {
        return flaws_in(drawn, row.second, column) <= std::min<std::size_t>(flaws_allowed(), 2);
      });
    };
    return drawn.find_first_not_of('#') != std::string_view::npos &&
           std::ranges::any_of(map_rows_, fits);
  }

  [[nodiscard]] std::optional<CaveSnapshot> snapshot_in_window() const {
    const auto flaws_at = [&](int column) {
      std::size_t flaws = 0;
      for (std::size_t index = 0; index < window_.size() && flaws <= flaws_allowed(); ++index) {
        flaws += flaws_in(window_[index].squares, map_rows_[index].second, column);
      }
      return flaws;
    };
    const int column = *std::ranges::min_element(columns, {}, flaws_at);
    if (flaws_at(column) > flaws_allowed()) {
      return std::nullopt;
    }
    CaveSnapshot snapshot = {window_.front().labels, {}};
    for (std::size_t index = 0; index < window_.size(); ++index) {
      const Row& row = window_[index];
      const int y = map_rows_[index].first;
      if (row.labels.round && snapshot.labels.round && row.labels.round != snapshot.labels.round) {
        return std::nullopt;
      }
      const std::size_t first = snapshot.units.size();
      for (int x = column; const char square : row.squares) {
        if (square != '#' && square != '.') {
          snapshot.units.push_back({side_of(square), {x, y}, std::nullopt});
        }
        ++x;
      }
      assign(std::span(snapshot.units).subspan(first), row.healths);
    }
    return snapshot;
  }

  std::vector<std::pair<int, std::string>> map_rows_;  ///< Those with floor, and their y.
  std::vector<Span> squares_;
  std::int64_t hit_points_ = 0;
  Row row_;
  std::deque<Row> window_;
  std::vector<CaveSnapshot> snapshots_;
};

// clang-format off
template <class Rule> struct Read : ReadLabels<Rule> {};
template <> struct Read<rules::logged_square> : Call<&CaveLogReader::on_square> {};
template <> struct Read<rules::logged_squares> : Call<&CaveLogReader::on_squares> {};
template <> struct Read<rules::logged_hit_points> : Call<&CaveLogReader::on_hit_points> {};
template <> struct Read<rules::lettered_health> : Call<&CaveLogReader::on_lettered_health> {};
template <> struct Read<rules::bare_health> : Call<&CaveLogReader::on_bare_health> {};
template <> struct Read<rules::logged_row> : Call<&CaveLogReader::on_row> {};
// clang-format on

}  // namespace

std::vector<CaveSnapshot> read_log(std::string_view bytes, const cave::Model& model) {
  const Source source(bytes);
  CaveLogReader reader(model.map);
  match<rules::cave_log, Read>(source.text(), reader);
  return reader.finish();
}

}  // namespace skirmish::grammar
