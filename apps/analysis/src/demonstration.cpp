#include "skirmish/internal/demonstration.hpp"

#include "search/prediction.hpp"
#include "skirmish/read.hpp"

namespace skirmish::app {

template <class Rules>
Demonstration demonstrate(const Mistake<Rules>& mistake) {
  const auto model =
      std::get<typename Rules::Game::Model>(grammar::read_puzzle(mistake.example).puzzle.value());
  Rules wrong;
  mistake.commit(wrong);
  const auto in_part = [&](std::size_t part) {
    return Demonstration{static_cast<int>(part) + 1, predict(model, {}, part, {}),
                         predict(model, wrong, part, {})};
  };
  const Demonstration first = in_part(0);
  return first.right != first.wrong ? first : in_part(1);
}

template Demonstration demonstrate(const Mistake<cave::Rules>&);
template Demonstration demonstrate(const Mistake<armies::Rules>&);

}  // namespace skirmish::app
