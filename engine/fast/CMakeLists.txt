skirmish_engine_layer(
  fast
  src/armies/lane_layout.cpp
  src/armies/simulator.cpp
  src/armies/sorted_round.cpp
  src/armies/steady_rounds.cpp
  src/armies/tuned_simulator.cpp
  src/armies/verdict.cpp
  src/cave/geometry.cpp
  src/cave/shared_opening.cpp
  src/cave/simulator.cpp
  src/kernels/avx2.cpp
  src/kernels/avx512.cpp
  src/kernels/dispatch.cpp
  src/kernels/portable.cpp)
target_link_libraries(skirmish_engine_fast PUBLIC skirmish_engine_rules)
# g++ 12 merges the accessors of arrays of different sizes, and then warns of the wrong one's bounds.
set_source_files_properties(src/kernels/portable.cpp src/kernels/avx2.cpp src/kernels/avx512.cpp
                            PROPERTIES COMPILE_OPTIONS "$<$<NOT:$<CONFIG:Debug>>:-O3>;$<$<CXX_COMPILER_ID:GNU>:-fno-ipa-icf>")
