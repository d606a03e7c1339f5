add_library(
  skirmish_report STATIC
  src/armies_explanation.cpp
  src/as_html.cpp
  src/as_text.cpp
  src/attempt.cpp
  src/bug.cpp
  src/cave_explanation.cpp
  src/cave_map.cpp
  src/comparison.cpp
  src/departure.cpp
  src/diagnosis.cpp
  src/diagnosis_json.cpp
  src/diagnostics.cpp
  src/document.cpp
  src/events.cpp
  src/examination.cpp
  src/examination_json.cpp
  src/feed.cpp
  src/format.cpp
  src/json_writing.cpp
  src/layout.cpp
  src/mistakes.cpp
  src/next_step.cpp
  src/quiz.cpp
  src/real_input.cpp
  src/solution.cpp
  src/sweep.cpp
  src/syntax.cpp
  src/text.cpp
  src/trace.cpp
  src/words.cpp)
skirmish_configure(skirmish_report)
target_include_directories(skirmish_report PUBLIC include PRIVATE src)
# It must be the first to include fmt, whose code it compiles.
set_source_files_properties(src/format.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Checking formats as they are compiled is slow, so it is left to the other builds.
target_compile_definitions(skirmish_report PUBLIC $<$<CONFIG:Release>:FMT_CONSTEVAL=>)
target_link_libraries(skirmish_report PUBLIC skirmish::analysis skirmish_fmt skirmish_json)
