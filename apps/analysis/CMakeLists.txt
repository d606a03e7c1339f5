add_library(
  skirmish_analysis STATIC
  src/answer_finder.cpp
  src/answer_places.cpp
  src/answer_reader.cpp
  src/lesson_transcript.cpp
  src/printed_line.cpp
  src/printed_numbers.cpp
  src/compare.cpp
  src/diagnosis.cpp
  src/divergence.cpp
  src/examination.cpp
  src/explain.cpp
  src/generate.cpp
  src/generation.cpp
  src/programme.cpp
  src/log/advantage.cpp
  src/log/amendments.cpp
  src/log/armies_quantities.cpp
  src/log/cave_quantities.cpp
  src/log/course.cpp
  src/log/faults.cpp
  src/log/fields.cpp
  src/log/follower.cpp
  src/log/hints.cpp
  src/log/inquiry.cpp
  src/log/judge.cpp
  src/log/reader.cpp
  src/log/reading.cpp
  src/random_inputs.cpp
  src/reel.cpp
  src/shrinking.cpp
  src/sweep.cpp
  src/trace.cpp)
add_library(skirmish::analysis ALIAS skirmish_analysis)
skirmish_configure(skirmish_analysis)
set_target_properties(skirmish_analysis PROPERTIES EXPORT_NAME analysis POSITION_INDEPENDENT_CODE ON)
target_include_directories(
  skirmish_analysis
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE src)
target_link_libraries(skirmish_analysis PUBLIC skirmish::grammar)
target_compile_options(skirmish_analysis PRIVATE $<$<CONFIG:Release>:-O1>)
