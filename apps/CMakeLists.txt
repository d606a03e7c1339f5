find_package(CLI11 2.1 QUIET)
skirmish_require(CLI11_FOUND "CLI11 2.1" libcli11-dev)
find_package(fmt 9 QUIET)
skirmish_require(fmt_FOUND "fmt 9" libfmt-dev)
find_package(nlohmann_json 3.11 QUIET)
find_package(Threads REQUIRED)
find_path(SKIRMISH_GIF_INCLUDE_DIR gif_lib.h)
find_library(SKIRMISH_GIF_LIBRARY NAMES ${skirmish_gif_archive} gif)
skirmish_require(SKIRMISH_GIF_LIBRARY giflib libgif-dev)

# All of the program but main(), so that tests can reach its parts.
add_library(
  skirmish_app STATIC
  analysis/answer_finder.cpp
  analysis/comparison.cpp
  analysis/diagnosis.cpp
  analysis/divergence.cpp
  analysis/examination.cpp
  analysis/generation.cpp
  analysis/random_inputs.cpp
  analysis/scenario.cpp
  analysis/shrinking.cpp
  analysis/snapshots.cpp
  analysis/sweep.cpp
  cli/command.cpp
  cli/completions.cpp
  cli/manual.cpp
  cli/parser.cpp
  commands/check.cpp
  commands/commands.cpp
  commands/compare.cpp
  commands/diagnose.cpp
  commands/explain.cpp
  commands/generate.cpp
  commands/input.cpp
  commands/manual.cpp
  commands/mistakes.cpp
  commands/options.cpp
  commands/parse.cpp
  commands/replay.cpp
  commands/solve.cpp
  commands/sweep.cpp
  commands/trace.cpp
  program.cpp
  system/files.cpp
  system/process.cpp
  system/progress.cpp
  system/screen.cpp
  system/signals.cpp
  system/threads.cpp
  text/format.cpp
  text/json.cpp
  text/layout.cpp
  views/armies_explanation.cpp
  views/cave_explanation.cpp
  views/cave_map.cpp
  views/comparison.cpp
  views/diagnostics.cpp
  views/events.cpp
  views/gif/animation.cpp
  views/gif/canvas.cpp
  views/gif/encoder.cpp
  views/log.cpp
  views/page/armies_packing.cpp
  views/page/cave_packing.cpp
  views/page/page.cpp
  views/player.cpp
  views/player_controls.cpp
  views/player_reel.cpp
  views/syntax.cpp
  views/words.cpp)
skirmish_configure(skirmish_app)
target_compile_definitions(skirmish_app PRIVATE SKIRMISH_VERSION="${PROJECT_VERSION}")
target_include_directories(skirmish_app PUBLIC .)
# fmt is compiled into text/format.cpp, so only its headers are needed.
get_target_property(fmt_headers fmt::fmt-header-only INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(
  skirmish_app SYSTEM
  PUBLIC ${fmt_headers}
  PRIVATE ${SKIRMISH_GIF_INCLUDE_DIR})
target_link_libraries(
  skirmish_app
  PUBLIC skirmish::grammar
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json Threads::Threads ${SKIRMISH_GIF_LIBRARY})
# The time goes into the engine, and this halves the first build.
target_compile_options(skirmish_app PRIVATE $<$<CONFIG:Release>:-O1>)

add_executable(skirmish main.cpp)
skirmish_configure(skirmish)
target_link_libraries(skirmish PRIVATE skirmish_app)
set_target_properties(skirmish PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(skirmish_link_statically AND SKIRMISH_GIF_LIBRARY MATCHES "\\.a$" AND SKIRMISH_UTF8PROC_LIBRARY MATCHES "\\.a$")
  target_link_options(skirmish PRIVATE -static)
endif()

add_subdirectory(views/page)

if(SKIRMISH_INSTALL)
  install(TARGETS skirmish)
  # The program writes these from its own commands, so they cannot drift.
  function(skirmish_install_manual format destination name)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/manual.${format})
    add_custom_command(TARGET skirmish POST_BUILD COMMAND skirmish manual ${format} > ${file})
    install(FILES ${file} DESTINATION ${destination} RENAME ${name})
  endfunction()
  if(NOT CMAKE_CROSSCOMPILING)
    skirmish_install_manual(man ${CMAKE_INSTALL_MANDIR}/man1 skirmish.1)
    skirmish_install_manual(bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions skirmish)
    skirmish_install_manual(zsh ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions _skirmish)
    skirmish_install_manual(fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d skirmish.fish)
  endif()
endif()
