#include "skirmish/read.hpp"

#include "armies/read.hpp"
#include "cave/read.hpp"
#include "document.hpp"
#include "json/read.hpp"

namespace skirmish::grammar {
namespace {

Puzzle read_document(const Document& document, Source& source) {
  switch (document.kind) {
    case Kind::cave:
      return read_cave(document.body, source);
    case Kind::armies:
      return read_armies(document.body, source);
    case Kind::json:
      break;
  }
  return read_json(document.body, source);
}

}  // namespace

Reading read_puzzle(std::string_view bytes) {
  if (bytes.size() > max_input_bytes) {
    return {std::nullopt, {input_too_long()}};
  }
  Source source(bytes);
  Reading reading;
  try {
    require_text(bytes, source);
    reading.puzzle = read_document(find_document(source), source);
  } catch (const Abandoned&) {
    reading.puzzle.reset();
  }
  if (source.has_errors()) {
    reading.puzzle.reset();
  }
  reading.diagnostics = source.take_diagnostics();
  return reading;
}

}  // namespace skirmish::grammar
