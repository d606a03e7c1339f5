find_package(Threads REQUIRED)

# All of the program but main(), so that tests can reach its parts.
add_library(
  skirmish_cli STATIC
  command.cpp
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
  commands/quiz.cpp
  commands/replay.cpp
  commands/solve.cpp
  commands/sweep.cpp
  commands/trace.cpp
  completions.cpp
  manual.cpp
  parser.cpp
  platform/child.cpp
  platform/files.cpp
  platform/process.cpp
  platform/process_tree.cpp
  platform/progress.cpp
  platform/screen.cpp
  platform/signals.cpp
  platform/threads.cpp
  program.cpp)
skirmish_configure(skirmish_cli)
target_compile_definitions(skirmish_cli PRIVATE SKIRMISH_VERSION="${PROJECT_VERSION}")
target_include_directories(skirmish_cli PUBLIC .)
target_link_libraries(skirmish_cli PUBLIC skirmish_replay PRIVATE skirmish_cli11 skirmish_uv Threads::Threads ${CMAKE_DL_LIBS})

add_executable(skirmish main.cpp)
skirmish_configure(skirmish)
target_link_libraries(skirmish PRIVATE skirmish_cli)
set_target_properties(skirmish PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(skirmish_link_statically AND NOT "${SKIRMISH_GIF_LIBRARY};${SKIRMISH_UTF8PROC_LIBRARY};${SKIRMISH_UV_LIBRARY}" MATCHES "\\.so(;|$)")
  target_link_options(skirmish PRIVATE -static)
endif()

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
