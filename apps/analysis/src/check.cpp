#include "skirmish/check.hpp"

#include <stdexcept>

#include "skirmish/internal/feed_proof.hpp"

namespace skirmish {
namespace app {
namespace {

template <Battle Game>
Examination<Game> prove_and_examine(const Runner& solver, const CheckOptions<Game>& options) {
  if (options.part && options.part != 1 && options.part != 2) {
    throw std::invalid_argument("a part is 1 or 2");
  }
  RunQueue queue(options.time_limit, options.on_progress);
  queue.use(launcher_for(solver));
  const FeedProof proof =
      prove_feed<Game>(queue, {options.real_size, options.advantage, options.run_limit});
  return check_after(proof, queue, options);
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
