// Reads any bytes as a cave, armies or JSON. Whatever is accepted must suit the engine and survive
// a round trip.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "skirmish/fragment.hpp"
#include "skirmish/inspect.hpp"
#include "skirmish/internal/text.hpp"
#include "skirmish/read.hpp"
#include "skirmish/solve.hpp"
#include "skirmish/write.hpp"

namespace {

namespace grammar = skirmish::grammar;

void require(bool condition) {
  if (!condition) {
    std::abort();
  }
}

template <class Model>
void check(const Model& model) {
  require(grammar::read_puzzle(grammar::write_json(model)).puzzle == grammar::Puzzle(model));
  require(!grammar::lost_in_text(model).empty() ||
          grammar::read_puzzle(grammar::write_text(model)).puzzle == grammar::Puzzle(model));
  require(skirmish::Solver(model).state_after(2) == step(step(start(model))));
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const grammar::Reading reading = grammar::read_puzzle(bytes);
  bool has_error = false;
  for (const grammar::Diagnostic& diagnostic : reading.diagnostics) {
    has_error = has_error || diagnostic.severity == grammar::Severity::error;
    require(!diagnostic.place ||
            grammar::printable(diagnostic.place->excerpt) == diagnostic.place->excerpt);
  }
  require(has_error != reading.puzzle.has_value());
  if (reading.puzzle) {
    require(grammar::match_document(bytes).matched);
    std::visit([](const auto& model) { check(model); }, *reading.puzzle);
  }
  const auto rules = grammar::rule_names();
  const grammar::Fragment<> fragment = grammar::read_fragment(rules[size % rules.size()], bytes);
  require(fragment.value || !fragment.diagnostics.empty());
  return 0;
}
