#include "skirmish/check.hpp"

#include <stdexcept>

#include "check/examination.hpp"
#include "skirmish/internal/feed_proof.hpp"

namespace skirmish {
namespace app {
namespace {

template <Battle Game>
Examination<Game> prove_and_examine(const Runner& solver, const CheckOptions<Game>& options) {
  if (options.part && options.part != 1 && options.part != 2) {
    throw std::invalid_argument("a part is 1 or 2");
  }
  return options.presentation ? examine(solver, options)
                              : check_after(prove_feed(solver, options), solver, options);
}

}  // namespace
}  // namespace app

Examination<cave::Game> check_cave(const Runner& solver, const CheckOptions<cave::Game>& options) {
  return app::prove_and_examine(solver, options);
}

Examination<armies::Game> check_armies(const Runner& solver,
                                       const CheckOptions<armies::Game>& options) {
  return app::prove_and_examine(solver, options);
}

}  // namespace skirmish
