#pragma once

// A report, as a list of blocks. It says what each part is, and leaves the looks to whatever shows
// it: a terminal, the page or a notebook.

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "report/layout.hpp"
#include "report/next_step.hpp"
#include "report/text.hpp"
#include "skirmish/diagnostic.hpp"

namespace skirmish::app {
namespace doc {

struct Heading {
  enum class Level : std::uint8_t { verdict, section, subsection };

  Level level = Level::section;
  Text text;
};

struct Paragraph {
  Text text;
};

/// Facts that follow each other make one list.
struct Fact {
  std::string label;
  Text text;
  bool is_fix = false;
};

/// A line with its details under it. Entries that follow each other make one list.
struct Entry {
  Text title;
  std::vector<Text> details = {};
};

struct Table {
  std::string_view alignment;  ///< '<' or '>' for each column.
  std::vector<Text> header = {};
  std::vector<std::vector<Text>> rows = {};
};

/// A rectangle of a cave.
struct Map {
  std::string title;
  int left = 0;  ///< The x of its first column.
  int top = 0;
  std::vector<std::vector<Span>> squares = {};
  std::vector<Text> notes = {};  ///< None, or one beside each row.
};

struct Drawing {
  std::vector<Map> maps;
  std::vector<Text> legend = {};
};

/// A small puzzle input of our own making, for the user to copy.
struct Input {
  std::string text;
};

/// Lines that the user's program printed.
struct Quotation {
  std::vector<Text> lines;
};

/// An error, a warning or a note.
struct Remark {
  std::string file;  ///< Empty if it concerns none.
  grammar::Diagnostic diagnostic;
};

using Content = std::variant<Heading, Paragraph, Fact, Entry, Table, Drawing, Input, Quotation,
                             Remark, NextStep>;

}  // namespace doc

class Document {
 public:
  void add(doc::Content content);
  void add(const Document& more);
  /// Adds blocks that, if they are secret, are left out where spoilers are hidden.
  void add_spoiler_if(bool is_secret, const Document& more);

  /// What the whole document comes to, in one sentence.
  void verdict(Text text);
  void section(Text text);
  void subsection(Text text);

  /// These three add nothing if the text is empty.
  void paragraph(Text text);
  void fact(std::string_view label, Text text);
  void fix(Text text);

  void next_step(Action action, std::string_view argument = "");

  [[nodiscard]] std::vector<const doc::Content*> blocks(Spoilers spoilers) const;

 private:
  struct Block {
    doc::Content content;
    bool is_spoiler = false;
  };

  std::vector<Block> blocks_;
};

/// For a terminal of 80 columns.
[[nodiscard]] std::string as_text(const Document& document, Style style = {},
                                  Spoilers spoilers = Spoilers::shown);

/// A run of elements with classes, but no style or script.
[[nodiscard]] std::string as_html(const Document& document, Spoilers spoilers = Spoilers::shown);

}  // namespace skirmish::app
