get_property(notices GLOBAL PROPERTY skirmish_notices)
configure_file(src/notices_text.cpp.in notices_text.cpp @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/notices_text.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(
  skirmish_commands STATIC
  src/check.cpp
  src/command.cpp
  src/commands.cpp
  src/compare.cpp
  src/completions.cpp
  src/diagnose.cpp
  src/explain.cpp
  src/generate.cpp
  src/host.cpp
  src/input.cpp
  src/manual.cpp
  src/manual_command.cpp
  src/mistakes.cpp
  src/notices.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/notices_text.cpp
  src/options.cpp
  src/parse.cpp
  src/quiz.cpp
  src/replay.cpp
  src/request.cpp
  src/solve.cpp
  src/sweep.cpp
  src/trace.cpp)
skirmish_configure(skirmish_commands)
target_compile_definitions(skirmish_commands PUBLIC SKIRMISH_VERSION="${PROJECT_VERSION}"
                           PRIVATE SKIRMISH_RELEASE_DATE="${skirmish_release_date}")
target_include_directories(skirmish_commands PUBLIC include PRIVATE src)
target_link_libraries(skirmish_commands PUBLIC skirmish_replay)
