skirmish_library(
  engine
  src/armies/simulator.cpp
  src/armies/least_win_search.cpp
  src/armies/decisions.cpp
  src/armies/habits.cpp
  src/armies/leap.cpp
  src/armies/mistakes.cpp
  src/armies/plans.cpp
  src/armies/roster.cpp
  src/armies/variant_round.cpp
  src/armies/state.cpp
  src/armies/tuned/lineup.cpp
  src/armies/tuned/sorted_round.cpp
  src/armies/tuned/steady_rounds.cpp
  src/armies/tuned/tuned_simulator.cpp
  src/armies/verdict.cpp
  src/armies/wrong_ways.cpp
  src/budget.cpp
  src/catalogue.cpp
  src/cave/simulator.cpp
  src/cave/least_win_search.cpp
  src/cave/decisions.cpp
  src/cave/board.cpp
  src/cave/shared_opening.cpp
  src/cave/habits.cpp
  src/cave/mistakes.cpp
  src/cave/variant_round.cpp
  src/cave/router.cpp
  src/cave/state.cpp
  src/cave/tuned/geometry.cpp
  src/cave/wrong_ways.cpp
  src/decision.cpp
  src/kernels/avx2.cpp
  src/kernels/avx512.cpp
  src/kernels/dispatch.cpp
  src/kernels/portable.cpp
  src/print.cpp
  src/settings.cpp
  src/solve.cpp)
# Without this, position-independent code may not inline one public function into another.
target_compile_options(skirmish_engine PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
# g++ 12 merges the accessors of arrays of different sizes, and then warns of the wrong one's bounds.
set_source_files_properties(src/kernels/portable.cpp src/kernels/avx2.cpp src/kernels/avx512.cpp
                            PROPERTIES COMPILE_OPTIONS "$<$<NOT:$<CONFIG:Debug>>:-O3>;$<$<CXX_COMPILER_ID:GNU>:-fno-ipa-icf>")
